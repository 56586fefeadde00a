package wordfile

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"suavez/internal/words"
)

var (
	// unnamedSheet matches the names that say nothing of a sheet's words.
	unnamedSheet = pattern(`^(?:planilha|plan|folha|pagina|sheet|hoja|tabela|table|dados|data|lista|palavras|words|)\d*$`)
	numeral      = pattern(`^[^\d.,]*(?:0|[1-9]\d*(?:,\d{3})*)(?:\.\d+)?(?:E[-+]\d+)?[^\d.,]*$`)
	decimalComma = strings.NewReplacer(".", ",", ",", ".")
)

func (in *reader) readWorkbook(data []byte) (err error) {
	defer func() {
		// The library trusts the indexes in a workbook, and a damaged one can make it panic.
		if recover() != nil {
			err = &Refusal{Cause: BadWorkbook}
		}
	}()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return &Refusal{Cause: BadWorkbook}
	}
	surveyed, err := survey(archive)
	if err != nil {
		return err
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes,
		ShortDatePattern: either(in.Lang == "en", "mm/dd/yyyy", "dd/mm/yyyy"),
	})
	if err != nil || book.SheetCount == 0 {
		return &Refusal{Cause: BadWorkbook}
	}
	defer book.Close()
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			in.note(Note{Guess: HiddenSheet, Text: name})
		} else if err := in.readSheet(book, name, surveyed); err != nil {
			return err
		}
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

func isNumeral(cell string) bool {
	return strings.ContainsAny(cell, ".,") && numeral().MatchString(cell)
}

// readSheet reads cells as they are shown. The library writes every number as in English, and
// does not say which cells are numbers: those that are not among the book's texts. A heading that
// is merged over some of its row's columns is repeated in each.
func (in *reader) readSheet(book *excelize.File, name string, surveyed *surveyor) error {
	rows, err := book.Rows(name)
	if err != nil {
		return nil // a chart
	}
	defer rows.Close()
	for t, line := (&Table{Sheet: name}), 1; rows.Next(); line++ {
		r := Row{Line: line, Kind: either(rows.GetRowOpts().Hidden, Hidden, "")}
		if r.Cells, err = rows.Columns(); err != nil {
			return &Refusal{Cause: BadWorkbook}
		}
		for i, cell := range r.Cells {
			if in.Lang != "en" && isNumeral(cell) && !surveyed.numerals[cell] {
				r.Cells[i] = decimalComma.Replace(cell)
			}
		}
		if len(t.Rows) < titleRows && len(r.filled()) > 1 && !slices.ContainsFunc(t.Rows, (*Row).isLong) {
			for _, span := range surveyed.merges[sheetLine{surveyed.ids[surveyed.sheets[name]], line}] {
				for i := span[0] + 1; i <= min(span[1], widest); i++ {
					in.set(&r, i, r.Cell(span[0]))
				}
			}
		}
		if err := in.add(t, r); err != nil {
			return err
		}
	}
	if rows.Error() != nil {
		return &Refusal{Cause: BadWorkbook}
	}
	return nil
}
