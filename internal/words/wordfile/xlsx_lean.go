//go:build js && !workbooks

package wordfile

import (
	"io"

	"suavez/internal/words"
)

// Workbooks must be set before a workbook is read or written.
var Workbooks Helper

func (in *reader) readSheets(data []byte) error { return Workbooks.readSheets(in, data) }

func writeWorkbook(w io.Writer, category *words.Category, lang string) error {
	return Workbooks.write(w, category, lang)
}
