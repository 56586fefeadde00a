package wordfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"suavez/internal/words"
)

// body returns the rows that hold words.
func (t *Table) body() []*Row {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(r *Row) bool { return r.Kind != Words })
}

// markRows returns the header, if there is one, and the rows of words, less their numbering.
func (in *reader) markRows(t *Table) (header *Row, rows []*Row) {
	if rows := t.body(); len(rows) > 0 && (!t.isStated || in.Header > 0) {
		header = in.takeHeader(t, rows)
	}
	if !t.isStated {
		if (header == nil || !header.isLong()) && !in.ByColumn {
			if header == nil && len(in.Roles) == 0 {
				in.dropMarkColumn(t)
			}
			dropSubMarks(t.body())
		}
		in.markHeadings(t, header != nil)
	}
	rows = slices.DeleteFunc(t.body(), (*Row).isFiller)
	if header == nil && !t.isStated && !in.ByColumn && len(rows) > 0 {
		if len(in.Roles) == 0 && !slices.ContainsFunc(rows, (*Row).isLong) {
			for _, r := range rows {
				r.Cells = r.Cells[r.indent():]
			}
		}
		for i, rest := range counted(rows) {
			rows[i].Cells[0] = rest
		}
	}
	return header, rows
}

// propose says which rows are headings and what each column holds, and tidies the cells to match.
func (in *reader) propose(t *Table) error {
	header, rows := in.markRows(t)
	width := t.width()
	t.Roles = append(t.Roles, make([]Role, width-len(t.Roles))...)
	told := slices.Sorted(maps.Keys(in.Roles))
	for _, column := range told {
		if column < 1 || (column > width && len(rows) > 0) {
			return &Refusal{Cause: NoSuchColumn, Number: column}
		}
	}
	if len(rows) > 0 {
		if !t.isStated {
			rows = in.proposeRoles(t, header, rows)
		}
		for _, column := range told {
			if t.Roles[column-1] != in.Roles[column] {
				t.Assign(column-1, in.Roles[column])
			}
		}
	}
	for i, role := range t.Roles {
		if t.Roles[i] = cmp.Or(role, Unused); in.OneList && role == Category {
			t.Roles[i] = Unused
		}
	}
	return in.tidy(t, rows)
}

// column is what the cells of a column are like. All but numbers count only those with a letter.
type column struct {
	filled, distinct, numbers              int
	phrases, categories, wordLists, levels int
	example                                string
	varies                                 bool // its numbers are neither a count nor a few codes
}

func (c column) repeats() bool    { return c.distinct*10 < c.filled*9 }
func (c column) groups() bool     { return c.filled > 1 && c.distinct*2 <= c.filled }
func (c column) isProse() bool    { return c.phrases*3 > c.filled }
func (c column) isCategory() bool { return c.categories > 0 && c.categories*2 >= c.filled }

// profile looks at up to 2,000 rows, spread over the table.
func (in *reader) profile(rows []*Row, width int) []column {
	columns, stride := make([]column, min(width, widest)), len(rows)/2000+1
	for i := range columns {
		c, seen, numbers := &columns[i], map[string]bool{}, map[string]bool{}
		for at, r := range rows {
			switch cell := r.Cell(i); {
			case cell == "" || (c.filled > 0 && at%stride != 0):
			case isFiller(cell):
				if c.numbers++; len(numbers) < widest {
					numbers[cell] = true
				}
			default:
				cell = unmark(cell)
				seen[strings.ToLower(cell)] = true
				commas := strings.Count(cell, ",")
				c.filled, c.distinct, c.example = c.filled+1, len(seen), cmp.Or(c.example, cell)
				c.phrases += one(isPhrase(cell))
				c.categories += one(in.isCategory(cell))
				c.wordLists += one(commas > 0 && strings.Count(cell, " ") <= 2*commas+1)
				c.levels += one(hasLabel("facil medio media dificil easy medium hard", cell))
			}
		}
		c.varies = len(numbers)*2 > min(c.numbers, widest) && !numbers["1"] && len(rows[0].Cell(i)) > 1
	}
	return columns
}

// proposeRoles returns the rows that still hold words.
func (in *reader) proposeRoles(t *Table, header *Row, rows []*Row) []*Row {
	top, below := rows[0], rows[1:]
	if header != nil {
		top, below = header, rows
	}
	columns := in.profile(rows, len(t.Roles))
	used := t.whereFilled(columns)
	switch isFree := len(in.Roles) == 0 && len(used) > 1; {
	case slices.Contains(slices.Collect(maps.Values(in.Roles)), Own) && !in.ByColumn:
		top.Kind = Header
		return below
	case in.ByColumn || (isFree && in.Header >= 0 && in.namesCategories(top, below, columns)):
		top.Kind, columns = Header, in.profile(append(below[:len(below):len(below)], &Row{}), len(t.Roles))
		var names []string
		for i := range t.Roles {
			if i >= widest || (columns[i].filled > 0 && (in.ByColumn || roleOf(top.Cell(i)) != Unused)) {
				t.Roles[i], names = Own, append(names, top.Cell(i))
			}
		}
		in.note(Note{Guess: TookColumns, Origin: words.Origin{Sheet: t.Sheet}, Text: strings.Join(slices.Compact(names), ", ")})
		return below
	case header != nil:
		in.followHeader(t, header, rows, columns)
	case len(used) == 0 || (isFree && isByRow(t, columns, used)):
		for _, r := range rows {
			cells := r.filled()
			r.Cells = append([]string{unmark(cells[0])}, splitNames(strings.Join(cells[1:], ","), ",")...)
		}
		in.takeEveryCell(t, rows)
		t.Roles[0] = either(len(used) == 0, Word, Category)
	case isFree && (t.isArray || isListOfWords(t, len(rows), columns, used, in.Typed)):
		if len(rows) > 1 || len(used) == 2 {
			in.note(Note{Guess: TookEveryCell, Origin: words.Origin{Sheet: t.Sheet, Line: top.Line}})
		}
		in.takeEveryCell(t, rows)
	default:
		for column, role := range in.Roles {
			t.Roles[column-1] = role
		}
		in.guessRoles(t, rows, columns)
	}
	return rows
}

// whereFilled returns the columns that have letters, and no role yet.
func (t *Table) whereFilled(columns []column) []int {
	free := t.where(func(role Role) bool { return role == "" })
	return slices.DeleteFunc(free, func(i int) bool { return i >= len(columns) || columns[i].filled == 0 })
}

// namesCategories reports whether a row names a category for each column, as in a Stop sheet: the
// names are known, or they are plurals or capitals where the words below are not.
func (in *reader) namesCategories(top *Row, rows []*Row, columns []column) bool {
	names := slices.DeleteFunc(top.filled(), func(cell string) bool { return isFiller(cell) || roleOf(cell) == Unused })
	isLabel := func(cell string) bool { return roleOf(cell) != "" && roleOf(cell) != naming }
	if len(rows) == 0 || len(names) < 2 || len(names) > widest || (top.Kind == Header && count(names, isLabel) > 0) ||
		slices.ContainsFunc(columns, func(c column) bool { return c.categories > 1 }) {
		return false
	}
	var below []string
	for _, r := range rows[:min(len(rows), titleRows-1)] {
		below = append(below, slices.DeleteFunc(r.filled(), isFiller)...)
	}
	standsOut := func(is func(string) bool) bool {
		return count(names, is) == len(names) && count(below, is)*3 <= len(below)
	}
	isTopic := func(cell string) bool {
		return in.proper(cell) != cell || in.isCategory(cell) || hasLabel("nome cep cidade objeto marca adjetivo verbo filme carro", cell)
	}
	known, topics := count(names, in.isCategory), count(names, isTopic)
	if known >= 2 || topics >= min(3, len(names)) || (topics == 2 && len(names) > 3) ||
		(known == 1 && standsOut(func(cell string) bool { return in.isCategory(cell) || isPlural(cell) })) {
		return true
	}
	return in.Category == "" && countRoles(names) == 0 && (standsOut(isPlural) || standsOut(isUpper) || standsOut(isCapitalised))
}

// followHeader takes the roles that a header states. Its word may be left unsaid: "Animal;Dica".
func (in *reader) followHeader(t *Table, header *Row, rows []*Row, columns []column) {
	copy(t.Roles, each(header.Cells[:min(len(header.Cells), widest)], roleOf))
	word := slices.Index(t.Roles, either(slices.Contains(t.Roles, Word), Word, naming))
	for _, i := range t.where(func(role Role) bool { return role == Word || role == naming }) {
		isRepeated := t.Roles[i] == Word && labelKey(header.Cells[i]) == labelKey(header.Cells[word])
		t.Roles[i] = either(i == word || isRepeated, Word, Unused)
	}
	free := t.whereFilled(columns[:min(len(columns), len(header.Cells))])
	if !slices.Contains(t.Roles, Word) {
		free = append(free, max(slices.Index(t.Roles, Category), slices.Index(t.Roles, Hint), 0))
		if t.Roles[free[0]] = Word; len(free) > 2 && !slices.Contains(t.Roles, Hint) {
			t.Roles[free[1]] = Hint
		}
		if name := header.Cell(free[0]); in.isCategory(name) && in.Category == "" {
			t.Category = name
		}
	}
	// An export of one category may be imported into another.
	isExport := len(t.Roles) > 3 && slices.Equal(t.Roles[:4], []Role{Word, Hint, Category, OtherName})
	if isExport && in.Category != "" && !slices.ContainsFunc(rows, func(r *Row) bool { return r.Cell(2) != rows[0].Cell(2) }) {
		t.Roles[2] = Unused
	}
	if last := len(header.Cells) - 1; t.Roles[last] == Hint {
		t.joinFrom(last, rows)
	}
}

// isByRow knows "Animais: gato, pato" and "Animais,gato,pato,rato".
func isByRow(t *Table, columns []column, used []int) bool {
	first, second := columns[used[0]], columns[used[1]]
	if len(used) == 2 {
		return second.wordLists*2 > second.filled && (first.isCategory() || (t.separator.is(colon) && isPlural(first.example)))
	}
	return len(used) > 3 && first.isCategory() && !first.repeats() && !slices.ContainsFunc(columns, column.isProse)
}

// isListOfWords knows lines such as "gato, pato, rato".
func isListOfWords(t *Table, rows int, columns []column, used []int, typed bool) bool {
	hasCategories := slices.ContainsFunc(used, func(i int) bool {
		return (columns[i].isCategory() && len(used) <= 3) || (columns[i].groups() && columns[i].filled*2 > rows)
	})
	if hasCategories || len(used) <= 3 && (t.separator.is(dash) || (typed && rows > 1 && t.separator.is(semicolon))) {
		return false
	}
	if second := columns[used[1]]; len(used) == 2 {
		// One comma in a line parts two words only if it is the exception, or the whole file.
		areWords := !second.isProse() || (rows == 1 && splitPair(second.example) != nil)
		return t.separator.is(comma) && areWords && (rows == 1 || second.filled*2 < columns[used[0]].filled)
	}
	filled, phrases := 0, 0
	for _, i := range used[1:] {
		filled, phrases = filled+columns[i].filled, phrases+columns[i].phrases
	}
	return phrases*3 <= filled || (rows == 1 && len(used) > 3)
}

// guessRoles picks the columns of the category, the word and the hint, in that order.
func (in *reader) guessRoles(t *Table, rows []*Row, columns []column) {
	note := func(guess Guess, i, other int) {
		in.note(Note{Guess: guess, Origin: words.Origin{Sheet: t.Sheet, Column: i + 1}, Other: other + 1, Text: columns[i].example})
	}
	lacks := func(role Role) bool { return !slices.Contains(t.Roles, role) }
	// In the notation of a txt export, nothing is left to guess.
	isOwn := t.separator.is(ownBar) && len(columns) == 2 && columns[0].distinct == columns[0].filled && lacks(Word)
	if free := t.whereFilled(columns); lacks(Category) && len(free) > one(lacks(Word)) && !isOwn {
		if i := in.guessCategory(t, columns, free); i >= 0 {
			if t.Roles[i] = Category; !in.OneList {
				note(TookCategoryColumn, i, 0)
			}
		}
	}
	free := slices.DeleteFunc(t.whereFilled(columns), func(i int) bool { return i > 0 && columns[i].levels == columns[i].filled && len(rows) > 2 })
	if lacks(Word) && len(free) > 0 {
		if len(free) > 1 && !isOwn && lacks(Hint) {
			if in.isHintOf(columns[free[0]], columns[free[1]]) {
				free[0], free[1] = free[1], free[0]
			}
			note(TookWordColumn, free[0], free[1])
		}
		t.Roles[free[0]], free = Word, free[1:]
	}
	if lacks(Hint) {
		in.guessHint(t, rows, columns, free)
	}
}

func (in *reader) guessHint(t *Table, rows []*Row, columns []column, free []int) {
	if next := slices.Index(t.Roles, Word) + 1; len(free) == 0 && next < len(columns) && t.Roles[next] == "" && columns[next].filled == 0 && (columns[next].varies || in.Typed) {
		free = []int{next} // "Abolição; 1888"
	}
	if len(free) > 0 {
		hint := free[0]
		isLast := !slices.ContainsFunc(t.Roles[hint+1:], func(role Role) bool { return role != "" })
		if t.Roles[hint] = Hint; isLast && len(free) > 1 && free[1] == hint+1 && columns[hint+1].filled < columns[hint].filled {
			t.joinFrom(hint, rows)
		}
	}
}

func (in *reader) guessCategory(t *Table, columns []column, free []int) int {
	best, full := -1, 0
	for _, i := range free {
		c := columns[i]
		if c.isCategory() {
			return i
		}
		full += one(c.filled*2 > columns[free[0]].filled)
		if c.groups() && (best < 0 || c.distinct < columns[best].distinct) {
			best = i
		}
	}
	switch {
	case full < 3 && in.Category != "":
		return -1 // in "gato;animal", the user has said that the second is no category
	case best < 0 && full == 3 && t.separator.is(dash) && !columns[free[1]].isProse():
		return free[1]
	}
	return best
}

// isHintOf reports whether first looks like the hints of second: words do not repeat, and are
// short. A name, as in "Machado de Assis", is no sentence.
func (in *reader) isHintOf(first, second column) bool {
	if second.filled*2 < first.filled || second.repeats() || second.isProse() {
		return false
	}
	isName := isCapitalised(first.example[strings.LastIndex(first.example, " ")+1:]) && !isUpper(first.example) && !isCapitalised(second.example)
	isSentence := strings.Count(first.example, " ") >= 4 && !isCapitalised(first.example)
	isSlip := in.Typed && first.distinct > 1 && first.filled == first.distinct+1 // one word typed twice
	return (first.repeats() && !isSlip) || (first.isProse() && !isName && (isSentence || !in.Typed)) || len(first.example) > words.MaxLength
}
