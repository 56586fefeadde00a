// Package wordfile reads word lists as people keep them, in txt, CSV, JSON and xlsx, and writes
// them. It says what it had to guess. It stores nothing, and leaves judging words to package words.
package wordfile

import (
	"bytes"
	"cmp"
	"io"
	"path"
	"slices"
	"strings"

	"suavez/internal/words"
)

// The limits of a file. MaxBytes also holds for a workbook once unpacked.
const (
	MaxBytes = 20 << 20
	MaxWords = 200_000

	// Reading stops at these, before the words can be counted.
	maxLines = 2 * MaxWords
	maxCells = 16 * MaxWords
)

// Options settle what a file leaves open. All may be left empty.
type Options struct {
	Name           string // the file's name, which may be that of a category
	Category       string // for the words to which the file gives none
	WordColumn     int    // counted from 1
	CategoryColumn int
	ByColumn       bool // each column is a category, named in its first row
	Encoding       string
	Catalog        *words.Catalog // helps to tell categories from words
}

// File is what a list holds, and what was guessed to read it.
type File struct {
	words.Batch
	Notes []Note
}

// Read reads a list. Its error is a *Refusal, a *words.Problem with the category, or r's own.
func Read(r io.Reader, options Options) (*File, error) {
	if options.Category != "" {
		if _, err := words.Clean(options.Category); err != nil {
			return nil, err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, &Refusal{Cause: TooBig}
	}
	in := newReader(options)
	if err := in.read(data); err != nil {
		return nil, err
	}
	if err := in.finish(); err != nil {
		return nil, err
	}
	return &in.File, nil
}

type reader struct {
	Options
	File
	categories map[string]bool // by Key
}

func newReader(options Options) *reader {
	in := &reader{Options: options, categories: map[string]bool{}}
	if options.Catalog != nil {
		for _, category := range options.Catalog.All() {
			in.categories[words.Key(category.Name)], in.categories[words.Key(category.ID)] = true, true
		}
	}
	return in
}

func (in *reader) isCategory(name string) bool {
	return len(name) <= 4*words.MaxLength && in.categories[words.Key(name)]
}

// signatures are how documents that are no lists begin.
var signatures = map[string]string{"%PDF-": "PDF", `{\rtf`: "RTF", "\xD0\xCF\x11\xE0": "xls/doc", "<?xml": "XML"}

// read goes by the content, since a file's extension is often wrong.
func (in *reader) read(data []byte) error {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return in.readWorkbook(data)
	}
	for signature, format := range signatures {
		if bytes.HasPrefix(data, []byte(signature)) {
			return &Refusal{Cause: OtherFormat, Text: format}
		}
	}
	text, err := in.decode(data)
	if err != nil {
		return err
	}
	if code := blankLines(blankLines(text, "//"), "#"); looksLikeJSON(code) {
		return in.readJSON(code)
	}
	t, err := split(text)
	if err != nil {
		return err
	}
	return in.readTable(t)
}

// finish gives a category to the words that have none.
func (in *reader) finish() error {
	switch {
	case len(in.Rows) > MaxWords:
		return &Refusal{Cause: TooManyWords}
	case len(in.Rows) == 0 && len(in.Skipped) == 0:
		return &Refusal{Cause: NoWords}
	}
	noneHasOne := len(in.Rows) > 0 && !slices.ContainsFunc(in.Rows, func(row words.Row) bool { return row.Category != "" })
	if noneHasOne && in.Category == "" {
		name := path.Base(strings.ReplaceAll(in.Name, `\`, "/"))
		if name = strings.TrimSuffix(name, path.Ext(name)); !in.isCategory(name) {
			return &Refusal{Cause: NeedsCategory, Notes: in.Notes}
		}
		in.Category = name
		in.note(Note{Guess: TookName, Text: name})
	}
	for i := range in.Rows {
		in.Rows[i].Category = cmp.Or(in.Rows[i].Category, in.Category)
	}
	return nil
}

// entitle gives the rows from start on the category that their list is named after. Unlike a
// category column, a mere title yields to the option.
func (in *reader) entitle(start int, title string) {
	if in.Category != "" {
		return
	}
	for i := start; i < len(in.Rows); i++ {
		in.Rows[i].Category = cmp.Or(in.Rows[i].Category, title)
	}
}

func (in *reader) skip(origin words.Origin, reason words.Reason, text string) {
	in.Skipped = append(in.Skipped, words.Skip{Origin: origin, Problem: words.Problem{Reason: reason, Text: text}})
}

func (in *reader) note(note Note) { in.Notes = append(in.Notes, note) }
