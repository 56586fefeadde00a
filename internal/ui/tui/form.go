package tui

import (
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// clockSteps are the times that the arrows offer.
var clockSteps = []int{5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, game.MaxSeconds}

// form makes the items that change any game's settings, for a local table and for a room.
type form struct {
	*app
	plan    *terminal.Plan
	offered []room.Category
	// changed, if set, is called after every change.
	changed func()
}

func (a *app) localForm(plan *terminal.Plan) form {
	return form{app: a, plan: plan, offered: room.Offer(a.Catalog())}
}

func (f form) set(setting game.Setting, value any) {
	if f.plan.Set(setting, value); f.changed != nil {
		f.changed()
	}
}

func (f form) items(settings []game.Setting) (items []item) {
	for _, setting := range settings {
		items = append(items, f.item(setting))
	}
	return items
}

func (f form) item(setting game.Setting) item {
	switch setting.Kind {
	case game.Lists:
		return f.categories(setting)
	case game.Titles:
		return f.titles(setting)
	case game.Letters:
		return f.letters(setting)
	}
	it := item{label: f.t(setting.Label), value: f.Value(*f.plan, setting)}
	if setting.Kind == game.Seconds {
		it.label, it.value = f.t("screen.time"), it.value+" s"
	}
	it.adjust = func(step int) {
		switch value := setting.Get(f.plan.Options).(type) {
		case bool:
			f.set(setting, !value)
		case string:
			f.set(setting, cycle(setting.Values(), value, step))
		case int:
			f.set(setting, cycle(steps(setting), value, step))
		}
	}
	return it
}

// steps returns the numbers that the arrows go through.
func steps(setting game.Setting) (numbers []int) {
	for n := setting.Least; n <= setting.Most; n++ {
		if setting.Kind == game.Number || slices.Contains(clockSteps, n) || n == setting.Most {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// bots returns the items for how many bots play and, if any do, how well.
func (f form) bots() []item {
	counts := steps(game.Setting{Kind: game.Number, Most: max(0, f.plan.MostWithBots()-max(len(f.plan.Players), 1))})
	items := []item{{label: f.t("screen.bots"), value: strconv.Itoa(f.plan.Bots), adjust: func(step int) { f.plan.Bots = cycle(counts, f.plan.Bots, step) }}}
	if f.plan.Bots > 0 {
		items = append(items, f.botLevel())
	}
	return items
}

func (f form) botLevel() item {
	return item{label: f.t("terminal.botLevel"), value: narrate.Level(f.Texts, f.plan.BotLevel), adjust: func(step int) {
		if f.plan.BotLevel = cycle(game.Levels, f.plan.BotLevel, step); f.changed != nil {
			f.changed()
		}
	}}
}

func (f form) categories(setting game.Setting) item {
	offered := slices.DeleteFunc(slices.Clone(f.offered), func(c room.Category) bool { return c.ForcaOnly && !setting.AnyList })
	picked := func() []string { return slices.Clone(setting.Get(f.plan.Options).([]string)) }
	isPicked := func(category room.Category) bool { return slices.ContainsFunc(picked(), category.Called) }
	var names []string
	for _, category := range offered {
		if isPicked(category) {
			names = append(names, narrate.Category(f.Texts, category.Name))
		}
	}
	summary := item{label: f.t(setting.Label), value: f.Texts.List(names)}
	if len(names) == 0 {
		summary.value = f.t("screen.usual")
	}
	boxes := map[bool]string{true: "[x] ", false: "[ ] "}
	summary.do = func() {
		f.choose(heading{title: summary.label, prompt: f.t("terminal.categories")}, func() []item {
			items := []item{{label: boxes[len(picked()) == 0] + f.t("screen.usual"), do: func() { f.set(setting, []string(nil)) }}}
			for _, category := range offered {
				items = append(items, item{label: boxes[isPicked(category)] + narrate.Category(f.Texts, category.Name), do: func() {
					if isPicked(category) {
						f.set(setting, slices.DeleteFunc(picked(), category.Called))
					} else {
						f.set(setting, append(picked(), category.ID))
					}
				}})
			}
			return items
		})
	}
	return summary
}
