package classes

import (
	"net/http"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

// classesData is the Data of the page that lists classes and makes one.
type classesData struct {
	lessons.Form
	Classes []class.Summary
	// Title and Pupils are as she typed them.
	Title, Pupils string
}

func (a *Area) showClasses(v *site.Visit, data classesData) (err error) {
	if data.Classes, err = a.school.Taught(v.Visitor); err != nil {
		return err
	}
	return v.Render(data.Outcome.Status, "classes", data)
}

func (a *Area) classesPage(v *site.Visit) error {
	form, err := a.blankForm(v)
	if err != nil {
		return err
	}
	return a.showClasses(v, classesData{Form: form})
}

// submitClass makes the class only from words that she has seen. Any others are shown first.
func (a *Area) submitClass(v *site.Visit) error {
	form, plan, ready := lessons.ReadForm(v, a.lists, func() string {
		if v.R.PostForm().Has("lesson") {
			return v.Texts.T("lessons.numbered", "n", 1)
		}
		return v.R.FormValue("title")
	})
	data := classesData{Form: form, Title: v.R.FormValue("title"), Pupils: v.R.FormValue("pupils")}
	if form.Outcome.Failed() {
		return a.showClasses(v, data)
	}
	roster, err := readRegister(v)
	if err == nil {
		_, err = class.CleanTitle(data.Title)
	}
	if err == nil && ready {
		var c class.Class
		if c, err = a.newClass(v, data.Title, plan, roster.Pupils); err == nil {
			return v.Redirect(teacherPath(c.Code))
		}
	}
	if data.Outcome.Notes = append(data.Outcome.Notes, registerNotes(v, roster)...); err != nil {
		data.Refuse(v, err)
	}
	return a.showClasses(v, data)
}

// spend counts a new class or lesson against a guest's address.
func (a *Area) spend(v *site.Visit) error {
	if v.RememberDevice(); !v.Owner && !v.Spend(a.newClasses, v.Address, 1) {
		return wire.ErrCreatingClasses
	}
	return nil
}

func (a *Area) newClass(v *site.Visit, title string, plan lesson.Plan, roster []class.Listed) (class.Class, error) {
	if err := a.spend(v); err != nil {
		return class.Class{}, err
	}
	return a.school.Create(v.Visitor, title, plan, roster...)
}

func (a *Area) newLesson(v *site.Visit, c class.Class, plan lesson.Plan, current bool) (class.Lesson, error) {
	if err := a.spend(v); err != nil {
		return class.Lesson{}, err
	}
	return a.school.AddLesson(c.Code, plan, current)
}

type newLessonData struct {
	lessons.Form
	Class class.Class
	Later bool
}

func (a *Area) newLessonPage(v *site.Visit, c class.Class) error {
	form, err := a.blankForm(v)
	if err != nil {
		return err
	}
	return v.Render(http.StatusOK, "class-lesson-new", newLessonData{Form: form, Class: c})
}

func (a *Area) submitLesson(v *site.Visit, c class.Class) error {
	given, err := a.school.Lessons(c)
	if err != nil {
		return err
	}
	form, plan, ready := lessons.ReadForm(v, a.lists, func() string { return v.Texts.T("lessons.numbered", "n", len(given)+1) })
	data := newLessonData{form, c, v.R.FormValue("later") != ""}
	if ready {
		if _, err = a.newLesson(v, c, plan, !data.Later); err == nil {
			return v.Redirect(teacherPath(c.Code))
		}
		data.Refuse(v, err)
	}
	return v.Render(data.Outcome.Status, "class-lesson-new", data)
}

// playable returns a plan that came as JSON with the words that a lesson can take, and notes on the rest.
func playable(v *site.Visit, plan lesson.Plan) (lesson.Plan, []string) {
	var batch words.Batch
	for _, entry := range lessons.Entries(plan.Words) {
		batch.Rows = append(batch.Rows, words.Row{Entry: entry})
	}
	list := lesson.ReadList(batch)
	plan.Words = list.Words
	return plan, lessons.ListNotes(v, list)
}

// classAddress is a class that has just been made.
type classAddress struct {
	wire.RoomAddress
	TeacherLink string   `json:"teacherLink"`
	Lesson      int64    `json:"lesson"`
	Notes       []string `json:"notes,omitempty"`
}

func (a *Area) createClass(v *site.Visit) error {
	asked := struct {
		lesson.Plan
		Pupils []class.Listed
	}{Plan: lesson.Usual()}
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	plan, notes := playable(v, asked.Plan)
	c, err := a.newClass(v, "", plan, asked.Pupils)
	if err != nil {
		return err
	}
	address := wire.RoomAddress{Code: c.Code, Link: v.Links(PupilPath(c.Code))[0]}
	return v.JSON(http.StatusCreated, classAddress{address, v.Links(keyPath(c))[0], c.Current, notes})
}

func (a *Area) createLesson(v *site.Visit, c class.Class) error {
	asked := struct {
		lesson.Plan
		Later bool
	}{Plan: lesson.Usual()}
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	plan, notes := playable(v, asked.Plan)
	l, err := a.newLesson(v, c, plan, !asked.Later)
	if err != nil {
		return err
	}
	return v.JSON(http.StatusCreated, struct {
		Lesson int64    `json:"lesson"`
		Notes  []string `json:"notes,omitempty"`
	}{l.ID, notes})
}
