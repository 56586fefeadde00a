package tui

import (
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// setup asks for a local table. Each step has its own copy, so that Esc undoes the later ones.
type setup struct {
	*app
	plan terminal.Plan
	// last is the table before this one, whose answers are offered again.
	last terminal.Plan
	// depth is how many screens were open before the first question.
	depth int
}

func (a *app) setUp(plan terminal.Plan) {
	s := setup{app: a, plan: plan, last: plan, depth: len(a.stack)}
	if !plan.Given.Bots {
		s.plan.Bots = 0
	}
	switch {
	case plan.Game == forca.Name:
		s.askForca()
	case plan.Game == adivinhacao.Name:
		s.askRoster()
	case plan.Given.Mode:
		s.askSeats()
	default:
		s.askMode()
	}
}

func (s setup) heading(prompt string, pairs ...any) heading {
	return heading{title: narrate.Game(s.Texts, s.plan.Game), game: s.plan.Game, prompt: s.t(prompt, pairs...)}
}

func (s setup) askMode() {
	var modes *chooser
	modes = s.choose(s.heading("screen.mode"), func() (items []item) {
		for i, mode := range categorias.Modes {
			items = append(items, item{
				key: strconv.Itoa(i + 1), label: s.t("categorias.mode." + string(mode)), about: s.t("categorias.about." + string(mode)),
				do: func() {
					next := s
					next.plan.Categorias.Mode, next.plan.Given.Mode = mode, true
					if modes.complaint = s.refusal(next.plan.Check(s.Catalog())); modes.complaint == "" {
						next.askSeats()
					}
				},
			})
		}
		return append(items, item{key: "O", label: s.t("terminal.options"), about: terminal.Summary(s.Desk, s.plan.Categorias), do: s.sideStep(&s.plan)})
	})
	modes.at = max(slices.Index(categorias.Modes, s.plan.Categorias.Mode), 0)
}

// sideStep returns the way to the categories and house rules, which are remembered as they change.
func (s setup) sideStep(plan *terminal.Plan) func() {
	return func() {
		o := options{app: s.app, offered: s.offered(), changed: func() {
			s.Remember(func(last *terminal.Plan) { last.Categorias, last.BotLevel = plan.Categorias, plan.BotLevel })
		}}
		s.choose(s.heading("terminal.options"), func() []item {
			return append(o.houseRules(&plan.Categorias), o.level("terminal.botLevel", &plan.BotLevel))
		})
	}
}

func (s setup) askSeats() {
	plan := s.plan
	least, most := max(categorias.MinPlayers-plan.Bots, 1), plan.MostPeople()
	treino := plan.Categorias.Mode == categorias.Treino
	if !plan.Given.Players {
		s.plan.Players = nil
	}
	switch {
	case treino && plan.Given.Bots:
		s.askNames(1)
	case treino:
		s.askNumber(s.heading("terminal.seats", "least", least, "most", most), least, most, max(s.last.Bots, 2)+1, func(seats int) {
			s.plan.Bots = seats - 1
			s.askNames(1)
		})
	case plan.Given.Players:
		s.askNames(0)
	default:
		s.askNumber(s.heading("terminal.players", "least", least, "most", most), least, most, len(s.last.Players), s.askNames)
	}
}

func (s setup) askNames(people int) {
	named := len(s.plan.Players)
	if named >= people {
		s.askSeconds()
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

func (s setup) askSeconds() {
	if s.plan.Given.Seconds {
		s.finish()
		return
	}
	s.askNumber(s.heading("screen.seconds", "most", game.MaxSeconds), 0, game.MaxSeconds, s.plan.Categorias.Seconds, func(seconds int) {
		s.plan.Categorias.Seconds = seconds
		s.finish()
	})
}

// askRoster takes the players of Adivinhação, starting from those of the last table.
func (s setup) askRoster() {
	if s.plan.Given.Players {
		s.askFirstRound()
		return
	}
	s.plan.Players = slices.Clone(s.plan.Players[:min(len(s.plan.Players), s.plan.MostPeople())])
	var roster *chooser
	register := func() {
		if roster.complaint = ""; len(s.plan.Players) >= s.plan.MostPeople() {
			roster.complaint = s.refusal(game.ErrTooManyPlayers.With(s.plan.MostPeople()))
			return
		}
		s.askName(s.heading("terminal.greet"), "", s.plan.Players, func(name string) {
			s.plan.Players, roster.at = append(s.plan.Players, name), 1
			s.pop()
		})
	}
	begin := func() {
		if len(s.plan.Players) == 0 {
			roster.complaint = s.t("terminal.nobody")
		} else {
			s.askFirstRound()
		}
	}
	roster = s.choose(s.heading("terminal.register"), func() []item {
		items := []item{
			{key: s.t("screen.yesKey"), label: s.t("screen.yes"), do: register},
			{key: s.t("screen.noKey"), label: s.t("screen.noStart"), about: s.Texts.List(s.plan.Players), do: begin},
		}
		for i, name := range s.plan.Players {
			items = append(items, item{label: s.t("screen.remove", "name", name), do: func() { s.plan.Players = slices.Delete(s.plan.Players, i, i+1) }})
		}
		return append(items, s.botItems(&s.plan)...)
	})
	roster.at, roster.spelled = min(len(s.plan.Players), 1), true
}

func (s setup) botItems(plan *terminal.Plan) []item {
	o := options{app: s.app, changed: func() {}}
	items := []item{o.number("screen.bots", &plan.Bots, 0, max(0, game.MaxSeats-max(len(plan.Players), 1)))}
	if plan.Bots > 0 {
		items = append(items, o.level("terminal.botLevel", &plan.BotLevel))
	}
	return items
}

func (s setup) askFirstRound() {
	if s.plan.Given.Difficulty {
		s.finish()
		return
	}
	s.askDifficulty(s.plan.Adivinhacao.Difficulty, func(level game.Level) {
		s.plan.Adivinhacao.Difficulty = level
		s.finish()
	})
}

func (a *app) askDifficulty(usual game.Level, take func(game.Level)) {
	h := heading{title: a.t("screen.newRound"), game: adivinhacao.Name, prompt: a.t("terminal.difficulties")}
	a.choose(h, func() (items []item) {
		for i, level := range game.Levels {
			items = append(items, item{key: strconv.Itoa(i + 1), label: narrate.Tries(a.Texts, level), do: func() { take(level) }})
		}
		return items
	}).at = max(slices.Index(game.Levels, usual), 0)
}

// askForca is one screen, whose first line starts the match.
func (s setup) askForca() {
	if s.plan.Given.Players && s.plan.Given.MaxErrors {
		s.finish()
		return
	}
	if !s.plan.Given.Players {
		s.plan.Players = s.plan.Players[:min(len(s.plan.Players), 1)]
	}
	o := options{app: s.app, offered: s.offered(), changed: func() {}}
	rename := func() {
		s.ask(s.heading("terminal.optionalName"), "", func(answer string) string {
			name, refusal := player.CleanName(answer)
			if refusal != nil && answer != "" {
				return s.refusal(refusal)
			}
			s.plan.Players = slices.DeleteFunc([]string{name}, func(name string) bool { return name == "" })
			s.pop()
			return ""
		})
	}
	s.choose(s.heading("screen.newGame"), func() []item {
		name := item{label: s.t("screen.player"), value: s.Texts.List(s.plan.Players), do: rename}
		if name.value == "" {
			name.value = s.t("screen.unranked")
		}
		items := []item{{label: s.t("screen.begin"), do: func() { s.finish() }}, name}
		return slices.Concat(items, o.forca(&s.plan.Forca), s.botItems(&s.plan), []item{o.flag("screen.gentle", &s.plan.Gentle)})
	})
}

// finish remembers the table, unless the command line set it, and starts its match.
func (s setup) finish() {
	if s.depth > 0 {
		s.Remember(func(last *terminal.Plan) {
			kept := last.Players
			// Forca's one player is no reason to forget a whole table.
			if *last = s.plan; s.plan.Game == forca.Name && len(s.plan.Players) > 0 && slices.Index(kept, s.plan.Players[0]) == 0 {
				last.Players = kept
			}
		})
	}
	seat, err := s.Sit(s.plan, false)
	if err != nil {
		s.fail(err)
		return
	}
	s.stack = s.stack[:s.depth]
	sitting := s.sit(seat)
	sitting.plan = s.plan
	sitting.send(room.Command{Type: room.Start})
}

// refusal is the sentence for an error, or "" if there is none.
func (a *app) refusal(err error) string {
	if err == nil {
		return ""
	}
	return narrate.Refusal(a.Texts, err)
}
