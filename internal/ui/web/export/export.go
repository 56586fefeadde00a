// Package export writes tables as files that a spreadsheet opens, with every cell kept as text or
// a number. It knows nothing of what they hold.
package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"

	"suavez/internal/i18n"
)

// Sheet is a table of a report. Its first row is the header. A cell is a string, an int or nil:
// with no fraction and no date, no spreadsheet's locale can misread one.
type Sheet struct {
	Name string
	Rows [][]any
}

// CSV writes one sheet. It starts with the mark without which Excel takes UTF-8 for Windows-1252.
func CSV(file *bytes.Buffer, lang i18n.Lang, table Sheet) error {
	file.WriteString("\uFEFF")
	out := csv.NewWriter(file)
	if out.UseCRLF = true; lang == i18n.Portuguese {
		out.Comma = ';'
	}
	records := make([][]string, len(table.Rows))
	for i, row := range table.Rows {
		for _, cell := range row {
			records[i] = append(records[i], defuse(fmt.Sprint(cmp.Or(cell, ""))))
		}
	}
	return out.WriteAll(records)
}

// defuse puts an apostrophe before each sign that could start a formula. That includes one after
// a comma or semicolon, where a spreadsheet of another country would begin a cell.
func defuse(text string) string {
	var safe strings.Builder
	starts := true
	for _, r := range text {
		if starts && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		starts = r == ',' || r == ';' || starts && (r == ' ' || r == '"')
	}
	return safe.String()
}

// Workbook writes sheets as xlsx.
func Workbook(w io.Writer, sheets []Sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	blank := book.GetSheetName(0)
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	for _, table := range sheets {
		if err == nil {
			err = addSheet(book, table.Name, table.Rows, bold)
		}
	}
	if err = cmp.Or(err, book.DeleteSheet(blank)); err != nil {
		return err
	}
	return book.Write(w)
}

func addSheet(book *excelize.File, name string, rows [][]any, headerStyle int) error {
	if _, err := book.NewSheet(name); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	err = cmp.Or(out.SetColWidth(1, len(rows[0]), 22),
		out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		out.SetRow("A1", rows[0], excelize.RowOpts{StyleID: headerStyle}))
	for i, row := range rows[1:] {
		err = cmp.Or(err, out.SetRow(fmt.Sprint("A", i+2), row))
	}
	return cmp.Or(err, out.Flush())
}
