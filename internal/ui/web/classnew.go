package web

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

var errCreatingClasses = game.Refuse("too_many_new_classes")

// listName is the category that a class's words are read and written under. Nobody sees it.
const listName = "Turma"

// classesData is the Data of the page that lists classes and makes one.
type classesData struct {
	class.Plan
	Classes []class.Summary
	// Text is the list as she may edit it. Seen names the words that she has been shown.
	Text, Seen string
	// Column is the one that she says has the words of Text.
	Column  string
	Outcome outcome
}

func (classesData) MaxWords() int { return class.MaxWords }

func (classesData) ErrorChoices() (choices []int) {
	for n := range forca.MostErrors {
		choices = append(choices, n+1)
	}
	return choices
}

func defaultPlan() class.Plan {
	return class.Plan{MaxErrors: forca.Defaults(false).MaxErrors, Gentle: true}
}

func (s *Server) showClasses(v *visit, data classesData) (err error) {
	if data.Classes, err = s.School.Taught(v.Visitor); err != nil {
		return err
	}
	data.Seen = fingerprint(data.Words)
	return v.render(data.Outcome.Status, "classes", data)
}

func fingerprint(list []class.Word) string { return digest(fmt.Sprintf("%q", list)) }

// classesPage starts, with ?de=CODE, from the list and settings of another class.
func (s *Server) classesPage(v *visit) error {
	data := classesData{Plan: defaultPlan(), Outcome: nothingDone}
	if code := v.r.FormValue("de"); code != "" {
		c, err := s.findClass(v, code)
		if err != nil {
			return err
		}
		if !c.TaughtBy(v.Visitor) {
			return class.ErrTeacherOnly
		}
		data.Plan, data.Text = c.Plan, listText(v, c.Words)
	}
	return s.showClasses(v, data)
}

func listText(v *visit, list []class.Word) string {
	var entries []words.Entry
	for _, word := range list {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	var text strings.Builder
	_ = wordfile.Write(&text, words.NewCategory(listName, entries), wordfile.TXT, string(v.texts.Lang)) // into memory
	return text.String()
}

// submitClass makes the class only from words that she has seen. Any others are shown first.
func (s *Server) submitClass(v *visit) error {
	file, err := s.readUpload(v, listName)
	data := classesData{Plan: class.Plan{Title: v.r.FormValue("title"), Gentle: v.r.FormValue("theme") != "gallows"}}
	data.Text, data.Column = v.r.FormValue("text"), v.r.FormValue("wordColumn")
	if data.MaxErrors, _ = strconv.Atoi(v.r.FormValue("maxErrors")); data.MaxErrors == 0 {
		data.MaxErrors = defaultPlan().MaxErrors
	}
	if err != nil {
		data.Outcome = s.outcomeOf(v, err)
		return s.showClasses(v, data)
	}
	list := class.ReadList(file.Batch)
	plan := data.Plan
	plan.Words = list.Words
	if _, err = plan.Check(); err == nil && v.r.FormValue("seen") == fingerprint(list.Words) {
		var c class.Class
		if c, err = s.newClass(v, plan); err == nil {
			return v.redirect(teacherPath(c.Code))
		}
	}
	if len(list.Words) <= class.MaxWords {
		data.Words = list.Words
		if form := v.r.MultipartForm; form != nil && len(form.File["file"]) > 0 {
			data.Text, data.Column = listText(v, list.Words), "" // a page cannot choose the file again
		}
	}
	data.Outcome = s.outcomeOf(v, err, v.texts.N("class.read", len(list.Words)))
	guesses := slices.DeleteFunc(file.Notes, isAsSuggested)
	data.Outcome.Notes = append(wordtext.Notes(v.texts, guesses[:min(len(guesses), maxNotes)]), listNotes(v, list)...)
	return s.showClasses(v, data)
}

// isAsSuggested knows the guess that a list is "word; hint", which is what the form asks for.
func isAsSuggested(note wordfile.Note) bool {
	return note.Guess == wordfile.TookWordColumn && note.Column == 1 && note.Other == 2
}

func listNotes(v *visit, list class.List) []string {
	notes := skipLines(v, list.Skipped, maxNotes)
	some := func(all []string) string { return v.texts.List(all[:min(len(all), maxNotes)]) }
	if len(list.Repeated) > 0 {
		notes = append(notes, v.texts.N("class.repeated", len(list.Repeated), "words", some(list.Repeated)))
	}
	if len(list.Spoiled) > 0 {
		notes = append(notes, v.texts.T("class.spoiled", "words", some(list.Spoiled)))
	}
	return notes
}

func (s *Server) newClass(v *visit, plan class.Plan) (class.Class, error) {
	v.rememberDevice()
	if !v.Owner && !s.newClasses.take(v.address) {
		return class.Class{}, errCreatingClasses
	}
	return s.School.Create(v.Visitor, plan)
}

// classAddress is a class that has just been made.
type classAddress struct {
	wire.RoomAddress
	TeacherLink string   `json:"teacherLink"`
	Notes       []string `json:"notes,omitempty"`
}

func (s *Server) createClass(v *visit) error {
	plan := defaultPlan()
	if err := v.readJSON(&plan); err != nil {
		return err
	}
	var batch words.Batch
	for _, word := range plan.Words {
		batch.Rows = append(batch.Rows, words.Row{Entry: words.Entry{Word: word.Word, Hint: word.Hint}})
	}
	list := class.ReadList(batch)
	plan.Words = list.Words
	c, err := s.newClass(v, plan)
	if err != nil {
		return err
	}
	address := wire.RoomAddress{Code: c.Code, Link: s.links(v, pupilPath(c.Code))[0]}
	return v.json(http.StatusCreated, classAddress{address, s.links(v, keyPath(c))[0], listNotes(v, list)})
}
