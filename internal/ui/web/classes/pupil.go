package classes

import (
	"net/http"

	"suavez/internal/class"
	"suavez/internal/ui/web/site"
)

// PupilPath returns the path of the page where pupils join a class and play.
func PupilPath(code string) string { return "/t/" + code }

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
	Outcome site.Outcome
}

func (a *Area) enterClass(v *site.Visit, c class.Class, nickname string) (class.Pupil, error) {
	v.RememberDevice()
	return a.school.Enter(a.hub, c.Code, v.Device, nickname, string(v.Texts.Lang))
}

// pupilPage asks a newcomer's nickname, and takes it. A pupil gets her game, or her result.
func (a *Area) pupilPage(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	data := pupilData{
		Code: c.Code, Title: c.Title, Words: len(c.Words), Gentle: c.Gentle, Typed: v.R.PostFormValue("name"), Outcome: site.NothingDone,
	}
	_, known := c.PupilOn(v.Device)
	switch {
	case v.R.Method == http.MethodPost:
		if _, err = a.enterClass(v, c, data.Typed); err == nil {
			return v.Redirect(PupilPath(c.Code))
		}
		data.Outcome = v.OutcomeOf(err)
	case known:
		pupil, err := a.enterClass(v, c, "")
		if err != nil {
			return err
		}
		if data.Pupil, err = a.school.Line(c, pupil); err != nil {
			return err
		}
		data.Room = pupil.Room
	case c.Vacancy() != nil:
		data.Outcome, data.Barred = v.OutcomeOf(c.Vacancy()), true
	}
	return v.Render(data.Outcome.Status, "class-play", data)
}

// enrolment is a pupil's place in a class.
type enrolment struct {
	Name   string `json:"name"`
	Room   string `json:"room"`
	Gentle bool   `json:"gentle"`
}

func (a *Area) joinClass(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	var asked enrolment
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	pupil, err := a.enterClass(v, c, asked.Name)
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, enrolment{pupil.Name, pupil.Room, c.Gentle})
}

func (a *Area) classQR(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	return v.DrawQR(PupilPath(c.Code))
}
