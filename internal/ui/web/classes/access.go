package classes

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

func teacherPath(code string) string { return "/turmas/" + code }

func lessonPath(code string, id int64) string { return fmt.Sprint(teacherPath(code), "/aulas/", id) }

func keyPath(c class.Class) string { return teacherPath(c.Code) + "/chave/" + c.Key }

// idOf returns 0, which is nothing's id, for what is not a number.
func idOf(text string) int64 {
	id, _ := strconv.ParseInt(text, 10, 64)
	return id
}

// Find is the one way from a code to a class. Wrong codes count as those of rooms do.
func (a *Area) Find(v *site.Visit, code string) (class.Class, error) {
	found, err := a.school.Find(code)
	switch {
	case len(found.PupilsOn(v.Device)) > 0 || found.TaughtBy(v.Visitor):
	case !v.MayGuess():
		return class.Class{}, wire.ErrGuessing
	case errors.Is(err, class.ErrNotFound):
		v.Missed(code)
	}
	return found, err
}

// taught returns a class only to its teacher and the owner.
func (a *Area) taught(v *site.Visit, code string) (class.Class, error) {
	c, err := a.Find(v, code)
	if err == nil && !c.TaughtBy(v.Visitor) {
		return class.Class{}, class.ErrTeacherOnly
	}
	return c, err
}

type (
	classHandler  func(*site.Visit, class.Class) error
	lessonHandler func(*site.Visit, class.Class, class.Lesson) error
)

// teaching lets only a class's teacher and the owner through.
func (a *Area) teaching(handle classHandler) site.Handler {
	return func(v *site.Visit) error {
		c, err := a.taught(v, v.R.PathValue("code"))
		if err != nil {
			return err
		}
		return handle(v, c)
	}
}

// lessonOf returns the lesson that a text names or, if it is empty, the current one.
func (a *Area) lessonOf(c class.Class, id string) (class.Lesson, error) {
	if id == "" {
		return a.school.CurrentLesson(c)
	}
	return a.school.Lesson(c, idOf(id))
}

// inLesson is teaching, for the route's {lesson}. A route without one is for the current lesson.
func (a *Area) inLesson(handle lessonHandler) site.Handler {
	return a.teaching(func(v *site.Visit, c class.Class) error {
		l, err := a.lessonOf(c, v.R.PathValue("lesson"))
		if errors.Is(err, class.ErrDamaged) && v.R.URL.Path == lessonPath(c.Code, l.ID) {
			// Its page offers the one thing that can still be done with it.
			return v.Render(http.StatusInternalServerError, "class-damaged", c)
		} else if err != nil {
			return err
		}
		return handle(v, c, l)
	})
}

// useClassKey asks first, so that a program that previews the link does not become a teacher.
func (a *Area) useClassKey(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	switch {
	case err != nil:
		return err
	case !c.Opens(v.R.PathValue("key")):
		return class.ErrTeacherOnly
	case c.TaughtBy(v.Visitor):
	case v.R.Method != http.MethodPost:
		return v.Render(http.StatusOK, "class-key", c.Title)
	default:
		v.RememberDevice()
		if err := a.school.SetTeacher(c.Code, v.Device, true); err != nil {
			return err
		}
	}
	return v.Redirect(teacherPath(c.Code))
}
