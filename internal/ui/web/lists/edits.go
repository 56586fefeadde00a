package lists

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// maxReportLines keeps the report of a huge, bad file a page that opens.
const maxReportLines = 200

// Editor is the Data of the template "list-editor".
type Editor struct {
	// Text is what was pasted and not stored, and From the path of a list to open.
	Text, From string
	// One, if set, is the list that takes every word. Plain leaves out other names too.
	One   string
	Plain bool
	// Most is the limit on words, if it is below a file's.
	Most int
}

// formAfter keeps what was typed, unless it has been stored.
func formAfter(v *site.Visit, done site.Outcome) importForm {
	if done.Status == site.Created {
		return importForm{}
	}
	return importForm{Name: v.R.PostFormValue("name"), Editor: Editor{Text: v.R.PostFormValue("text")}}
}

func (a *Area) importLists(v *site.Visit) error { return a.showLists(v, a.importUpload(v, "")) }

// importUpload adds a form's words: to one category, if it is given.
func (a *Area) importUpload(v *site.Visit, category string) site.Outcome {
	file, err := a.ReadUpload(v, category)
	if err != nil {
		done := v.OutcomeOf(err)
		if needsName(err) {
			done.Lines = append(done.Lines, v.Texts.T("editor.nameIt"))
		}
		return done
	}
	report, err := a.library(v).Import(file.Batch, v.R.FormValue("action") == "check")
	if err != nil {
		return v.OutcomeOf(err)
	}
	return outcomeOf(v, file, report)
}

func needsName(err error) bool {
	refusal, ok := errors.AsType[*wordfile.Refusal](err)
	return ok && refusal.Cause == wordfile.NeedsCategory
}

// notesOn tells what was guessed of a file, but for what the editor has shown, and what its words lost.
func notesOn(v *site.Visit, file *wordfile.File, report *words.Report, few int) []string {
	notes := file.Notes
	if Edited(v) {
		notes = wordtext.Unseen(notes)
	}
	warnings := wordtext.Warnings(v.Texts, report)
	return append(wordtext.Notes(v.Texts, notes[:min(len(notes), few)]), warnings[:min(len(warnings), few)]...)
}

func outcomeOf(v *site.Visit, file *wordfile.File, report *words.Report) site.Outcome {
	done := site.Outcome{Status: site.Created, Lines: wordtext.Gains(v.Texts, report), Notes: notesOn(v, file, report, maxReportLines)}
	done.Lines = done.Lines[:min(len(done.Lines), maxReportLines)]
	done.SkippedTitle = v.Texts.N("words.report.skipped", len(report.Skipped))
	done.Skipped = SkipLines(v, report.Skipped, maxReportLines)
	switch {
	case len(report.Categories) == 0:
		done.Status = site.BadRequest
	case report.DryRun:
		done.Status, done.Lines = site.OK, slices.Insert(done.Lines, 0, v.Texts.T("words.report.dry-run"))
	}
	return done
}

// tableData is the Data of the page that edits the whole of a list.
type tableData struct {
	List    *words.Category
	Editor  Editor
	Outcome site.Outcome
}

func (a *Area) tablePage(v *site.Visit) error { return a.showTable(v, site.NothingDone) }

func (a *Area) showTable(v *site.Visit, done site.Outcome) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	if category.BuiltIn {
		return &words.Problem{Reason: words.FixedCategory, Text: category.Name}
	}
	return v.Render(done.Status, "list-table", tableData{category, Editor{One: category.Name, From: "/api/lists/" + url.PathEscape(category.ID)}, done})
}

func (a *Area) replaceList(v *site.Visit) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	var report *words.Report
	file, err := a.ReadUpload(v, category.Name)
	if err == nil {
		report, err = a.library(v).Replace(category.ID, file.Batch)
	}
	if err != nil {
		return a.showTable(v, v.OutcomeOf(err))
	}
	done := outcomeOf(v, file, report)
	if done.Failed() {
		return a.showTable(v, done)
	}
	added, _ := report.Totals()
	done.Lines = []string{v.Texts.N("editor.saved", added, "name", category.Name)}
	return a.showList(v, done)
}

// SkipLines explains the first few lines that were left out, and counts the rest.
func SkipLines(v *site.Visit, skipped []words.Skip, few int) (lines []string) {
	for _, skip := range skipped[:min(len(skipped), few)] {
		lines = append(lines, wordtext.Skip(v.Texts, skip))
	}
	if more := len(skipped) - few; more > 0 {
		lines = append(lines, v.Texts.N("site.moreSkipped", more))
	}
	return lines
}

func (a *Area) changeList(v *site.Visit) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	if strings.HasPrefix(v.R.Header("Content-Type"), "multipart/") {
		return a.showList(v, a.importUpload(v, category.Name))
	}
	library, word := a.library(v), v.R.FormValue("word")
	var told []string
	switch v.R.FormValue("action") {
	case "remove":
		var removed []words.Removal
		if removed, err = library.Remove(category.ID, word); err == nil {
			told = append(told, wordtext.Removal(v.Texts, removed[0]))
		}
	case "unhide":
		_, err = library.Unhide(category.ID, word)
		told = append(told, v.Texts.T("site.list.back", "word", word))
	case "rename":
		var id string
		if id, err = library.Rename(category.ID, v.R.FormValue("title")); err == nil {
			return v.Redirect(Path(id))
		}
	case "delete":
		if err = library.Delete(category.ID); err == nil {
			return v.Redirect("/palavras")
		}
	default:
		err = room.ErrBadCommand
	}
	return a.showList(v, v.OutcomeOf(err, told...))
}

// Path is that of a category's page.
func Path(id string) string { return "/palavras/" + url.PathEscape(id) }
