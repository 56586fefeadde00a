package classes

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// listName is the category that a class's words are read and written under. Nobody sees it.
const listName = "Turma"

const maxNotes = 20

// classesData is the Data of the page that lists classes and makes one.
type classesData struct {
	class.Plan
	Classes []class.Summary
	// Text is the list as she may edit it. Seen names the words that she has been shown.
	Text, Seen string
	// Column is the one that she says has the words of Text.
	Column  string
	from    string
	Outcome site.Outcome
}

func (d classesData) Editor() lists.Editor {
	return lists.Editor{Text: d.Text, From: d.from, One: listName, Plain: true, Most: class.MaxWords}
}

func (classesData) ErrorChoices() (choices []int) {
	for n := range forca.MostErrors {
		choices = append(choices, n+1)
	}
	return choices
}

func defaultPlan() class.Plan {
	return class.Plan{MaxErrors: forca.Defaults(false).MaxErrors, Gentle: true}
}

func (a *Area) showClasses(v *site.Visit, data classesData) (err error) {
	if data.Classes, err = a.school.Taught(v.Visitor); err != nil {
		return err
	}
	data.Seen = fingerprint(data.Words)
	return v.Render(data.Outcome.Status, "classes", data)
}

func fingerprint(list []class.Word) string { return site.Digest(fmt.Sprintf("%q", list)) }

// classesPage starts, with ?de=CODE, from the list and settings of another class.
func (a *Area) classesPage(v *site.Visit) error {
	data := classesData{Plan: defaultPlan(), Outcome: site.NothingDone}
	if code := v.R.FormValue("de"); code != "" {
		c, err := a.Find(v, code)
		if err != nil {
			return err
		}
		if !c.TaughtBy(v.Visitor) {
			return class.ErrTeacherOnly
		}
		data.Plan, data.Text, data.from = c.Plan, listText(v, c.Words), listPath(c.Code)
	}
	return a.showClasses(v, data)
}

func entriesOf(list []class.Word) (entries []words.Entry) {
	for _, word := range list {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	return entries
}

// listText is in the form that the page asks for, so that a line added to it reads like the rest.
func listText(v *site.Visit, list []class.Word) string {
	return wordfile.Lines(words.NewCategory(listName, entriesOf(list)), "; ", string(v.Texts.Lang))
}

// offerLists lets the editor start from the list of any class that a visitor teaches.
func (a *Area) offerLists(v *site.Visit) (sources []lists.Source, err error) {
	taught, err := a.school.Taught(v.Visitor)
	for _, c := range taught {
		if c.Words > 0 {
			sources = append(sources, lists.Source{Group: v.Texts.T("editor.from.classes"), Name: c.Title, Words: c.Words, Path: listPath(c.Code)})
		}
	}
	return sources, err
}

func listPath(code string) string { return "/api/classes/" + code + "/list" }

func sendList(v *site.Visit, c class.Class) error {
	return lists.SendList(v, c.Title, entriesOf(c.Words))
}

// submitClass makes the class only from words that she has seen. Any others are shown first.
func (a *Area) submitClass(v *site.Visit) error {
	file, err := a.lists.ReadUpload(v, listName)
	data := classesData{Plan: class.Plan{Title: v.R.FormValue("title"), Gentle: v.R.FormValue("theme") != "gallows"}}
	data.Text, data.Column = v.R.FormValue("text"), v.R.FormValue("wordColumn")
	if data.MaxErrors, _ = strconv.Atoi(v.R.FormValue("maxErrors")); data.MaxErrors == 0 {
		data.MaxErrors = defaultPlan().MaxErrors
	}
	if err != nil {
		data.Outcome = v.OutcomeOf(err)
		return a.showClasses(v, data)
	}
	list := class.ReadList(file.Batch)
	plan := data.Plan
	plan.Words = list.Words
	if _, err = plan.Check(); err == nil && lists.Edited(v) {
		err = unplayable(file)
	}
	if err == nil && (lists.Edited(v) || v.R.FormValue("seen") == fingerprint(list.Words)) {
		var c class.Class
		if c, err = a.newClass(v, plan); err == nil {
			return v.Redirect(teacherPath(c.Code))
		}
	}
	if len(list.Words) <= class.MaxWords {
		data.Words = list.Words
		if lists.FromFile(v) {
			data.Text, data.Column = listText(v, list.Words), "" // a page cannot choose the file again
		}
	}
	data.Outcome = v.OutcomeOf(err, v.Texts.N("class.read", len(list.Words)))
	guesses := slices.DeleteFunc(file.Notes, isAsSuggested)
	data.Outcome.Notes = append(wordtext.Notes(v.Texts, guesses[:min(len(guesses), maxNotes)]), listNotes(v, list)...)
	if slices.ContainsFunc(file.Rows, func(row words.Row) bool { return len(row.Also) > 0 }) {
		data.Outcome.Notes = append(data.Outcome.Notes, v.Texts.T("editor.noOtherNames"))
	}
	return a.showClasses(v, data)
}

// unplayable refuses a sound word that Forca cannot play, of which the editor could not warn.
func unplayable(file *wordfile.File) error {
	for _, row := range file.Rows {
		if word, err := words.Clean(row.Word); err == nil && !forca.Playable(word) {
			return &words.Problem{Reason: words.NoLetter, Text: word}
		}
	}
	return nil
}

// isAsSuggested knows the guess that a list is "word; hint", which is what the form asks for.
func isAsSuggested(note wordfile.Note) bool {
	return note.Guess == wordfile.TookWordColumn && note.Column == 1 && note.Other == 2
}

func listNotes(v *site.Visit, list class.List) []string {
	notes := lists.SkipLines(v, list.Skipped, maxNotes)
	some := func(all []string) string { return v.Texts.List(all[:min(len(all), maxNotes)]) }
	if len(list.Repeated) > 0 {
		notes = append(notes, v.Texts.N("class.repeated", len(list.Repeated), "words", some(list.Repeated)))
	}
	if len(list.Spoiled) > 0 {
		notes = append(notes, v.Texts.T("class.spoiled", "words", some(list.Spoiled)))
	}
	return notes
}

func (a *Area) newClass(v *site.Visit, plan class.Plan) (class.Class, error) {
	v.RememberDevice()
	if !v.Owner && !v.Spend(a.newClasses, v.Address, 1) {
		return class.Class{}, wire.ErrCreatingClasses
	}
	return a.school.Create(v.Visitor, plan)
}

// classAddress is a class that has just been made.
type classAddress struct {
	wire.RoomAddress
	TeacherLink string   `json:"teacherLink"`
	Notes       []string `json:"notes,omitempty"`
}

func (a *Area) createClass(v *site.Visit) error {
	plan := defaultPlan()
	if err := v.ReadJSON(&plan); err != nil {
		return err
	}
	var batch words.Batch
	for _, word := range plan.Words {
		batch.Rows = append(batch.Rows, words.Row{Entry: words.Entry{Word: word.Word, Hint: word.Hint}})
	}
	list := class.ReadList(batch)
	plan.Words = list.Words
	c, err := a.newClass(v, plan)
	if err != nil {
		return err
	}
	address := wire.RoomAddress{Code: c.Code, Link: v.Links(PupilPath(c.Code))[0]}
	return v.JSON(http.StatusCreated, classAddress{address, v.Links(keyPath(c))[0], listNotes(v, list)})
}
