package classes

import (
	"net/http"
	"slices"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
)

// lessonData is the Data of a lesson's page.
type lessonData struct {
	Class  class.Class
	Lesson class.Lesson
	// Path is the lesson's own.
	Path string
	class.Report
	// Sources are those that have marks, and Source is the one that she asked for, if any.
	Sources []class.Source
	Source  class.Source
	// Doubts counts the different doubtful answers, and Unruled those that wait for her.
	Doubts, Unruled int
	// Others are the latest of her other classes, which could have the same lesson.
	Others []class.Summary
}

const mostOthers = 8

func sourceOf(v *site.Visit) class.Source {
	if source := class.Source(v.R.FormValue("origem")); slices.Contains(class.Sources, source) {
		return source
	}
	return ""
}

func sourcesOf(sheets []class.Sheet) []class.Source {
	return slices.DeleteFunc(slices.Clone(class.Sources), func(source class.Source) bool {
		return !slices.ContainsFunc(sheets, func(s class.Sheet) bool { return s.Source == source })
	})
}

func (a *Area) lessonPage(v *site.Visit, c class.Class, l class.Lesson) error {
	sheets, err := a.school.Sheets(c, l)
	if err != nil {
		return err
	}
	data := lessonData{Class: c, Lesson: l, Path: lessonPath(c.Code, l.ID), Sources: sourcesOf(sheets), Source: sourceOf(v)}
	data.Report = class.Tabulate(l.Plan, c.Entries(l, sheets, data.Source))
	for _, doubt := range c.Doubts(l, sheets) {
		if data.Doubts++; !doubt.Ruled {
			data.Unruled++
		}
	}
	taught, err := a.school.Taught(room.Visitor{Device: v.Device})
	if err != nil {
		return err
	}
	taught = slices.DeleteFunc(taught, func(other class.Summary) bool { return other.Code == c.Code })
	data.Others = taught[:min(len(taught), mostOthers)]
	return v.Render(http.StatusOK, "class-lesson", data)
}

func (a *Area) describeLesson(v *site.Visit, c class.Class, l class.Lesson) error {
	report, err := a.school.Report(c, l, sourceOf(v))
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, struct {
		Lesson int64 `json:"lesson"`
		class.Report
	}{l.ID, report})
}

func (a *Area) changeLesson(v *site.Visit, c class.Class) (err error) {
	switch id := idOf(v.R.PathValue("lesson")); v.R.FormValue("action") {
	case "current":
		err = a.school.SetCurrent(c.Code, id)
	case "delete":
		err = a.school.DeleteLesson(a.hub, c.Code, id)
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return err
	}
	return v.Redirect(teacherPath(c.Code))
}

func (a *Area) rulingsPage(v *site.Visit, c class.Class, l class.Lesson) error {
	sheets, err := a.school.Sheets(c, l)
	if err != nil {
		return err
	}
	return lessons.ShowRulings(v, lessonPath(c.Code, l.ID), l, c.Doubts(l, sheets))
}

func (a *Area) rule(v *site.Visit, c class.Class, l class.Lesson) error {
	if err := a.school.Rule(c.Code, l.ID, lessons.ReadRulings(v)); err != nil {
		return err
	}
	return v.Redirect(lessonPath(c.Code, l.ID))
}
