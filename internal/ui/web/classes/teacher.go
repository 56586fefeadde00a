package classes

import (
	"errors"
	"net/http"
	"slices"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/site"
)

// invite is how pupils get into a class.
type invite struct {
	Class class.Class
	// Links lead pupils in, the best first. Via is the one that is shown.
	Links     []string
	Via       int
	Reachable bool
}

func inviteTo(v *site.Visit, c class.Class) invite {
	links := v.Links(PupilPath(c.Code))
	via, _ := strconv.Atoi(v.R.FormValue("via"))
	return invite{c, links, min(max(via, 0), len(links)-1), !listen.IsLoopback(links[0])}
}

// classData is the Data of a class's page, and of its screen for a projector.
type classData struct {
	invite
	// Lesson is the current one, if there is one that can be read, and Report is its own.
	Lesson class.Lesson
	class.Report
	Short map[int64]string
	// Lessons are the newest first.
	Lessons []class.Lesson
	KeyLink string
}

// Playing returns the pupils who are at a device and have not finished.
func (d classData) Playing() []class.PupilLine {
	return slices.DeleteFunc(slices.Clone(d.Pupils), func(p class.PupilLine) bool { return !p.Seated || p.Done })
}

// Waiting names those who need a turn at one.
func (d classData) Waiting() (names []string) {
	for _, p := range d.Pupils {
		if !p.Seated && !p.Done {
			names = append(names, d.Short[p.ID])
		}
	}
	return names
}

func (a *Area) classData(v *site.Visit, c class.Class) (data classData, err error) {
	data = classData{invite: inviteTo(v, c), Short: c.ShortNames()}
	l, err := a.school.CurrentLesson(c)
	if errors.Is(err, class.ErrNothingToPlay) || errors.Is(err, class.ErrDamaged) {
		return data, nil
	} else if err != nil {
		return data, err
	}
	data.Lesson = l
	data.Report, err = a.school.Report(c, l, "")
	return data, err
}

func (a *Area) classPage(v *site.Visit, c class.Class) error {
	data, err := a.classData(v, c)
	if err != nil {
		return err
	}
	if data.Lessons, err = a.school.Lessons(c); err != nil {
		return err
	}
	slices.Reverse(data.Lessons)
	data.KeyLink = v.Links(keyPath(c))[0]
	return v.Render(http.StatusOK, "class", data)
}

func (a *Area) screenPage(v *site.Visit, c class.Class) error {
	data, err := a.classData(v, c)
	if err != nil {
		return err
	}
	return v.Render(http.StatusOK, "class-screen", data)
}

func (a *Area) changeClass(v *site.Visit, c class.Class) (err error) {
	next := teacherPath(c.Code)
	switch action := v.R.FormValue("action"); action {
	case "close", "open":
		err = a.school.SetClosed(c.Code, action == "close")
	case "rename":
		err = a.school.SetTitle(c.Code, v.R.FormValue("title"))
	case "forget":
		next, err = "/turmas", a.school.SetTeacher(c.Code, v.Device, false)
	case "delete":
		next, err = "/turmas", a.school.Delete(a.hub, c.Code)
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return err
	}
	return v.Redirect(next)
}
