package wordfile

import (
	"archive/zip"
	"bytes"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"suavez/internal/words"
)

// unnamedSheet matches the names that say nothing of a sheet's words.
var unnamedSheet = regexp.MustCompile(`^(?:planilha|plan|folha|pagina|sheet|hoja|tabela|table|dados|data|lista|palavras|words|)\d*$`)

func (in *reader) readWorkbook(data []byte) error {
	if err := checkArchive(data); err != nil {
		return err
	}
	tables, err := sheets(data)
	if err != nil {
		return err
	}
	anyHeader := slices.ContainsFunc(tables, func(t *table) bool { return findHeader(t.rows) >= 0 })
	tables = slices.DeleteFunc(tables, func(t *table) bool {
		// Beside a proper table, a sheet that starts with a sentence is a cover or a page of notes.
		isCover := anyHeader && findHeader(t.rows) < 0 && !in.isCategory(t.sheet) && isPhrase(t.join(t.rows[0].filled()))
		if isCover {
			in.note(Note{Guess: LeftSheet, Text: t.sheet})
		}
		return isCover
	})
	for _, t := range tables {
		name := t.sheet
		if len(tables) == 1 {
			t.sheet = ""
		}
		start := len(in.Rows)
		if err := in.readTable(t); err != nil {
			return err
		}
		if !unnamedSheet.MatchString(words.Key(name)) && (len(tables) > 1 || in.Category == "") {
			in.nameAfterSheet(start, name)
		}
	}
	return nil
}

func (in *reader) nameAfterSheet(start int, name string) {
	named := false
	for i := start; i < len(in.Rows); i++ {
		if in.Rows[i].Category == "" {
			in.Rows[i].Category, named = name, true
		}
	}
	if named {
		in.note(Note{Guess: TookName, Text: name})
	}
}

// checkArchive refuses a workbook past the limits before any XML is parsed. The sizes that an
// archive declares can be trusted, because archive/zip fails on a file that outgrows its own.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return &Refusal{Cause: BadWorkbook}
	}
	var size uint64
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, MaxBytes+1); size > MaxBytes {
			return &Refusal{Cause: TooBig}
		}
		if format, ok := map[string]string{"word/document.xml": "docx", "content.xml": "ods/odt"}[file.Name]; ok {
			return &Refusal{Cause: OtherFormat, Text: format}
		}
	}
	spare := MaxWords
	for _, file := range archive.File {
		if strings.HasPrefix(file.Name, "xl/worksheets/") {
			spare -= max(0, filledRows(file)-titleRows)
		}
	}
	if spare < 0 {
		return &Refusal{Cause: TooManyWords}
	}
	return nil
}

// filledRows passes over a damaged sheet, which fails again when it is read.
func filledRows(sheet *zip.File) (count int) {
	file, err := sheet.Open()
	if err != nil {
		return 0
	}
	defer file.Close()
	xml, _ := io.ReadAll(file)
	for row := range bytes.SplitSeq(xml, []byte("</row>")) {
		count += one(bytes.Contains(row, []byte("</v>")) || bytes.Contains(row, []byte("</is>")))
	}
	return count
}

// sheets returns the visible sheets that have something in them.
func sheets(data []byte) (tables []*table, err error) {
	defer func() {
		// The library trusts the indexes in a workbook, and a damaged one can make it panic.
		if recover() != nil {
			tables, err = nil, &Refusal{Cause: BadWorkbook}
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxBytes, UnzipXMLSizeLimit: MaxBytes})
	if err != nil || book.SheetCount == 0 {
		return nil, &Refusal{Cause: BadWorkbook}
	}
	defer book.Close()
	cells := 0
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		t := &table{sheet: name, cells: cells}
		if err := t.fill(book); err != nil {
			return nil, err
		}
		if cells = t.cells; len(t.rows) > 0 {
			tables = append(tables, t)
		}
	}
	return tables, nil
}

func (t *table) fill(book *excelize.File) error {
	rows, err := book.Rows(t.sheet)
	if err != nil {
		return &Refusal{Cause: BadWorkbook}
	}
	defer rows.Close()
	for line, afterGap := 1, false; line <= excelize.TotalRows && rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return &Refusal{Cause: BadWorkbook}
		}
		if cells = trimCells(cells); len(cells) > 0 {
			if err := t.add(line, cells, afterGap); err != nil {
				return err
			}
		}
		afterGap = len(cells) == 0
	}
	if rows.Error() != nil {
		return &Refusal{Cause: BadWorkbook}
	}
	return nil
}

func trimCells(cells []string) []string {
	end := 0
	for i := range cells {
		if cells[i] = trim(cells[i]); cells[i] != "" {
			end = i + 1
		}
	}
	return cells[:end]
}
