package wordfile

import (
	"cmp"
	"slices"
	"strings"

	"suavez/internal/words"
)

// column is what the cells of a column are like. It counts only those with a letter.
type column struct {
	filled, distinct               int
	phrases, categories, wordLists int
	example                        string
}

func (c column) repeats() bool    { return c.distinct*10 < c.filled*9 }
func (c column) groups() bool     { return c.filled > 1 && c.distinct*2 <= c.filled }
func (c column) isProse() bool    { return c.phrases*3 > c.filled }
func (c column) isCategory() bool { return c.categories > 0 && c.categories*2 >= c.filled }

// sampledRows is how many rows, spread over the table, say what its columns hold.
const sampledRows = 2000

func profile(rows []row, isCategory func(string) bool) []column {
	width := 0
	for _, r := range rows {
		width = max(width, min(len(r.cells), widestHeader))
	}
	columns := make([]column, width)
	for i := range columns {
		c, seen, stride := &columns[i], map[string]bool{}, len(rows)/sampledRows+1
		for at, r := range rows {
			cell := r.cell(i)
			if isFiller(cell) || (c.filled > 0 && at%stride != 0) {
				continue
			}
			cell = unmark(cell)
			seen[strings.ToLower(cell)] = true
			c.filled, c.distinct, c.example = c.filled+1, len(seen), cmp.Or(c.example, cell)
			c.phrases += one(isPhrase(cell))
			c.categories += one(isCategory(cell))
			c.wordLists += one(isWordList(cell))
		}
	}
	return columns
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func isWordList(cell string) bool {
	commas := strings.Count(cell, ",")
	return commas > 0 && strings.Count(cell, " ") <= 2*commas+1
}

// readHeadless works out the shape of a table that has no header, and reads it.
func (in *reader) readHeadless(t *table, columns []column) {
	var used []int
	for i, c := range columns {
		if c.filled > 0 {
			used = append(used, i)
		}
	}
	told := in.WordColumn > 0 || in.CategoryColumn > 0
	switch {
	case len(used) == 0:
		for _, r := range t.rows {
			in.readCells(t, r, r.section, r.cells)
		}
	case in.ByColumn || (!told && len(used) > 1 && in.startsWithCategories(t.rows, columns)):
		in.readByColumn(t, columns)
	case told || len(used) == 1:
		in.readColumns(t, in.guessLayout(t, columns, used))
	case isByRow(t, columns, used):
		for _, r := range t.rows {
			cells := r.filled()
			in.readCells(t, r, unmark(cells[0]), splitNames(strings.Join(cells[1:], ","), ","))
		}
	case t.isArray || isListOfWords(t, columns, used):
		if len(t.rows) > 1 || len(used) == 2 {
			in.note(Note{Guess: TookEveryCell, Origin: t.origin(t.rows[0])})
		}
		for _, r := range t.rows {
			in.readCells(t, r, r.section, r.cells)
		}
	default:
		in.readColumns(t, in.guessLayout(t, columns, used))
	}
}

// startsWithCategories reports whether the first row names a category for each column: the
// names are known, or they are plurals or capitals where the words below are not.
func (in *reader) startsWithCategories(rows []row, columns []column) bool {
	names := slices.DeleteFunc(rows[0].filled(), func(cell string) bool { return isFiller(cell) || roleOf(cell) == asideRole })
	if len(rows) < 2 || len(names) < 2 || slices.ContainsFunc(columns, func(c column) bool { return c.categories > 1 }) {
		return false
	}
	var below []string
	for _, r := range rows[1:min(len(rows), titleRows)] {
		below = append(below, slices.DeleteFunc(r.filled(), isFiller)...)
	}
	count := func(cells []string, is func(string) bool) (n int) {
		for _, cell := range cells {
			n += one(is(cell))
		}
		return n
	}
	standsOut := func(is func(string) bool) bool {
		return count(names, is) == len(names) && count(below, is)*3 <= len(below)
	}
	known := count(names, in.isCategory)
	knownOrPlural := func(cell string) bool { return in.isCategory(cell) || isPlural(cell) }
	if known >= 2 || (known == 1 && standsOut(knownOrPlural)) {
		return true
	}
	isCapitalised := func(cell string) bool { return isUpper(string([]rune(cell)[:1])) }
	return in.Category == "" && (standsOut(isPlural) || standsOut(isUpper) || standsOut(isCapitalised))
}

// isByRow knows "Animais: gato, pato" and "Animais,gato,pato,rato".
func isByRow(t *table, columns []column, used []int) bool {
	first, second := columns[used[0]], columns[used[1]]
	if len(used) == 2 {
		lists := second.wordLists*2 > second.filled
		return lists && (first.isCategory() || (t.separator.is(colon) && isPlural(first.example)))
	}
	return len(used) > 3 && first.isCategory() && !first.repeats() && !slices.ContainsFunc(columns, column.isProse)
}

// isListOfWords knows lines such as "gato, pato, rato".
func isListOfWords(t *table, columns []column, used []int) bool {
	hasCategories := slices.ContainsFunc(used, func(i int) bool {
		return (columns[i].isCategory() && len(used) <= 3) || (columns[i].groups() && columns[i].filled*2 > len(t.rows))
	})
	if hasCategories || t.separator.is(dash) && len(used) <= 3 {
		return false
	}
	if len(used) == 2 {
		// One comma in a line parts two words only if it is the exception, or the whole file.
		second := columns[used[1]]
		areWords := !second.isProse() || (len(t.rows) == 1 && splitPair(second.example) != nil)
		return t.separator.is(comma) && areWords && (len(t.rows) == 1 || second.filled*2 < columns[used[0]].filled)
	}
	filled, phrases := 0, 0
	for _, i := range used[1:] {
		filled, phrases = filled+columns[i].filled, phrases+columns[i].phrases
	}
	return phrases*3 <= filled || (len(t.rows) == 1 && len(used) > 3)
}

// guessLayout picks the columns of the category, the word and the hint, in that order.
func (in *reader) guessLayout(t *table, columns []column, used []int) layout {
	l := layout{word: in.WordColumn - 1, hint: -1, category: in.CategoryColumn - 1, width: len(columns)}
	free := func() []int { return slices.DeleteFunc(slices.Clone(used), l.uses) }
	// In the notation of a txt export, nothing is left to guess.
	isOwn := t.separator.is(ownBar) && len(columns) == 2 && columns[0].distinct == columns[0].filled && l.word < 0
	if l.category < 0 && len(used) > 1 && !isOwn {
		if l.category = in.guessCategory(t, columns, free()); l.category >= 0 {
			in.note(Note{Guess: TookCategoryColumn, Column: l.category + 1, Text: columns[l.category].example})
		}
	}
	if candidates := free(); l.word < 0 && len(candidates) > 0 {
		l.word = candidates[0]
		if len(candidates) > 1 && !isOwn {
			other := candidates[1]
			if isHintOf(columns[l.word], columns[other]) {
				l.word, other = other, l.word
			}
			in.note(Note{Guess: TookWordColumn, Column: l.word + 1, Other: other + 1, Text: columns[l.word].example})
		}
	}
	for _, i := range free() {
		switch {
		case l.hint < 0:
			l.hint = i
		case i == l.hint+1 && i > max(l.word, l.category) && t.separator != nil && columns[i].filled < columns[l.hint].filled:
			l.width = i // some hints hold the separator
			return l
		default:
			in.note(Note{Guess: LeftColumn, Column: i + 1, Text: columns[i].example})
		}
	}
	return l
}

func (in *reader) guessCategory(t *table, columns []column, free []int) int {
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

// isHintOf reports whether first looks like the hints of second: words do not repeat, and are short.
func isHintOf(first, second column) bool {
	if second.filled*2 < first.filled || second.repeats() || second.isProse() {
		return false
	}
	return first.repeats() || first.isProse() || len(first.example) > words.MaxLength
}
