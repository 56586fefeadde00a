package lists

import (
	"errors"
	"net/http"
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

// formAfter keeps what was typed, unless it has been stored.
func formAfter(v *site.Visit, done site.Outcome) importForm {
	form := importForm{
		Encodings: wordfile.Encodings(), MaxBytes: wordfile.MaxBytes,
		TooBig: wordtext.Error(v.Texts, &wordfile.Refusal{Cause: wordfile.TooBig}),
	}
	if done.Status != http.StatusCreated {
		form.Name, form.Text = v.R.PostForm.Get("name"), v.R.PostForm.Get("text")
	}
	return form
}

func (a *Area) importLists(v *site.Visit) error { return a.showLists(v, a.importUpload(v)) }

func (a *Area) importUpload(v *site.Visit) site.Outcome {
	file, err := a.ReadUpload(v, "")
	if err != nil {
		done := v.OutcomeOf(err)
		if refusal, ok := errors.AsType[*wordfile.Refusal](err); ok && refusal.Cause == wordfile.NeedsCategory {
			done.Lines = append(done.Lines, v.Texts.T("site.import.nameIt"))
		}
		return done
	}
	report, err := a.library(v).Import(file.Batch, v.R.FormValue("action") == "check")
	if err != nil {
		return v.OutcomeOf(err)
	}
	done := site.Outcome{Status: http.StatusCreated, Lines: wordtext.Gains(v.Texts, report), Notes: wordtext.Notes(v.Texts, file.Notes)}
	done.Lines = done.Lines[:min(len(done.Lines), maxReportLines)]
	done.Notes = done.Notes[:min(len(done.Notes), maxReportLines)]
	done.SkippedTitle = v.Texts.N("words.report.skipped", len(report.Skipped))
	done.Skipped = SkipLines(v, report.Skipped, maxReportLines)
	switch {
	case len(report.Categories) == 0:
		done.Status = http.StatusBadRequest
	case report.DryRun:
		done.Status, done.Lines = http.StatusOK, slices.Insert(done.Lines, 0, v.Texts.T("words.report.dry-run"))
	}
	return done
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
	if strings.HasPrefix(v.R.Header.Get("Content-Type"), "multipart/") {
		return a.showList(v, a.importUpload(v))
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
			return v.Redirect("/palavras/" + url.PathEscape(id))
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

type wordData struct {
	List *words.Category
	words.Entry
	// Typed is another name that was refused.
	Typed   string
	Outcome site.Outcome
}

func (a *Area) wordPage(v *site.Visit) error { return a.showWord(v, site.NothingDone) }

func (a *Area) showWord(v *site.Visit, done site.Outcome) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	word := v.R.FormValue("palavra")
	at := slices.IndexFunc(category.Entries(), func(entry words.Entry) bool { return entry.Word == word })
	if at < 0 {
		return &words.Problem{Reason: words.NoSuchWord, Text: word}
	}
	data := wordData{List: category, Entry: category.Entries()[at], Outcome: done}
	if done.Failed() {
		data.Hint, data.Typed = v.R.FormValue("hint"), v.R.FormValue("also")
	}
	return v.Render(done.Status, "word", data)
}

func (a *Area) changeWord(v *site.Visit) error {
	library, list, word := a.library(v), v.R.PathValue("list"), v.R.FormValue("palavra")
	_, err := library.SetHint(list, word, v.R.FormValue("hint"))
	if also := v.R.FormValue("also"); err == nil && strings.TrimSpace(also) != "" {
		_, err = library.AddNames(list, word, also)
	}
	return a.showWord(v, v.OutcomeOf(err, v.Texts.T("site.word.saved")))
}
