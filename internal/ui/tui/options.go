package tui

import (
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// clockSteps are the times that the arrows offer in a room.
var clockSteps = []int{5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, game.MaxSeconds}

// options makes the items that change a game's options, for a local table and for a room.
type options struct {
	*app
	offered []room.Category
	// changed is called after every change.
	changed func()
}

// offered returns the categories that a local table may pick.
func (a *app) offered() []room.Category { return room.Offer(a.Catalog()) }

func (o options) setting(label, value string, change func(step int)) item {
	return item{label: o.t(label), value: value, adjust: func(step int) { change(step); o.changed() }}
}

func (o options) flag(label string, on *bool) item {
	value := map[bool]string{true: o.t("terminal.on"), false: o.t("terminal.off")}[*on]
	return o.setting(label, value, func(int) { *on = !*on })
}

func (o options) number(label string, n *int, least, most int) item {
	span := most - least + 1
	return o.setting(label, strconv.Itoa(*n), func(step int) { *n = least + (*n-least+step+span)%span })
}

func (o options) level(label string, level *game.Level) item {
	return o.setting(label, narrate.Level(o.Texts, *level), func(step int) { *level = cycle(game.Levels, *level, step) })
}

func (o options) seconds(seconds *int) item {
	return o.setting("screen.time", strconv.Itoa(*seconds)+" s", func(step int) { *seconds = cycle(clockSteps, *seconds, step) })
}

func (o options) houseRules(rules *categorias.Options) []item {
	kids := o.flag("categorias.rule.kids", new(rules.Kids))
	kids.adjust = func(int) { *rules = rules.WithKids(!rules.Kids); o.changed() }
	o.offered = slices.DeleteFunc(slices.Clone(o.offered), func(c room.Category) bool { return c.ForcaOnly })
	return []item{
		o.categories(&rules.Categories), kids, o.flag("categorias.rule.typos", &rules.Typos),
		o.number("categorias.rule.lives", &rules.Lives, 1, categorias.MaxLives), o.flag("categorias.appeal", &rules.Appeals),
	}
}

func (o options) forca(rules *forca.Options) []item {
	return []item{
		o.number("screen.maxErrors", &rules.MaxErrors, 1, forca.MostErrors),
		o.level("screen.wordLevel", &rules.Difficulty), o.categories(&rules.Categories),
	}
}

func (o options) categories(picked *[]string) item {
	isPicked := func(category room.Category) bool { return slices.ContainsFunc(*picked, category.Called) }
	var names []string
	for _, category := range o.offered {
		if isPicked(category) {
			names = append(names, narrate.Category(o.Texts, category.Name))
		}
	}
	summary := item{label: o.t("screen.categories"), value: o.Texts.List(names)}
	if len(names) == 0 {
		summary.value = o.t("screen.usual")
	}
	boxes := map[bool]string{true: "[x] ", false: "[ ] "}
	summary.do = func() {
		o.choose(heading{title: summary.label, prompt: o.t("terminal.categories")}, func() []item {
			items := []item{{label: boxes[len(*picked) == 0] + o.t("screen.usual"), do: func() { *picked = nil; o.changed() }}}
			for _, category := range o.offered {
				items = append(items, item{label: boxes[isPicked(category)] + narrate.Category(o.Texts, category.Name), do: func() {
					if isPicked(category) {
						*picked = slices.DeleteFunc(slices.Clone(*picked), category.Called)
					} else {
						*picked = append(slices.Clip(*picked), category.ID)
					}
					o.changed()
				}})
			}
			return items
		})
	}
	return summary
}
