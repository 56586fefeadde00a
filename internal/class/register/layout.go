package register

import (
	"cmp"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// none is the column of what a register lacks.
const none = -1

// The rows and columns that settle a layout. No class is longer, and no register is wider before its names.
const (
	sampleRows    = 3 * class.MaxPupils
	sampleColumns = 30
)

// layout is where a register has what.
type layout struct {
	name, surname, number int
	// chosen is the column of the name that a pupil goes by, if not her legal one.
	chosen int
	// start is the first row that may be a pupil's.
	start int
}

func layoutOf(rows []*wordfile.Row) layout {
	rows = rows[:min(len(rows), sampleRows)]
	l := layout{name: none, surname: none, number: none, chosen: none}
	header := slices.IndexFunc(rows, func(row *wordfile.Row) bool { return isHeader(row.Cells) })
	body := rows[header+1:]
	if header >= 0 {
		cells := rows[header].Cells
		l.name, l.number = columnCalled(cells, nameHeadings), columnCalled(cells, numberHeadings)
		l.surname, l.chosen = columnCalled(cells, surnameHeadings), columnCalled(cells, chosenHeadings)
	}
	names, numbers := make([]int, sampleColumns), make([]int, sampleColumns)
	for column := range sampleColumns {
		names[column], numbers[column] = distinct(body, column, isName), distinct(body, column, isCallNumber)
	}
	most := slices.Max(names)
	// A header of one cell, or one that has slipped, says nothing of the columns.
	if l.name == none || l.name >= sampleColumns || 2*names[l.name] < most {
		l = layout{name: slices.IndexFunc(names, func(count int) bool { return 3*count >= 2*most }), surname: none, number: none, chosen: none}
	}
	if l.number == none {
		l.number = slices.IndexFunc(numbers[:l.name], func(count int) bool { return count > 0 && 3*count >= 2*most })
	}
	// What comes before the header, or before the first pupil of a numbered list, is a title.
	isNumbered := func(row *wordfile.Row) bool {
		line, _ := l.line(row)
		return line.Number != 0 && isName(line.Name) && !isTitle(line.Name)
	}
	numbered := len(slices.DeleteFunc(slices.Clone(rows), func(row *wordfile.Row) bool { return !isNumbered(row) }))
	switch first := slices.IndexFunc(rows, isNumbered); {
	case header >= 0 && (first < 0 || header < first):
		l.start = header + 1
	case 2*numbered > len(rows):
		l.start = first
	}
	return l
}

// distinct counts the different cells of a column that are of a kind: names differ, and "ATIVO" does not.
func distinct(rows []*wordfile.Row, column int, is func(string) bool) int {
	seen := map[string]bool{}
	for _, row := range rows {
		if cell := row.Cell(column); is(cell) && !isTitle(cell) {
			seen[words.Fold(cell)] = true
		}
	}
	return len(seen)
}

func cellAt(row *wordfile.Row, column int) string {
	if column == none {
		return ""
	}
	return row.Cell(column)
}

// line returns a row's name and number, and something else that the row has.
func (l layout) line(row *wordfile.Row) (line class.Listed, unused string) {
	name, number := l.name, l.number
	if !isName(row.Cell(name)) && (len(row.Cells) <= name || isCallNumber(row.Cell(name))) { // a line typed in another way than the rest
		name = max(slices.IndexFunc(row.Cells, isName), 0)
		number = max(name-1, none)
	}
	line, unused = parse(strings.TrimSpace(row.Cell(name) + " " + cellAt(row, l.surname)))
	if chosen := cellAt(row, l.chosen); isName(chosen) {
		line.Name = chosen
	}
	line.Number = cmp.Or(callNumber(cellAt(row, number)), line.Number)
	for column, cell := range row.Cells {
		if !slices.Contains([]int{name, number, l.surname, l.chosen}, column) {
			unused = cmp.Or(unused, cell)
		}
	}
	return line, unused
}

// fault returns why a row is not a pupil's, if it is not.
func (l layout) fault(at int, row *wordfile.Row, line class.Listed) Why {
	switch {
	case row.Kind == wordfile.Hidden:
		return Hidden
	case at < l.start || isHeader(row.Cells) || line.Number == 0 && isTitle(row.Cells[0]) || isTitle(line.Name):
		return Heading
	case !isName(line.Name):
		return NoName
	case slices.ContainsFunc(row.Cells, saysGone):
		return Gone
	}
	return ""
}
