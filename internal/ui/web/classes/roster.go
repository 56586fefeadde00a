package classes

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"suavez/internal/class"
	"suavez/internal/class/register"
	"suavez/internal/room"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// readRegister reads a form's "pupils", or its file "register".
func readRegister(v *site.Visit) (register.Register, error) {
	if err := v.R.ParseForm(site.MaxBodyBytes); err != nil {
		return register.Register{}, wire.ErrTooBig.With(site.MaxBodyBytes >> 10)
	}
	source := io.Reader(strings.NewReader(v.R.FormValue("pupils")))
	if file, _ := v.R.TakeFile("register"); file != nil {
		if err := v.AwaitFileTurn(); err != nil {
			return register.Register{}, err
		}
		source = file
	}
	return register.Read(source)
}

// registerNotes names all that a register had besides its pupils.
func registerNotes(v *site.Visit, read register.Register) (notes []string) {
	for _, left := range read.Left[:min(len(read.Left), lessons.MaxNotes)] {
		notes = append(notes, v.Texts.T("roster.left."+string(left.Why), "text", fmt.Sprintf("%.80s", left.Text)))
	}
	if more := len(read.Left) - lessons.MaxNotes; more > 0 {
		notes = append(notes, v.Texts.N("roster.leftMore", more))
	}
	if read.Unused != "" {
		notes = append(notes, v.Texts.T("roster.unused", "text", fmt.Sprintf("%.40s", read.Unused)))
	}
	return notes
}

// previewRegister says what a register would give, and stores nothing.
func previewRegister(v *site.Visit) error {
	read, err := readRegister(v)
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, map[string]any{
		"pupils": append([]class.Listed{}, read.Pupils...), "notes": append([]string{}, registerNotes(v, read)...),
		"summary": v.Texts.N("roster.read", len(read.Pupils)), "text": read.Text(),
	})
}

type rosterData struct {
	Class   class.Class
	Typed   string
	Outcome site.Outcome
}

func (a *Area) rosterPage(v *site.Visit, c class.Class) error {
	return v.Render(http.StatusOK, "class-roster", rosterData{Class: c, Outcome: site.NothingDone})
}

func (a *Area) addPupils(v *site.Visit, c class.Class) error {
	var added []class.Pupil
	var known []string
	read, err := readRegister(v)
	if err == nil {
		added, known, err = a.school.AddPupils(c.Code, read.Pupils...)
	}
	data := rosterData{Outcome: v.OutcomeOf(err, v.Texts.N("roster.added", len(added)))}
	if data.Outcome.Notes = registerNotes(v, read); err != nil {
		data.Typed = v.R.FormValue("pupils")
	} else if len(known) > 0 {
		data.Outcome.Notes = append(data.Outcome.Notes, v.Texts.N("roster.known", len(known), "names", v.Texts.List(known)))
	}
	if data.Class, err = a.school.Find(c.Code); err != nil {
		return err
	}
	return v.Render(data.Outcome.Status, "class-roster", data)
}

// pupilData is the Data of the teacher's page on one pupil.
type pupilData struct {
	pupilProgress
	Typed   string
	Outcome site.Outcome
}

func pupilOf(v *site.Visit, c class.Class) (class.Pupil, error) {
	if pupil, ok := c.PupilWith(idOf(v.R.PathValue("id"))); ok {
		return pupil, nil
	}
	return class.Pupil{}, class.ErrNoPupil
}

func (a *Area) pupilReport(v *site.Visit, c class.Class) error {
	return a.showPupil(v, c, site.NothingDone)
}

func (a *Area) showPupil(v *site.Visit, c class.Class, done site.Outcome) error {
	pupil, err := pupilOf(v, c)
	if err != nil {
		return err
	}
	book, err := a.school.PupilsGradebook(c, pupil)
	if err != nil {
		return err
	}
	data := pupilData{pupilProgressOf(c, pupil, book), v.R.PostFormValue("name"), done}
	return v.Render(done.Status, "class-pupil", data)
}

func (a *Area) changePupil(v *site.Visit, c class.Class) error {
	pupil, err := pupilOf(v, c)
	if err != nil {
		return err
	}
	switch v.R.FormValue("action") {
	case "rename":
		to := class.Listed{Name: v.R.FormValue("name"), Number: pupil.Number}
		if v.R.PostForm().Has("number") {
			if to.Number, err = strconv.Atoi(cmp.Or(strings.TrimSpace(v.R.FormValue("number")), "0")); err != nil {
				return a.showPupil(v, c, v.OutcomeOf(class.ErrNumber.With(class.MaxNumber)))
			}
		}
		err = a.school.Rename(c.Code, pupil.ID, to)
	case "remove":
		err = a.school.Remove(a.hub, c.Code, pupil.ID)
	default:
		err = room.ErrBadCommand
	}
	switch {
	case err != nil:
		return a.showPupil(v, c, v.OutcomeOf(err))
	case v.R.FormValue("then") == "roster":
		return v.Redirect(teacherPath(c.Code) + "/alunos")
	}
	return v.Redirect(teacherPath(c.Code))
}
