// Package lessons has what a class's pages and the app's homework share: the form that makes a
// lesson, the teacher's rulings, and the report as a file. It has no routes, and knows no storage.
package lessons

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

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

// MaxNotes bounds the notes of each kind on what was read.
const MaxNotes = 20

// Form is the part "lesson-fields": a title, a list and an activity.
type Form struct {
	Plan lesson.Plan
	// Text is the list as she may edit it, and Column the one that she says has its words.
	Text, Column string
	// From is the path of a list that the editor starts from.
	From    string
	Outcome site.Outcome
}

// Editor is the data of the part "list-editor".
func (f Form) Editor() lists.Editor {
	return lists.Editor{Text: f.Text, From: f.From, One: listName, Plain: true, Most: lesson.MaxWords}
}

// Seen names the words that she has been shown.
func (f Form) Seen() string { return site.Digest(fmt.Sprintf("%q", f.Plan.Words)) }

// ReadForm returns the form as it is to be shown again, and whether its plan is sound and she has
// seen its words. The plan takes the title that untitled gives if she typed none, and pupils need none.
func ReadForm(v *site.Visit, uploads *lists.Area, untitled func() string) (form Form, plan lesson.Plan, ready bool) {
	file, err := uploads.ReadUpload(v, listName)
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
	if plan.Words = list.Words; plan.Title == "" && plan.TitleIsTopic() {
		wrong = cmp.Or(wrong, error(lesson.ErrTopic))
	}
	plan.Title = cmp.Or(plan.Title, untitled())
	_, err = plan.Check()
	if err = cmp.Or(wrong, err); err == nil && lists.Edited(v) {
		err = unplayable(file)
	}
	if len(list.Words) <= lesson.MaxWords {
		form.Plan.Words = list.Words
		if lists.FromFile(v) {
			form.Text, form.Column = ListText(v, list.Words), "" // a page cannot choose the file again
		}
	}
	form.Outcome = v.OutcomeOf(err, v.Texts.N("class.read", len(list.Words)))
	guesses := slices.DeleteFunc(file.Notes, isAsSuggested)
	form.Outcome.Notes = append(wordtext.Notes(v.Texts, guesses[:min(len(guesses), MaxNotes)]), ListNotes(v, list)...)
	if slices.ContainsFunc(file.Rows, func(row words.Row) bool { return len(row.Also) > 0 }) {
		form.Outcome.Notes = append(form.Outcome.Notes, v.Texts.T("editor.noOtherNames"))
	}
	return form, plan, err == nil && (lists.Edited(v) || v.R.FormValue("seen") == form.Seen() || len(file.Rows) == 0)
}

// Refuse shows an error above the form's notes.
func (f *Form) Refuse(v *site.Visit, err error) {
	refused := v.OutcomeOf(err)
	f.Outcome.Status, f.Outcome.Lines = refused.Status, refused.Lines
}

// Entries returns a lesson's words as a category has them.
func Entries(list []lesson.Word) (entries []words.Entry) {
	for _, word := range list {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	return entries
}

// ListText is in the form that the page asks for, so that a line added to it reads like the rest.
func ListText(v *site.Visit, list []lesson.Word) string {
	return wordfile.Lines(words.NewCategory(listName, Entries(list)), "; ", string(v.Texts.Lang))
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

// ListNotes tells what a list left out.
func ListNotes(v *site.Visit, list lesson.List) []string {
	notes := lists.SkipLines(v, list.Skipped, MaxNotes)
	some := func(all []string) string { return v.Texts.List(all[:min(len(all), MaxNotes)]) }
	if len(list.Repeated) > 0 {
		notes = append(notes, v.Texts.N("class.repeated", len(list.Repeated), "words", some(list.Repeated)))
	}
	if len(list.Spoiled) > 0 {
		notes = append(notes, v.Texts.T("class.spoiled", "words", some(list.Spoiled)))
	}
	return notes
}
