package wordfile

import (
	"cmp"
	"slices"
	"strings"

	"suavez/internal/words"
)

func (t *table) origin(r row) words.Origin { return words.Origin{Sheet: t.sheet, Line: r.line} }

func (in *reader) readTable(t *table) error {
	if len(t.rows) == 0 {
		return nil
	}
	if t.separator.is(spaces) {
		for i, r := range t.rows {
			t.rows[i].cells = r.filled()
		}
	}
	header := in.takeHeader(t)
	if (header == nil || !header.isLong()) && !in.ByColumn {
		if header == nil && in.WordColumn == 0 && in.CategoryColumn == 0 {
			dropMarkColumn(t.rows)
		}
		dropSubMarks(t.rows)
	}
	start := len(in.Rows)
	listTitle := in.dropHeadings(t, header != nil)
	if len(t.rows) == 0 {
		return nil
	}
	if header == nil && in.WordColumn == 0 && !in.ByColumn {
		dropIndents(t.rows)
	}
	columns := profile(t.rows, in.isCategory)
	for _, asked := range []int{in.WordColumn, in.CategoryColumn} {
		if asked < 0 || asked > len(columns) {
			return &Refusal{Cause: NoSuchColumn, Number: asked}
		}
	}
	if header != nil {
		l := in.completeLayout(t, *header, columns)
		in.readColumns(t, l)
		if name := header.cell(l.word); in.isCategory(name) {
			listTitle = cmp.Or(listTitle, name)
		}
	} else {
		dropCounting(t.rows)
		in.readHeadless(t, columns)
	}
	in.entitle(start, listTitle)
	return nil
}

// dropIndents makes one column of a list in which no row has two cells.
func dropIndents(rows []row) {
	if slices.ContainsFunc(rows, row.isLong) {
		return
	}
	for i, r := range rows {
		rows[i].cells = r.cells[len(r.cells)-1:]
	}
}

// takeHeader removes the header, the titles above it and its repetitions, if there is one.
func (in *reader) takeHeader(t *table) *row {
	at := findHeader(t.rows)
	if at < 0 || in.ByColumn {
		return nil
	}
	header := t.rows[at]
	if strings.Contains(t.join(header.cells), ":") && countRoles(header.cells) < 2 && at < in.countPreamble(t) {
		return nil // a worksheet's "Nome: ____" or "Tema: festa"
	}
	for _, r := range t.rows[:at] {
		in.skip(t.origin(r), words.Heading, t.join(r.filled()))
	}
	guess := TookHeader
	if mayBeAWord(t.rows[at:]) {
		guess = TookLoneHeader
	}
	in.note(Note{Guess: guess, Origin: t.origin(header), Text: t.join(header.filled())})
	t.rows = slices.DeleteFunc(t.rows[at+1:], func(r row) bool {
		repeats := len(r.cells) > 1 && slices.Equal(r.cells, header.cells)
		if repeats {
			in.skip(t.origin(r), words.Heading, t.join(r.filled()))
		}
		return repeats
	})
	return &header
}

// mayBeAWord reports whether the header that begins rows might be the first word of a lone column.
// "palavra" above another label is not in doubt: it is there to keep that one.
func mayBeAWord(rows []row) bool {
	cells := rows[0].filled()
	keepsNext := len(rows) > 1 && countRoles(rows[1].cells) > 0
	return len(cells) == 1 && (!keepsNext || !hasLabel(plainLabels, labelKey(cells[0])))
}

// completeLayout adds to what a header says what the options say, and what is left to guess.
func (in *reader) completeLayout(t *table, header row, columns []column) layout {
	l := headerLayout(header)
	if in.CategoryColumn > 0 {
		l.category, l.exported = in.CategoryColumn-1, false
	}
	if in.WordColumn > 0 {
		l.word = in.WordColumn - 1
	}
	for i, c := range columns {
		if c.filled == 0 || l.uses(i) || i >= l.width || roleOf(header.cell(i)) == asideRole {
			continue
		}
		if l.word < 0 {
			l.word = i
		} else {
			in.note(Note{Guess: LeftColumn, Origin: t.origin(header), Column: i + 1, Text: cmp.Or(header.cell(i), c.example)})
		}
	}
	if l.word < 0 {
		l.word = max(l.category, l.hint, 0)
	}
	if l.hint == l.word || l.hint == l.category {
		l.hint = -1
	}
	if l.category == l.word {
		l.category = -1
	}
	return l
}

// readColumns reads a word a row.
func (in *reader) readColumns(t *table, l layout) {
	if l.exported && in.Category != "" && !slices.ContainsFunc(t.rows, func(r row) bool {
		return r.cell(l.category) != t.rows[0].cell(l.category)
	}) {
		l.category = -1
	}
	if in.Category == "" && fillDown(t.rows, l.category) {
		in.note(Note{Guess: FilledDown, Column: l.category + 1})
	}
	in.Rows = slices.Grow(in.Rows, len(t.rows))
	for _, r := range t.rows {
		cell := r.cell(l.word)
		// Bare words may be mixed in with "hint|word".
		if len(r.cells) == 1 && cell == "" && l.hint == 0 && l.category < 0 {
			cell, r.cells = r.cells[0], nil
		}
		if cell == "" || sheetError.MatchString(cell) {
			in.skip(t.origin(r), words.Empty, t.join(r.filled()))
			continue
		}
		entry := parseWord(cell)
		hint := r.cell(l.hint)
		if len(r.cells) > l.width {
			extra := row{cells: r.cells[l.width:]}.filled()
			if l.hint == l.width-1 && t.separator != nil {
				hint = t.join(append([]string{hint}, extra...))
			} else {
				in.skip(t.origin(r), words.ExtraCells, t.join(extra))
			}
		}
		entry.Hint = cmp.Or(plain(hint), entry.Hint)
		for _, i := range l.otherName {
			if name := plain(r.cell(i)); name != "" {
				entry.Also = append(entry.Also, name)
			}
		}
		for _, i := range l.otherNames {
			entry.Also = append(entry.Also, splitNames(plain(r.cell(i)), "=,;|/")...)
		}
		in.Rows = append(in.Rows, words.Row{Origin: t.origin(r), Category: cmp.Or(plain(r.cell(l.category)), r.section), Entry: entry})
	}
}

// fillDown repeats each category down to the next, where every one is written only once, as
// merged cells leave them.
func fillDown(rows []row, column int) bool {
	seen := map[string]bool{}
	for _, r := range rows {
		if name := r.cell(column); name != "" {
			if seen[name] {
				return false
			}
			seen[name] = true
		}
	}
	if rows[0].cell(column) == "" || len(seen) == len(rows) {
		return false
	}
	for i := range rows {
		if r := &rows[i]; r.cell(column) == "" {
			r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
			r.cells[column] = rows[i-1].cells[column]
		}
	}
	return true
}

// readCells reads every cell as a word.
func (in *reader) readCells(t *table, r row, category string, cells []string) {
	last := len(cells) - 1
	if last > 0 && t.separator != nil {
		// "gato, pato e rato."
		end := strings.TrimSuffix(cells[last], ".")
		cells = append(cells[:last:last], end)
		if pair := splitPair(end); pair != nil {
			cells = append(cells[:last], pair...)
			in.note(Note{Guess: SplitLastPair, Origin: t.origin(r), Text: end})
		}
	}
	for _, cell := range cells {
		in.addCell(t.origin(r), category, cell)
	}
}

// splitPair returns the two words of "pato e rato", or nil.
func splitPair(cell string) []string {
	if parts := strings.Fields(cell); len(parts) == 3 && (parts[1] == "e" || parts[1] == "and") {
		return []string{parts[0], parts[2]}
	}
	return nil
}

// addCell stops one word past the limit, which is enough to refuse the file.
func (in *reader) addCell(origin words.Origin, category, cell string) {
	if cell != "" && len(in.Rows) <= MaxWords {
		in.Rows = append(in.Rows, words.Row{Origin: origin, Category: category, Entry: parseWord(cell)})
	}
}

// readByColumn reads a category a column.
func (in *reader) readByColumn(t *table, columns []column) {
	header := t.rows[0]
	in.note(Note{Guess: TookColumns, Origin: t.origin(header), Text: strings.Join(header.filled(), ", ")})
	for _, r := range t.rows[1:] {
		for i, cell := range r.cells {
			if i >= len(columns) || columns[i].filled > 1 || !isFiller(cell) {
				in.addCell(t.origin(r), plain(header.cell(i)), cell)
			}
		}
	}
}
