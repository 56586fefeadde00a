package tui

import (
	"cmp"
	"fmt"
	"slices"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// try changes a setting that is typed, unless that would be refused.
func (f form) try(setting game.Setting, value any) (complaint string) {
	if complaint = f.refusal(f.plan.Refuses(setting, value, f.Catalog())); complaint == "" {
		f.set(setting, value)
	}
	return complaint
}

func (f form) letters(setting game.Setting) item {
	it := item{label: f.t(setting.Label), value: cmp.Or(f.Value(*f.plan, setting), f.t("screen.usual"))}
	it.do = func() {
		asked := f.ask(heading{title: it.label, prompt: f.t("screen.pickLetters")}, "", func(answer string) string {
			complaint := f.try(setting, answer)
			if complaint == "" {
				f.pop()
			}
			return complaint
		})
		asked.field.SetValue(f.Value(*f.plan, setting))
	}
	return it
}

// titles lists those that are picked, in their order, and then what may be added.
func (f form) titles(setting game.Setting) item {
	summary := item{label: f.t(setting.Label), value: f.Value(*f.plan, setting)}
	var picker *chooser
	items := func() []item {
		picked := slices.Clone(setting.Get(f.plan.Options).([]string))
		if len(picked) == 0 {
			picked = f.plan.Usual(setting).([]string)
		}
		change := func(titles []string) func() { return func() { picker.complaint = f.try(setting, titles) } }
		items := []item{{label: f.t("screen.addTitle"), do: func() {
			f.ask(heading{title: summary.label, prompt: f.t("screen.freeTitle")}, "", func(title string) string {
				complaint := f.try(setting, append(picked, title))
				if complaint == "" {
					f.pop()
				}
				return complaint
			})
		}}}
		for i, title := range picked {
			items = append(items, item{label: "[x] " + f.Title(title), do: change(slices.Delete(slices.Clone(picked), i, i+1))})
		}
		for _, category := range f.offered {
			if !slices.ContainsFunc(picked, func(title string) bool { return f.heads(title, category) }) {
				items = append(items, item{label: "[ ] " + narrate.Category(f.Texts, category.Name), do: change(append(slices.Clone(picked), category.ID))})
			}
		}
		return items
	}
	summary.do = func() {
		picker = f.choose(heading{title: summary.label, prompt: fmt.Sprint(summary.label, " (", setting.Least, "–", setting.Most, ")")}, items)
	}
	return summary
}

func (f form) heads(title string, category room.Category) bool {
	return category.Called(title) || category.Called(f.Title(title))
}
