// Package wordfile reads word lists as people keep them, and writes them. A reader turns a file
// into tables of cells, a proposal gives their columns and rows a role, which anyone may change,
// and applying the roles gives words. It stores nothing, and leaves judging words to package words.
package wordfile

import (
	"bytes"
	"io"
	"path"
	"strings"

	"suavez/internal/words"
)

// The limits of a file. MaxBytes also holds for a workbook once unpacked, and for its text once
// every cell has its own copy. MaxCells counts the empty cells before a filled one.
const (
	MaxBytes = 20 << 20
	MaxWords = 200_000
	MaxCells = 16 * MaxWords
	// MaxNames is of other names, in all.
	MaxNames      = MaxWords
	MaxNamesOfOne = 100
	MaxCategories = 2000
	// MaxRows stops a reader before the words can be counted.
	MaxRows = 2 * MaxWords
)

// Options overrule the proposal, and settle what a file leaves open. All may be left empty.
type Options struct {
	Name     string       // the file's name, which may be that of a category
	Category string       // for the words to which the file gives none
	OneList  bool         // every word goes to Category
	Roles    map[int]Role // by column, counted from 1
	Header   int          // the header's line, or -1 if there is none
	ByColumn bool         // each column is a category, named in its first row
	Typed    bool         // into a form that asks for "word; hint"
	Encoding string
	Lang     string         // of the Excel whose dates a workbook is shown in
	Catalog  *words.Catalog // helps to tell categories from words
}

// Read applies the proposal as it is. Its errors are those of Open and Apply.
func Read(r io.Reader, options Options) (*File, error) {
	draft, err := Open(r, options)
	if err != nil {
		return nil, err
	}
	return draft.Apply()
}

// Open reads a file and proposes its roles. Its error is a *Refusal, or r's own.
func Open(r io.Reader, options Options) (*Draft, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	defer words.Sparingly(len(data) > 100<<10)()
	in := &reader{Options: options, draft: &Draft{Category: options.Category, OneList: options.OneList}}
	var names []words.Entry
	if options.Catalog != nil {
		for _, category := range options.Catalog.All() {
			names = append(names, words.Entry{Word: category.Name, Also: []string{category.ID}})
		}
	}
	in.categories = words.NewCategory("", names)
	if err := in.read(data); err != nil {
		return nil, err
	}
	for _, t := range in.draft.Tables {
		if err := in.propose(t); err != nil {
			return nil, err
		}
	}
	name := path.Base(strings.ReplaceAll(in.Name, `\`, "/"))
	if name = strings.TrimSuffix(name, path.Ext(name)); in.Category == "" && in.isCategory(name) && !in.draft.namesCategories() {
		in.draft.Category = name
		in.note(Note{Guess: TookName, Text: name})
	}
	return in.draft, in.count(0, 0)
}

// Cells reads a file's tables and proposes nothing, for a list that is not of words. Its errors are those of Open.
func Cells(r io.Reader) (*Draft, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	// With a role given, no sheet is taken for a cover.
	in := &reader{Options: Options{Roles: map[int]Role{1: Unused}}, draft: &Draft{}, categories: words.NewCategory("", nil)}
	return in.draft, in.read(data)
}

type reader struct {
	Options
	draft       *Draft
	categories  *words.Category // has the name of each as a word
	rows, cells int
}

// isCategory reports whether a category has this name, and not just its plural.
func (in *reader) isCategory(name string) bool {
	if len(name) > 4*words.MaxLength {
		return false
	}
	entry, ok := in.categories.Judge(name)
	return ok && (words.Key(name) == words.Key(entry.Word) || words.Key(name) == words.Key(entry.Also[0]))
}

// count adds to what has been read, and refuses a file once it is past a limit.
func (in *reader) count(rows, cells int) error {
	switch in.rows, in.cells = in.rows+rows, in.cells+cells; {
	case in.rows > MaxRows:
		return &Refusal{Cause: TooManyWords}
	case in.cells > MaxCells:
		return &Refusal{Cause: TooManyCells}
	}
	return nil
}

// add gives a table a row, unless it is empty.
func (in *reader) add(t *Table, r Row) error {
	end := 0
	for i := range r.Cells {
		if r.Cells[i] = trim(r.Cells[i]); r.Cells[i] != "" {
			end = i + 1
		}
	}
	if end == 0 {
		t.gap = true
		return nil
	}
	if len(t.Rows) == 0 {
		in.draft.Tables = append(in.draft.Tables, t)
	}
	r.Cells, r.afterGap, t.gap = r.Cells[:end], t.gap, false
	t.Rows = append(t.Rows, &r)
	return in.count(1, len(r.Cells))
}

func (in *reader) note(note Note) { in.draft.Notes = append(in.draft.Notes, note) }

var zipMark = []byte("PK\x03\x04")

// signatures are how documents that are no lists begin.
var signatures = map[string]string{"%PDF-": "PDF", `{\rtf`: "RTF", "\xD0\xCF\x11\xE0": "xls/doc", "<?xml": "XML"}

// read goes by the content, since a file's extension is often wrong.
func (in *reader) read(data []byte) error {
	if len(data) > MaxBytes {
		return &Refusal{Cause: TooBig}
	}
	if bytes.HasPrefix(data, zipMark) {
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
	if code := blankLines(blankLines(text, "//"), "#"); jsonStart().MatchString(code[:min(len(code), sampleBytes)]) {
		return in.readJSON(code)
	}
	return in.readText(text)
}
