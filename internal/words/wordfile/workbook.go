package wordfile

import (
	"encoding/json"
	"errors"
	"io"
	"slices"

	"suavez/internal/words"
)

// unnamedSheet matches the names that say nothing of a sheet's words.
var unnamedSheet = pattern(`^(?:planilha|plan|folha|pagina|sheet|hoja|tabela|table|dados|data|lista|palavras|words|)\d*$`)

func (in *reader) readWorkbook(data []byte) error {
	if err := in.readSheets(data); err != nil {
		return err
	}
	hasHeader := func(t *Table) bool { return findHeader(t.Rows) >= 0 }
	anyHeader := slices.ContainsFunc(in.draft.Tables, hasHeader)
	in.draft.Tables = slices.DeleteFunc(in.draft.Tables, func(t *Table) bool {
		// Beside a proper table, a sheet that starts with a sentence is a cover or a page of notes.
		isCover := anyHeader && !hasHeader(t) && !in.isCategory(t.Sheet) && isPhrase(t.join(t.Rows[0].Cells)) && len(in.Roles) == 0
		if isCover {
			in.note(Note{Guess: LeftSheet, Text: t.Sheet})
		}
		return isCover
	})
	for _, t := range in.draft.Tables {
		if !unnamedSheet().MatchString(words.Key(t.Sheet)) && (len(in.draft.Tables) > 1 || in.Category == "") && !in.OneList {
			t.Category = t.Sheet
		}
		if len(in.draft.Tables) == 1 {
			t.Sheet = ""
		}
	}
	return nil
}

// Helper hands a job to the program that has the workbook library, and returns what DoWorkbookJob does.
// The library is larger than all the rest of the app's engine. It fails with errors.ErrUnsupported
// where there can never be such a program.
type Helper func(job []byte) ([]byte, error)

// workbookJob is a File to read or, with Write, a category to write.
type workbookJob struct {
	Lang    string
	File    []byte
	Write   bool
	Name    string
	Entries []words.Entry
}

type workbookResult struct {
	Refusal *Refusal
	Tables  []*Table
	Notes   []Note
	File    []byte
}

func (h Helper) do(job workbookJob) (result workbookResult, err error) {
	encoded, _ := json.Marshal(job) // plain structs cannot fail
	if encoded, err = h(encoded); errors.Is(err, errors.ErrUnsupported) {
		return result, &Refusal{Cause: NoWorkbooks}
	} else if err != nil {
		return result, &Refusal{Cause: NoHelper}
	}
	if err = json.Unmarshal(encoded, &result); result.Refusal != nil {
		return result, result.Refusal
	}
	return result, err
}

func (h Helper) readSheets(in *reader, data []byte) error {
	result, err := h.do(workbookJob{Lang: in.Lang, File: data})
	for _, t := range result.Tables {
		last := 0
		for _, row := range t.Rows {
			row.afterGap, last = row.Line > last+1, row.Line
			in.rows, in.cells = in.rows+1, in.cells+len(row.Cells)
		}
	}
	in.draft.Tables, in.draft.Notes = result.Tables, result.Notes
	return err
}

func (h Helper) write(w io.Writer, category *words.Category, lang string) error {
	result, err := h.do(workbookJob{Lang: lang, Write: true, Name: category.Name, Entries: category.Entries()})
	if err == nil {
		_, err = w.Write(result.File)
	}
	return err
}
