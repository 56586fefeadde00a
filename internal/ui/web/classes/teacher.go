package classes

import (
	"errors"
	"net/http"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

func teacherPath(code string) string { return "/turmas/" + code }

func keyPath(c class.Class) string { return teacherPath(c.Code) + "/chave/" + c.Key }

// Find is the one way from a code to a class. Wrong codes count as those of rooms do.
func (a *Area) Find(v *site.Visit, code string) (class.Class, error) {
	found, err := a.school.Find(code)
	_, pupil := found.PupilOn(v.Device)
	switch {
	case pupil || found.TaughtBy(v.Visitor):
	case !v.MayGuess():
		return class.Class{}, wire.ErrGuessing
	case errors.Is(err, class.ErrNotFound):
		v.Missed(code)
	}
	return found, err
}

type classHandler func(*site.Visit, class.Class) error

// teaching lets only a class's teacher and the owner through.
func (a *Area) teaching(handle classHandler) site.Handler {
	return func(v *site.Visit) error {
		c, err := a.Find(v, v.R.PathValue("code"))
		if errors.Is(err, class.ErrDamaged) && c.TaughtBy(v.Visitor) && v.R.URL.Path == teacherPath(c.Code) {
			return a.damagedClass(v, c)
		} else if err != nil {
			return err
		}
		if !c.TaughtBy(v.Visitor) {
			return class.ErrTeacherOnly
		}
		return handle(v, c)
	}
}

// damagedClass offers the one thing that can still be done with it.
func (a *Area) damagedClass(v *site.Visit, c class.Class) error {
	if v.R.PostFormValue("action") == "delete" {
		return a.changeClass(v, c)
	}
	return v.Render(http.StatusInternalServerError, "class-damaged", c.Code)
}

// classData is the Data of a teacher's pages.
type classData struct {
	Class class.Class
	class.Report
	// Links lead pupils in, the best first. Via is the one that is shown.
	Links     []string
	Via       int
	Reachable bool
	KeyLink   string
}

func (a *Area) classPage(name string) classHandler {
	return func(v *site.Visit, c class.Class) error {
		report, err := a.school.Report(c)
		if err != nil {
			return err
		}
		data := classData{Class: c, Report: report, Links: v.Links(PupilPath(c.Code)), KeyLink: v.Links(keyPath(c))[0]}
		data.Via, _ = strconv.Atoi(v.R.FormValue("via"))
		data.Via = min(max(data.Via, 0), len(data.Links)-1)
		data.Reachable = !listen.IsLoopback(data.Links[0])
		return v.Render(http.StatusOK, name, data)
	}
}

func (a *Area) describeClass(v *site.Visit, c class.Class) error {
	report, err := a.school.Report(c)
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, report)
}

func (a *Area) changeClass(v *site.Visit, c class.Class) (err error) {
	next := "/turmas"
	switch action := v.R.FormValue("action"); action {
	case "close", "open":
		next, err = teacherPath(c.Code), a.school.SetClosed(c.Code, action == "close")
	case "forget":
		err = a.school.SetTeacher(c.Code, v.Device, false)
	case "delete":
		err = a.school.Delete(a.hub, c.Code)
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return err
	}
	return v.Redirect(next)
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

type pupilReportData struct {
	Class   class.Class
	Pupil   class.PupilLine
	Typed   string
	Outcome site.Outcome
}

func (a *Area) pupilReport(v *site.Visit, c class.Class) error {
	return a.showPupil(v, c, site.NothingDone)
}

func pupilID(v *site.Visit) int64 {
	id, _ := strconv.ParseInt(v.R.PathValue("id"), 10, 64) // no pupil has the id 0
	return id
}

func (a *Area) showPupil(v *site.Visit, c class.Class, done site.Outcome) error {
	pupil, ok := c.PupilWith(pupilID(v))
	if !ok {
		return class.ErrNoPupil
	}
	line, err := a.school.Line(c, pupil)
	if err != nil {
		return err
	}
	return v.Render(done.Status, "class-pupil", pupilReportData{c, line, v.R.PostFormValue("name"), done})
}

func (a *Area) changePupil(v *site.Visit, c class.Class) (err error) {
	switch v.R.FormValue("action") {
	case "rename":
		err = a.school.Rename(c.Code, pupilID(v), v.R.FormValue("name"))
	case "remove":
		err = a.school.Remove(a.hub, c.Code, pupilID(v))
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return a.showPupil(v, c, v.OutcomeOf(err))
	}
	return v.Redirect(teacherPath(c.Code))
}
