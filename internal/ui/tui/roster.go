package tui

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/ui/terminal"
)

// askSeats asks how many play, and their names.
func (s setup) askSeats() {
	least, most := s.plan.People()
	if !s.plan.Given(terminal.Players) {
		s.plan.Players = nil
	}
	switch solo := s.plan.Solo(); {
	case solo && s.plan.Given(terminal.Bots):
		s.askNames(1)
	case solo:
		s.askNumber(s.heading("terminal.seats", "least", least, "most", most), least, most, max(s.last.Bots, 2)+1, func(seats int) {
			s.plan.Bots = seats - 1
			s.askNames(1)
		})
	case s.plan.Given(terminal.Players):
		s.next()
	default:
		s.askNumber(s.heading("terminal.players", "least", least, "most", most), least, most, len(s.last.Players), s.askNames)
	}
}

func (s setup) askNames(people int) {
	named := len(s.plan.Players)
	if named >= people {
		s.next()
		return
	}
	h, usual := s.heading("terminal.nameOf", "n", named+1), ""
	if people == 1 {
		h = s.heading("terminal.yourName")
	}
	if named < len(s.last.Players) {
		usual = s.last.Players[named]
	}
	s.askName(h, usual, s.plan.Players, func(name string) {
		next := s
		next.plan.Players = append(slices.Clone(s.plan.Players), name)
		next.askNames(people)
	})
}

func (a *app) askName(h heading, usual string, taken []string, take func(name string)) {
	if _, refusal := player.CleanName(usual, taken...); refusal != nil {
		usual = ""
	}
	a.ask(h, usual, func(answer string) string {
		name, refusal := player.CleanName(answer, taken...)
		if refusal == nil {
			take(name)
		}
		return a.refusal(refusal)
	})
}

func (s setup) askOptionalName(plan *terminal.Plan) {
	s.ask(s.heading("terminal.optionalName"), "", func(answer string) string {
		name, refusal := player.CleanName(answer)
		if refusal != nil && answer != "" {
			return s.refusal(refusal)
		}
		plan.Players = slices.DeleteFunc([]string{name}, func(name string) bool { return name == "" })
		s.pop()
		return ""
	})
}

// askRoster takes the players one at a time, starting from those of the last table. It has the
// settings that no side step offers.
func (s setup) askRoster() {
	if s.plan.Given(terminal.Players) {
		s.next()
		return
	}
	_, most := s.plan.People()
	s.plan.Players = slices.Clone(s.plan.Players[:min(len(s.plan.Players), most)])
	var roster *chooser
	register := func() {
		_, most := s.plan.People()
		if roster.complaint = ""; len(s.plan.Players) >= most {
			roster.complaint = s.refusal(game.ErrTooManyPlayers.With(most))
			return
		}
		s.askName(s.heading("terminal.greet"), "", s.plan.Players, func(name string) {
			s.plan.Players, roster.at = append(s.plan.Players, name), 1
			s.pop()
		})
	}
	begin := func() {
		if roster.complaint = s.Lacking(s.plan); roster.complaint == "" {
			s.next()
		}
	}
	f := s.localForm(&s.plan)
	roster = s.choose(s.heading("terminal.register"), func() []item {
		items := []item{
			{key: s.t("screen.yesKey"), label: s.t("screen.yes"), do: register},
			{key: s.t("screen.noKey"), label: s.t("screen.noStart"), about: s.Texts.List(s.plan.Players), do: begin},
		}
		for i, name := range s.plan.Players {
			items = append(items, item{label: s.t("screen.remove", "name", name), do: func() { s.plan.Players = slices.Delete(s.plan.Players, i, i+1) }})
		}
		items = append(items, f.bots()...)
		if question, _ := s.plan.SideStep(); question == "" {
			items = append(items, f.items(s.plan.Aside())...)
		}
		return items
	})
	roster.at, roster.spelled = min(len(s.plan.Players), 1), true
}
