package web

import (
	"net/http"

	"suavez/internal/class"
)

func pupilPath(code string) string { return "/t/" + code }

// pupilData is all that a pupil's page is given. It has no word that she has yet to play.
type pupilData struct {
	Code   string
	Title  string
	Words  int
	Gentle bool
	// Room is empty until she has joined. Barred is set if she cannot.
	Room    string
	Barred  bool
	Pupil   class.PupilLine
	Typed   string
	Outcome outcome
}

func (s *Server) enterClass(v *visit, c class.Class, nickname string) (class.Pupil, error) {
	v.rememberDevice()
	return s.School.Enter(s.Hub, c.Code, v.Device, nickname, string(v.texts.Lang))
}

// pupilPage asks a newcomer's nickname, and takes it. A pupil gets her game, or her result.
func (s *Server) pupilPage(v *visit) error {
	c, err := s.findClass(v, v.r.PathValue("code"))
	if err != nil {
		return err
	}
	data := pupilData{
		Code: c.Code, Title: c.Title, Words: len(c.Words), Gentle: c.Gentle, Typed: v.r.PostFormValue("name"), Outcome: nothingDone,
	}
	_, known := c.PupilOn(v.Device)
	switch {
	case v.r.Method == http.MethodPost:
		if _, err = s.enterClass(v, c, data.Typed); err == nil {
			return v.redirect(pupilPath(c.Code))
		}
		data.Outcome = s.outcomeOf(v, err)
	case known:
		pupil, err := s.enterClass(v, c, "")
		if err != nil {
			return err
		}
		if data.Pupil, err = s.School.Line(c, pupil); err != nil {
			return err
		}
		data.Room = pupil.Room
	case c.Vacancy() != nil:
		data.Outcome, data.Barred = s.outcomeOf(v, c.Vacancy()), true
	}
	return v.render(data.Outcome.Status, "class-play", data)
}

// enrolment is a pupil's place in a class.
type enrolment struct {
	Name   string `json:"name"`
	Room   string `json:"room"`
	Gentle bool   `json:"gentle"`
}

func (s *Server) joinClass(v *visit) error {
	c, err := s.findClass(v, v.r.PathValue("code"))
	if err != nil {
		return err
	}
	var asked enrolment
	if err := v.readJSON(&asked); err != nil {
		return err
	}
	pupil, err := s.enterClass(v, c, asked.Name)
	if err != nil {
		return err
	}
	return v.json(http.StatusOK, enrolment{pupil.Name, pupil.Room, c.Gentle})
}

func (s *Server) classQR(v *visit) error {
	c, err := s.findClass(v, v.r.PathValue("code"))
	if err != nil {
		return err
	}
	return s.drawQR(v, pupilPath(c.Code))
}
