// Package export writes tables as files that a spreadsheet opens, with every cell kept as text or
// a number. It knows nothing of what they hold.
package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"

	"suavez/internal/i18n"
)

// Sheet is a table of a report. Its first row is the header. A cell is a string, an int or nil:
// with no fraction and no date, no spreadsheet's locale can misread one.
type Sheet struct {
	// ID names it in an address and in a file's name, and Name to a reader.
	ID, Name string
	Rows     [][]any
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
