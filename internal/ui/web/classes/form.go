package classes

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// listName is the category that a lesson's words are read and written under. Nobody sees it.
const listName = "Turma"

const maxNotes = 20

// lessonForm is the part "lesson-fields": a title, a list and an activity.
type lessonForm struct {
	Plan lesson.Plan
	// Text is the list as she may edit it, and Column the one that she says has its words.
	Text, Column string
	from         string
	Outcome      site.Outcome
}

func (f lessonForm) Editor() lists.Editor {
	return lists.Editor{Text: f.Text, From: f.from, One: listName, Plain: true, Most: lesson.MaxWords}
}

// Seen names the words that she has been shown.
func (f lessonForm) Seen() string { return fingerprint(f.Plan.Words) }

func fingerprint(list []lesson.Word) string { return site.Digest(fmt.Sprintf("%q", list)) }

// blankForm starts, with ?de=CODE and perhaps &aula=ID, from a lesson that she teaches.
func (a *Area) blankForm(v *site.Visit) (lessonForm, error) {
	form := lessonForm{Plan: lesson.Usual(), Outcome: site.NothingDone}
	if v.R.FormValue("de") == "" {
		return form, nil
	}
	c, err := a.taught(v, v.R.FormValue("de"))
	if err != nil {
		return form, err
	}
	l, err := a.lessonOf(c, v.R.FormValue("aula"))
	if form.Plan = l.Plan; len(l.Words) > 0 {
		form.Text, form.from = listText(v, l.Words), listPath(c.Code, l.ID)
	}
	return form, err
}

// readForm returns the form as it is to be shown again, and whether its plan is sound and she has
// seen its words. The plan takes the title that untitled gives if she typed none.
func (a *Area) readForm(v *site.Visit, untitled func() string) (form lessonForm, plan lesson.Plan, ready bool) {
	file, err := a.lists.ReadUpload(v, listName)
	form.Text, form.Column = v.R.FormValue("text"), v.R.FormValue("wordColumn")
	plan, wrong := lesson.Plan{Title: v.R.FormValue("lesson")}.WithForm(v.R.PostForm())
	if refusal, _ := errors.AsType[*wordfile.Refusal](err); refusal != nil && refusal.Cause == wordfile.NoWords && !plan.NeedsList() {
		file, err = &wordfile.File{}, nil
	}
	if form.Plan = plan; err != nil {
		form.Outcome = v.OutcomeOf(err)
		return form, plan, false
	}
	list := lesson.ReadList(file.Batch)
	plan.Title, plan.Words = cmp.Or(plan.Title, untitled()), list.Words
	_, err = plan.Check()
	if err = cmp.Or(wrong, err); err == nil && lists.Edited(v) {
		err = unplayable(file)
	}
	if len(list.Words) <= lesson.MaxWords {
		form.Plan.Words = list.Words
		if lists.FromFile(v) {
			form.Text, form.Column = listText(v, list.Words), "" // a page cannot choose the file again
		}
	}
	form.Outcome = v.OutcomeOf(err, v.Texts.N("class.read", len(list.Words)))
	guesses := slices.DeleteFunc(file.Notes, isAsSuggested)
	form.Outcome.Notes = append(wordtext.Notes(v.Texts, guesses[:min(len(guesses), maxNotes)]), listNotes(v, list)...)
	if slices.ContainsFunc(file.Rows, func(row words.Row) bool { return len(row.Also) > 0 }) {
		form.Outcome.Notes = append(form.Outcome.Notes, v.Texts.T("editor.noOtherNames"))
	}
	return form, plan, err == nil && (lists.Edited(v) || v.R.FormValue("seen") == form.Seen() || len(file.Rows) == 0)
}

// refuse shows an error above the form's notes.
func (f *lessonForm) refuse(v *site.Visit, err error) {
	refused := v.OutcomeOf(err)
	f.Outcome.Status, f.Outcome.Lines = refused.Status, refused.Lines
}

// offerLists lets the editor start from the current list of any class that a visitor teaches.
func (a *Area) offerLists(v *site.Visit) (sources []lists.Source, err error) {
	taught, err := a.school.Taught(v.Visitor)
	for _, c := range taught {
		name := c.Title
		if c.Lesson != c.Title {
			name += " · " + c.Lesson
		}
		if c.Words > 0 {
			sources = append(sources, lists.Source{Group: v.Texts.T("editor.from.classes"), Name: name, Words: c.Words, Path: "/api/classes/" + c.Code + "/list"})
		}
	}
	return sources, err
}

func listPath(code string, id int64) string {
	return fmt.Sprintf("/api/classes/%s/lessons/%d/list", code, id)
}

func sendList(v *site.Visit, _ class.Class, l class.Lesson) error {
	return lists.SendList(v, l.Title, entriesOf(l.Words))
}

func entriesOf(list []lesson.Word) (entries []words.Entry) {
	for _, word := range list {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	return entries
}

// listText is in the form that the page asks for, so that a line added to it reads like the rest.
func listText(v *site.Visit, list []lesson.Word) string {
	return wordfile.Lines(words.NewCategory(listName, entriesOf(list)), "; ", string(v.Texts.Lang))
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

func listNotes(v *site.Visit, list lesson.List) []string {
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
