package wordtext

import (
	"cmp"
	"iter"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"suavez/internal/i18n"
	"suavez/internal/words/wordfile"
)

// Role names what a column holds.
func Role(texts *i18n.Texts, role wordfile.Role) string { return texts.T("words.role." + string(role)) }

// Kind names what a row is.
func Kind(texts *i18n.Texts, kind wordfile.Kind) string {
	return texts.T("words.kind." + cmp.Or(string(kind), "words"))
}

// Column is one that has something in it.
type Column struct {
	Index int // from 0
	Title string
	Width int // of its title or its widest cell, on a terminal
}

// widestCell is how far a column is padded. A longer cell is printed whole.
const widestCell = 32

// Columns returns the columns of a table that are worth showing.
func Columns(texts *i18n.Texts, table *wordfile.Table) (columns []Column) {
	widths := make([]int, len(table.Roles))
	for _, row := range table.Rows {
		for i, cell := range row.Cells[:min(len(row.Cells), len(widths))] {
			if row.Kind != wordfile.Words && row.Kind != wordfile.Header {
				widths[i] = max(widths[i], min(len(cell), 1))
			} else if len(cell) > widths[i] && widths[i] < widestCell {
				widths[i] = max(widths[i], min(uniseg.StringWidth(cell), widestCell))
			}
		}
	}
	for i, width := range widths {
		if title := strconv.Itoa(i+1) + " " + Role(texts, table.Roles[i]); width > 0 || i == 0 {
			columns = append(columns, Column{i, title, max(width, uniseg.StringWidth(title))})
		}
	}
	return columns
}

// Tables writes out a draft: each column under its number and role, and each row after its line.
func Tables(texts *i18n.Texts, draft *wordfile.Draft) iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, table := range draft.Tables {
			columns, label := Columns(texts, table), texts.T("words.table.line")
			line := func(number string, cell func(Column) string, mark string) string {
				var text strings.Builder
				text.WriteString(strings.Repeat(" ", max(0, len(label)-len(number))) + number)
				pad := 0
				for _, column := range columns {
					shown := Printable(cell(column))
					text.WriteString(strings.Repeat(" ", pad) + " │ " + shown)
					pad = max(0, column.Width-uniseg.StringWidth(shown))
				}
				return strings.TrimRight(text.String(), " │") + mark
			}
			if table.Sheet != "" && !yield(Excerpt(table.Sheet)) {
				return
			}
			if !yield(line(label, func(column Column) string { return column.Title }, "")) {
				return
			}
			for _, row := range table.Rows {
				mark := ""
				if row.Kind != wordfile.Words {
					mark = "  ← " + Kind(texts, row.Kind)
				}
				if !yield(line(strconv.Itoa(row.Line), func(column Column) string { return row.Cell(column.Index) }, mark)) {
					return
				}
			}
			if !yield("") {
				return
			}
		}
	}
}
