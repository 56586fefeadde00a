//go:build !js || workbooks

package wordfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"suavez/internal/words"
)

var (
	numeral      = pattern(`^[^\d.,]*(?:0|[1-9]\d*(?:,\d{3})*)(?:\.\d+)?(?:E[-+]\d+)?[^\d.,]*$`)
	decimalComma = strings.NewReplacer(".", ",", ",", ".")
)

// readSheets gives the draft a table for each sheet that shows.
func (in *reader) readSheets(data []byte) (err error) {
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

// writeWorkbook names the sheet after the category or, where Excel forbids that name, adds a column.
func writeWorkbook(w io.Writer, category *words.Category, lang string) error {
	book := excelize.NewFile()
	defer book.Close()
	named := !unnamedSheet().MatchString(words.Key(category.Name)) && book.SetSheetName(book.GetSheetName(0), category.Name) == nil
	sheet, err := book.NewStreamWriter(book.GetSheetName(0))
	if err != nil {
		return err
	}
	rows := grid(category, lang, !named)
	if err := sheet.SetColWidth(1, len(rows[0]), 32); err != nil {
		return err
	}
	for i, cells := range rows {
		values := each(cells, func(cell string) any { return either[any](cell != "", cell, nil) })
		if err := sheet.SetRow(fmt.Sprint("A", i+1), values); err != nil {
			return err
		}
	}
	if err := sheet.Flush(); err != nil {
		return err
	}
	return book.Write(w)
}

// DoWorkbookJob is the whole of the program that a lean build leaves workbooks to.
func DoWorkbookJob(encoded []byte) []byte {
	var job workbookJob
	var result workbookResult
	err := json.Unmarshal(encoded, &job)
	if err == nil && job.Write {
		var file bytes.Buffer
		err = writeWorkbook(&file, words.NewCategory(job.Name, job.Entries), job.Lang)
		result.File = file.Bytes()
	} else if err == nil {
		in := &reader{Options: Options{Lang: job.Lang}, draft: &Draft{}}
		err = in.readSheets(job.File)
		result.Tables, result.Notes = in.draft.Tables, in.draft.Notes
	}
	if err != nil {
		refusal, _ := errors.AsType[*Refusal](err)
		result = workbookResult{Refusal: cmp.Or(refusal, &Refusal{Cause: BadWorkbook})}
	}
	encoded, _ = json.Marshal(result) // plain structs cannot fail
	return encoded
}
