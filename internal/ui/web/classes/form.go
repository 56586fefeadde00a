package classes

import (
	"fmt"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
)

// blankForm starts, with ?de=CODE and perhaps &aula=ID, from a lesson that she teaches.
func (a *Area) blankForm(v *site.Visit) (lessons.Form, error) {
	form := lessons.Form{Plan: lesson.Usual(), Outcome: site.NothingDone}
	if v.R.FormValue("de") == "" {
		return form, nil
	}
	c, err := a.taught(v, v.R.FormValue("de"))
	if err != nil {
		return form, err
	}
	l, err := a.lessonOf(c, v.R.FormValue("aula"))
	if form.Plan = l.Plan; len(l.Words) > 0 {
		form.Text, form.From = lessons.ListText(v, l.Words), listPath(c.Code, l.ID)
	}
	return form, err
}

// offerLists lets the editor start from the current list of any class that a visitor teaches.
func (a *Area) offerLists(v *site.Visit) (sources []lists.Source, err error) {
	taught, err := a.school.Taught(v.Visitor)
	for _, c := range taught {
		name := c.Title
		if c.Lesson != c.Title {
			name += " · " + c.Lesson
		}
		if c.Words > 0 {
			sources = append(sources, lists.Source{Group: v.Texts.T("editor.from.classes"), Name: name, Words: c.Words, Path: "/api/classes/" + c.Code + "/list"})
		}
	}
	return sources, err
}

func listPath(code string, id int64) string {
	return fmt.Sprintf("/api/classes/%s/lessons/%d/list", code, id)
}

func sendList(v *site.Visit, _ class.Class, l class.Lesson) error {
	return lists.SendList(v, l.Title, lessons.Entries(l.Words))
}
