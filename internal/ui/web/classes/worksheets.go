package classes

import (
	"suavez/internal/class"
	"suavez/internal/ui/paper"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
)

func (a *Area) worksheetsPage(v *site.Visit, c class.Class, l class.Lesson) error {
	list := paper.List{Category: words.NewCategory(l.Title, lessons.Entries(l.Words)), Column: v.Texts.T("paper.classColumn")}
	return a.lists.ShowWorksheets(v, list, lessonPath(c.Code, l.ID))
}
