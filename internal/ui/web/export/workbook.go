//go:build !js

package export

import (
	"cmp"
	"fmt"
	"io"

	"github.com/xuri/excelize/v2"
)

// Workbook writes sheets as xlsx. The app lacks it, for the library's size.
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
