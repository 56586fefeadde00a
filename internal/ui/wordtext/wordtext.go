// Package wordtext puts into sentences what happens when words are edited or imported, for every
// front end. Its sentences are plain text, safe for a terminal. It does no I/O.
package wordtext

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// Error explains a refused word, edit or file, or else gives the cause of a failure.
func Error(texts *i18n.Texts, err error) string {
	if problem, ok := errors.AsType[*words.Problem](err); ok {
		return Problem(texts, *problem)
	}
	if refusal, ok := errors.AsType[*wordfile.Refusal](err); ok {
		return texts.T("words.refusal."+string(refusal.Cause),
			"text", Excerpt(refusal.Text), "number", refusal.Number,
			"megabytes", wordfile.MaxBytes>>20, "thousands", wordfile.MaxWords/1000, "columns", wordfile.MaxCells/wordfile.MaxWords,
			"encodings", strings.Join(wordfile.Encodings(), ", "))
	}
	return texts.T("words.failed", "cause", Printable(err.Error()))
}

// Problem explains why a word, a name or an edit was refused.
func Problem(texts *i18n.Texts, problem words.Problem) string {
	if problem.Reason == words.Empty && strings.TrimSpace(problem.Text) != "" {
		return texts.T("words.no-word", "text", Excerpt(problem.Text))
	}
	return texts.T("words.problem."+string(problem.Reason),
		"text", Excerpt(problem.Text), "most", words.MaxLength, "mostHint", words.MaxHintLength)
}

// Skip explains a line that an import left out, or a word that Add refused.
func Skip(texts *i18n.Texts, skip words.Skip) string {
	return located(texts, skip.Origin, Problem(texts, skip.Problem))
}

func located(texts *i18n.Texts, origin words.Origin, sentence string) string {
	key := "words.at.line"
	switch {
	case origin.Line == 0 && origin.Sheet == "":
		return sentence
	case origin.Line == 0:
		key = "words.at.whole-sheet"
	case origin.Sheet != "":
		key = "words.at.sheet"
	}
	line := strconv.Itoa(origin.Line)
	if origin.Column > 0 {
		line = texts.T("words.at.cell", "line", line, "column", origin.Column)
	}
	return texts.T(key, "sheet", Excerpt(origin.Sheet), "line", line, "sentence", sentence)
}

// Warnings tells of each spelling that gave way to another, and each hint that will not be shown.
func Warnings(texts *i18n.Texts, report *words.Report) (lines []string) {
	for _, tally := range report.Categories {
		for _, had := range tally.Had {
			if had.Dropped {
				lines = append(lines, located(texts, had.Origin, Repeat(texts, had)))
			}
		}
	}
	for _, spoiler := range report.Spoilers {
		lines = append(lines, Skip(texts, spoiler))
	}
	return lines
}

// Repeat tells of a word that its list had already.
func Repeat(texts *i18n.Texts, had words.Had) string {
	if had.Dropped {
		return texts.T("words.report.dropped", "text", had.Text, "word", had.Word)
	}
	return texts.T("words.report.repeat", "text", had.Text)
}

// Spoiler tells that an entry's hint will not be shown, or is empty if it will.
func Spoiler(texts *i18n.Texts, entry words.Entry) string {
	if !words.Spoils(entry.Hint, entry.Word) {
		return ""
	}
	return Problem(texts, words.Problem{Reason: words.Spoiler, Text: entry.Hint})
}

// Report tells what each category gained and already had, then every line that was skipped.
func Report(texts *i18n.Texts, report *words.Report) []string {
	lines := append(Gains(texts, report), Warnings(texts, report)...)
	if len(report.Skipped) > 0 {
		lines = append(lines, texts.N("words.report.skipped", len(report.Skipped)))
	}
	for _, skip := range report.Skipped {
		lines = append(lines, "  "+Skip(texts, skip))
	}
	if report.DryRun {
		lines = append(lines, texts.T("words.report.dry-run"))
	}
	return lines
}

// Gains is the part of Report that tells what each category gained and already had.
func Gains(texts *i18n.Texts, report *words.Report) (lines []string) {
	for _, tally := range report.Categories {
		title := narrate.Category(texts, tally.Name)
		name := title
		if tally.Created {
			name = texts.T("words.report.new", "category", name)
		}
		if len(tally.Added) > 0 {
			lines = append(lines, texts.N("words.report.added", len(tally.Added), "category", name, "words", some(texts, tally.Added)))
		}
		var had, enriched []string
		for _, word := range tally.Had {
			if word.Enriched {
				enriched = append(enriched, word.Word)
			}
			if word.Text != word.Word && words.Key(word.Text) != words.Key(word.Word) {
				word.Word = word.Text + " = " + word.Word
			}
			if !word.Dropped {
				had = append(had, word.Word)
			}
		}
		if len(had) > 0 {
			lines = append(lines, texts.N("words.report.had", len(had), "category", title, "words", some(texts, had)))
		}
		if len(enriched) > 0 {
			lines = append(lines, texts.N("words.report.enriched", len(enriched), "category", title, "words", some(texts, enriched)))
		}
	}
	return lines
}

// named is how many words of a long list a sentence names.
const named = 8

func some(texts *i18n.Texts, list []string) string {
	if len(list) > named+1 {
		list = append(list[:named:named], texts.T("words.report.more", "n", len(list)-named))
	}
	return texts.List(list)
}

// Note tells something that was guessed about a file.
func Note(texts *i18n.Texts, note wordfile.Note) string {
	key, values := "words.note."+string(note.Guess), []any{"text", Excerpt(note.Text), "as", note.As, "column", note.Column, "other", note.Other}
	if note.Guess == wordfile.LeftColumn {
		return located(texts, words.Origin{Sheet: note.Sheet}, texts.N(key, note.Count, append(values, "line", note.Line)...))
	}
	return located(texts, words.Origin{Sheet: note.Sheet, Line: note.Line}, texts.T(key, values...))
}

// Notes is Note for each.
func Notes(texts *i18n.Texts, notes []wordfile.Note) []string {
	lines := make([]string, len(notes))
	for i, note := range notes {
		lines[i] = Note(texts, note)
	}
	return lines
}

// Unseen leaves out the notes that tell what a table shows by itself.
func Unseen(notes []wordfile.Note) []wordfile.Note {
	shown := []wordfile.Guess{
		wordfile.TookHeader, wordfile.TookLoneHeader, wordfile.TookHeading, wordfile.TookWordColumn, wordfile.TookCategoryColumn,
		wordfile.TookEveryCell, wordfile.TookColumns, wordfile.SplitLastPair,
	}
	return slices.DeleteFunc(slices.Clone(notes), func(note wordfile.Note) bool { return slices.Contains(shown, note.Guess) })
}

// Removal tells what removing a word did.
func Removal(texts *i18n.Texts, removal words.Removal) string {
	return texts.T("words.removed."+string(removal.Fate), "word", removal.Word, "text", Excerpt(removal.Text))
}

// Entry writes "Tangerina = Mexerica | hint".
func Entry(entry words.Entry) string {
	names := strings.Join(entry.Names(), " = ")
	if entry.Hint == "" {
		return names
	}
	return names + " | " + entry.Hint
}

// Printable returns text that was never checked, with a sign in place of each control character.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return '·'
		}
		return r
	}, text)
}

// Excerpt is Printable, cut to the length of a word.
func Excerpt(text string) string {
	count := 0
	for i := range text {
		if count++; count > words.MaxLength {
			return Printable(text[:i]) + "…"
		}
	}
	return Printable(text)
}
