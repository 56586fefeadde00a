package tui

import (
	"cmp"
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// setup asks for a table, in its game's order. Each step has its own copy, so that Esc undoes the later ones.
type setup struct {
	*app
	plan terminal.Plan
	// last is the table before this one, whose answers are offered again.
	last terminal.Plan
	// steps are those of the game's SetUp that are still to come, and finish follows them.
	steps  []string
	finish func(terminal.Plan)
}

func (a *app) setUp(plan terminal.Plan) {
	depth := len(a.stack)
	s := setup{app: a, plan: plan, last: plan, steps: plan.Rules.SetUp}
	s.finish = func(plan terminal.Plan) { a.startTable(plan, depth) }
	if !plan.Given(terminal.Bots) {
		s.plan.Bots = 0
	}
	s.next()
}

func (s setup) next() {
	if len(s.steps) == 0 {
		s.finish(s.plan)
		return
	}
	step := s.steps[0]
	s.steps = s.steps[1:]
	setting, ok := s.plan.Rules.Setting(step)
	switch {
	case step == game.Counted:
		s.askSeats()
	case step == game.Registered:
		s.askRoster()
	case step == game.Alone:
		s.askAll()
	case !ok || s.plan.Given(step):
		s.next()
	case setting.Kind == game.OneOf:
		s.askChoice(setting)
	case setting.Kind == game.Number || setting.Kind == game.Seconds:
		s.askAmount(setting)
	default:
		f := s.localForm(&s.plan)
		s.choose(s.heading(setting.Label), func() []item {
			return []item{f.item(setting), {label: s.t("screen.go"), do: func() { s.next() }}}
		})
	}
}

func (s setup) heading(prompt string, pairs ...any) heading {
	return heading{title: narrate.Game(s.Texts, s.plan.Rules.Name), game: s.plan.Rules.Name, prompt: s.t(prompt, pairs...)}
}

func (s setup) askChoice(setting game.Setting) {
	h := s.heading(cmp.Or(setting.Question.Screen, setting.Question.Heading, setting.Label))
	if s.plan.Rules.Rounds {
		h.title = s.t("screen.newRound")
	}
	var asked *chooser
	pick := func(value string) {
		next := s
		next.plan.Set(setting, value)
		// A room checks for itself, against its own players and lists.
		if tried := next.plan; !tried.Apart {
			tried.Give(setting.Key)
			asked.complaint = s.refusal(tried.Check(s.Catalog()))
		}
		if asked.complaint == "" {
			next.next()
		}
	}
	asked = s.choose(h, func() (items []item) {
		for i, c := range setting.Choices {
			items = append(items, item{key: strconv.Itoa(i + 1), label: narrate.Text(s.Texts, c.Label), about: s.t(c.About), do: func() { pick(c.Value) }})
		}
		if question, label := s.plan.SideStep(); question == setting.Key && !s.plan.Apart {
			items = append(items, item{key: "O", label: s.t(label), about: s.Summary(s.plan), do: func() { s.sideStep(&s.plan, label) }})
		}
		return items
	})
	asked.at = max(slices.Index(setting.Values(), setting.Chosen(s.plan.Options).Value), 0)
}

// sideStep offers the settings that the set-up does not ask, which are remembered as they change.
func (s setup) sideStep(plan *terminal.Plan, title string) {
	f := s.localForm(plan)
	f.changed = func() { s.RememberOptions(*plan) }
	s.choose(s.heading(title), func() []item { return append(f.items(plan.Aside()), f.botLevel()) })
}

func (s setup) askAmount(setting game.Setting) {
	plain := map[game.Kind]string{game.Number: "screen.askNumber", game.Seconds: "screen.askSeconds"}[setting.Kind]
	h := s.heading(cmp.Or(setting.Question.Screen, plain), "label", s.t(setting.Label), "least", setting.Least, "most", setting.Most)
	s.ask(h, s.Value(s.plan, setting), func(answer string) string {
		number, complaint := terminal.ReadNumber(s.Texts, setting, answer)
		if complaint == "" {
			s.plan.Set(setting, number)
			s.next()
		}
		return complaint
	})
}

// askAll is one screen for one player and every setting, whose first line starts the match.
func (s setup) askAll() {
	if s.plan.Given(terminal.Players) && len(s.plan.Open()) == 0 {
		s.finish(s.plan)
		return
	}
	if !s.plan.Given(terminal.Players) {
		s.plan.Players = s.plan.Players[:min(len(s.plan.Players), 1)]
	}
	f := s.localForm(&s.plan)
	s.choose(s.heading("screen.newGame"), func() []item {
		name := item{label: s.t("screen.player"), value: cmp.Or(s.Texts.List(s.plan.Players), s.t("screen.unranked"))}
		name.do = func() { s.askOptionalName(&s.plan) }
		items, looks := []item{{label: s.t("screen.begin"), do: func() { s.finish(s.plan) }}, name}, []item{}
		for _, setting := range slices.Concat(s.plan.Asked(), s.plan.Aside()) {
			if setting.Look {
				looks = append(looks, f.item(setting))
			} else {
				items = append(items, f.item(setting))
			}
		}
		return slices.Concat(items, f.bots(), looks)
	})
}

// startTable remembers a table, unless the command line set it, and starts its match. depth is how many
// screens were open before the first question.
func (a *app) startTable(plan terminal.Plan, depth int) {
	if kept := plan; depth > 0 {
		// A game for one is no reason to forget a whole table.
		last := a.LastPlan(plan.Rules).Players
		if slices.Contains(plan.Rules.SetUp, game.Alone) && len(plan.Players) > 0 && slices.Index(last, plan.Players[0]) == 0 {
			kept.Players = last
		}
		a.Remember(kept)
	}
	seat, err := a.Sit(plan, false)
	if err != nil {
		a.fail(err)
		return
	}
	a.stack = a.stack[:depth]
	sitting := a.sit(seat)
	sitting.plan = plan
	sitting.send(room.Command{Type: room.Start})
}

// refusal is the sentence for an error, or "" if there is none.
func (a *app) refusal(err error) string {
	if err == nil {
		return ""
	}
	return narrate.Refusal(a.Texts, err)
}
