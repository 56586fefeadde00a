package classes

import (
	"suavez/internal/class"
	"suavez/internal/ui/paper"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
)

func (a *Area) worksheetsPage(v *site.Visit, c class.Class) error {
	var entries []words.Entry
	for _, word := range c.Words {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	list := paper.List{Category: words.NewCategory(c.Title, entries), Column: v.Texts.T("paper.classColumn")}
	return a.lists.ShowWorksheets(v, list, teacherPath(c.Code))
}
