package web

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"suavez/internal/room"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// maxReportLines keeps the report of a huge, bad file a page that opens.
const maxReportLines = 200

// formAfter keeps what was typed, unless it has been stored.
func formAfter(v *visit, done outcome) importForm {
	form := importForm{
		Encodings: wordfile.Encodings(), MaxBytes: wordfile.MaxBytes,
		TooBig: wordtext.Error(v.texts, &wordfile.Refusal{Cause: wordfile.TooBig}),
	}
	if done.Status != http.StatusCreated {
		form.Name, form.Text = v.r.PostForm.Get("name"), v.r.PostForm.Get("text")
	}
	return form
}

func (s *Server) importLists(v *visit) error { return s.showLists(v, s.importUpload(v)) }

func (s *Server) importUpload(v *visit) outcome {
	file, err := s.readUpload(v, "")
	if err != nil {
		done := s.outcomeOf(v, err)
		if refusal, ok := errors.AsType[*wordfile.Refusal](err); ok && refusal.Cause == wordfile.NeedsCategory {
			done.Lines = append(done.Lines, v.texts.T("site.import.nameIt"))
		}
		return done
	}
	report, err := s.library(v).Import(file.Batch, v.r.FormValue("action") == "check")
	if err != nil {
		return s.outcomeOf(v, err)
	}
	done := outcome{Status: http.StatusCreated, Lines: wordtext.Gains(v.texts, report), Notes: wordtext.Notes(v.texts, file.Notes)}
	done.Lines = done.Lines[:min(len(done.Lines), maxReportLines)]
	done.Notes = done.Notes[:min(len(done.Notes), maxReportLines)]
	done.SkippedTitle = v.texts.N("words.report.skipped", len(report.Skipped))
	done.Skipped = skipLines(v, report.Skipped, maxReportLines)
	switch {
	case len(report.Categories) == 0:
		done.Status = http.StatusBadRequest
	case report.DryRun:
		done.Status, done.Lines = http.StatusOK, slices.Insert(done.Lines, 0, v.texts.T("words.report.dry-run"))
	}
	return done
}

// skipLines explains the first few lines that were left out, and counts the rest.
func skipLines(v *visit, skipped []words.Skip, few int) (lines []string) {
	for _, skip := range skipped[:min(len(skipped), few)] {
		lines = append(lines, wordtext.Skip(v.texts, skip))
	}
	if more := len(skipped) - few; more > 0 {
		lines = append(lines, v.texts.N("site.moreSkipped", more))
	}
	return lines
}

func (s *Server) changeList(v *visit) error {
	category, err := s.findList(v)
	if err != nil {
		return err
	}
	if strings.HasPrefix(v.r.Header.Get("Content-Type"), "multipart/") {
		return s.showList(v, s.importUpload(v))
	}
	library, word := s.library(v), v.r.FormValue("word")
	var told []string
	switch v.r.FormValue("action") {
	case "remove":
		var removed []words.Removal
		if removed, err = library.Remove(category.ID, word); err == nil {
			told = append(told, wordtext.Removal(v.texts, removed[0]))
		}
	case "unhide":
		_, err = library.Unhide(category.ID, word)
		told = append(told, v.texts.T("site.list.back", "word", word))
	case "rename":
		var id string
		if id, err = library.Rename(category.ID, v.r.FormValue("title")); err == nil {
			return v.redirect("/palavras/" + url.PathEscape(id))
		}
	case "delete":
		if err = library.Delete(category.ID); err == nil {
			return v.redirect("/palavras")
		}
	default:
		err = room.ErrBadCommand
	}
	return s.showList(v, s.outcomeOf(v, err, told...))
}

type wordData struct {
	List *words.Category
	words.Entry
	// Typed is another name that was refused.
	Typed   string
	Outcome outcome
}

func (s *Server) wordPage(v *visit) error { return s.showWord(v, nothingDone) }

func (s *Server) showWord(v *visit, done outcome) error {
	category, err := s.findList(v)
	if err != nil {
		return err
	}
	word := v.r.FormValue("palavra")
	at := slices.IndexFunc(category.Entries(), func(entry words.Entry) bool { return entry.Word == word })
	if at < 0 {
		return &words.Problem{Reason: words.NoSuchWord, Text: word}
	}
	data := wordData{List: category, Entry: category.Entries()[at], Outcome: done}
	if done.Failed() {
		data.Hint, data.Typed = v.r.FormValue("hint"), v.r.FormValue("also")
	}
	return v.render(done.Status, "word", data)
}

func (s *Server) changeWord(v *visit) error {
	library, list, word := s.library(v), v.r.PathValue("list"), v.r.FormValue("palavra")
	_, err := library.SetHint(list, word, v.r.FormValue("hint"))
	if also := v.r.FormValue("also"); err == nil && strings.TrimSpace(also) != "" {
		_, err = library.AddNames(list, word, also)
	}
	return s.showWord(v, s.outcomeOf(v, err, v.texts.T("site.word.saved")))
}
