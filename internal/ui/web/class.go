package web

import (
	"errors"
	"net/http"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

func teacherPath(code string) string { return "/turmas/" + code }

func keyPath(c class.Class) string { return teacherPath(c.Code) + "/chave/" + c.Key }

// findClass is the one way from a code to a class. Wrong codes count as those of rooms do.
func (s *Server) findClass(v *visit, code string) (class.Class, error) {
	found, err := s.School.Find(code)
	_, pupil := found.PupilOn(v.Device)
	switch {
	case pupil || found.TaughtBy(v.Visitor):
	case s.guesses.blocks(v):
		return class.Class{}, wire.ErrGuessing
	case errors.Is(err, class.ErrNotFound):
		s.guesses.missed(v, code)
	}
	return found, err
}

type classHandler func(*visit, class.Class) error

// teaching lets only a class's teacher and the owner through.
func (s *Server) teaching(handle classHandler) handler {
	return func(v *visit) error {
		c, err := s.findClass(v, v.r.PathValue("code"))
		if err != nil {
			return err
		}
		if !c.TaughtBy(v.Visitor) {
			return class.ErrTeacherOnly
		}
		return handle(v, c)
	}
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

func (s *Server) classPage(name string) classHandler {
	return func(v *visit, c class.Class) error {
		report, err := s.School.Report(c)
		if err != nil {
			return err
		}
		data := classData{Class: c, Report: report, Links: s.links(v, pupilPath(c.Code)), KeyLink: s.links(v, keyPath(c))[0]}
		data.Via, _ = strconv.Atoi(v.r.FormValue("via"))
		data.Via = min(max(data.Via, 0), len(data.Links)-1)
		data.Reachable = !isLoopbackURL(data.Links[0])
		return v.render(http.StatusOK, name, data)
	}
}

func (s *Server) describeClass(v *visit, c class.Class) error {
	report, err := s.School.Report(c)
	if err != nil {
		return err
	}
	return v.json(http.StatusOK, report)
}

func (s *Server) changeClass(v *visit, c class.Class) (err error) {
	next := "/turmas"
	switch action := v.r.FormValue("action"); action {
	case "close", "open":
		next, err = teacherPath(c.Code), s.School.SetClosed(c.Code, action == "close")
	case "forget":
		err = s.School.SetTeacher(c.Code, v.Device, false)
	case "delete":
		err = s.School.Delete(s.Hub, c.Code)
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return err
	}
	return v.redirect(next)
}

// useClassKey asks first, so that a program that previews the link does not become a teacher.
func (s *Server) useClassKey(v *visit) error {
	c, err := s.findClass(v, v.r.PathValue("code"))
	switch {
	case err != nil:
		return err
	case !c.Opens(v.r.PathValue("key")):
		return class.ErrTeacherOnly
	case c.TaughtBy(v.Visitor):
	case v.r.Method != http.MethodPost:
		return v.render(http.StatusOK, "class-key", c.Title)
	default:
		v.rememberDevice()
		if err := s.School.SetTeacher(c.Code, v.Device, true); err != nil {
			return err
		}
	}
	return v.redirect(teacherPath(c.Code))
}

type pupilReportData struct {
	Class   class.Class
	Pupil   class.PupilLine
	Typed   string
	Outcome outcome
}

func (s *Server) pupilReport(v *visit, c class.Class) error { return s.showPupil(v, c, nothingDone) }

func pupilID(v *visit) int64 {
	id, _ := strconv.ParseInt(v.r.PathValue("id"), 10, 64) // no pupil has the id 0
	return id
}

func (s *Server) showPupil(v *visit, c class.Class, done outcome) error {
	pupil, ok := c.PupilWith(pupilID(v))
	if !ok {
		return class.ErrNoPupil
	}
	line, err := s.School.Line(c, pupil)
	if err != nil {
		return err
	}
	return v.render(done.Status, "class-pupil", pupilReportData{c, line, v.r.PostFormValue("name"), done})
}

func (s *Server) changePupil(v *visit, c class.Class) (err error) {
	switch v.r.FormValue("action") {
	case "rename":
		err = s.School.Rename(c.Code, pupilID(v), v.r.FormValue("name"))
	case "remove":
		err = s.School.Remove(s.Hub, c.Code, pupilID(v))
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return s.showPupil(v, c, s.outcomeOf(v, err))
	}
	return v.redirect(teacherPath(c.Code))
}
