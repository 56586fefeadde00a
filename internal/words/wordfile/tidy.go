package wordfile

import (
	"slices"
	"strings"

	"suavez/internal/words"
)

// tidy makes the cells say what will be stored: it strips marks, gives the hint and the other
// names in a word's cell columns of their own, and writes out each category.
func (in *reader) tidy(t *Table, rows []*Row) error {
	holders := t.where(Role.holdsWords)
	if len(holders) > 1 && !slices.Contains(t.Roles, Hint) && slices.ContainsFunc(rows, func(r *Row) bool {
		isCrowded := t.Roles[holders[0]] == Word && (len(rows) == 1 || len(holders) > titleRows)
		return isCrowded || slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.ContainsAny(cell, "(=") })
	}) {
		if rows = in.fold(t, holders); len(rows) > MaxWords {
			return &Refusal{Cause: TooManyWords}
		}
		holders = holders[:1]
	}
	if in.nameCategories(t, rows); t.isStated {
		return nil
	}
	return in.spread(t, rows, holders)
}

// spread takes a word's cell apart, into the columns that are there or into new ones.
func (in *reader) spread(t *Table, rows []*Row, holders []int) error {
	hint, width, isNumbered := slices.Index(t.Roles, Hint), len(t.Roles), false
	for _, r := range rows {
		if hint == 0 && len(r.Cells) == 1 && len(holders) == 1 && !slices.Contains(t.Roles, Category) {
			r.Cells = append(make([]string, holders[0]), r.Cells[0]) // a bare word among "hint|word"
		}
		for i, cell := range slices.Clone(r.Cells) {
			if !t.Roles[i].holdsWords() {
				r.Cells[i], _ = unguard(r.Cells[i], isFormula)
				continue
			}
			entry := parseWord(cell, len(holders) == 1)
			if mark, _, _ := strings.Cut(cell, entry.Word); !isNumbered && strings.ContainsAny(mark, digits) {
				isNumbered = true
				in.note(Note{Guess: LeftMarks, Origin: words.Origin{Sheet: t.Sheet, Line: r.Line}, Text: strings.TrimSpace(mark)})
			}
			if len(entry.Also) > MaxNamesOfOne {
				return &Refusal{Cause: TooManyNames, Text: entry.Word, Number: MaxNamesOfOne}
			}
			if r.Cells[i] = entry.Word; entry.Hint != "" {
				in.place(t, r, Hint, entry.Hint, func(int) bool { return true })
			}
			for _, name := range entry.Also {
				in.place(t, r, OtherName, name, func(column int) bool { return column >= width })
			}
		}
		if err := in.count(0, 0); err != nil {
			return err
		}
	}
	return nil
}

// place puts a cell in the first column of its role that is empty and suits it, or else in a new one.
func (in *reader) place(t *Table, r *Row, role Role, cell string, suits func(column int) bool) (column int) {
	for column < len(t.Roles) && (t.Roles[column] != role || r.Cell(column) != "" || !suits(column)) {
		column++
	}
	if column == len(t.Roles) {
		t.Roles = append(t.Roles, role)
	}
	in.set(r, column, cell)
	return column
}

func (in *reader) set(r *Row, column int, cell string) {
	if missing := column + 1 - len(r.Cells); missing > 0 && in.count(0, missing) == nil {
		r.Cells = append(r.Cells, make([]string, missing)...)
	}
	if column < len(r.Cells) {
		r.Cells[column] = cell
	}
}

// fold gives each word a row, and returns those rows. It stops just past the limit.
func (in *reader) fold(t *Table, holders []int) (folded []*Row) {
	others, header := t.where(func(role Role) bool { return !role.holdsWords() }), &Row{}
	roles := append([]Role{Word}, slices.DeleteFunc(slices.Clone(t.Roles), Role.holdsWords)...)
	if slices.Contains(t.Roles, Own) {
		roles = append(roles, Category)
	}
	var all []*Row
	for _, r := range t.Rows {
		start := len(folded)
		for _, i := range holders[:min(len(holders), len(r.Cells))] {
			if r.Kind != Words || r.Cell(i) == "" || len(folded) > MaxWords || in.count(0, len(others)) != nil {
				continue
			}
			cells := []string{r.Cells[i]}
			for _, other := range others {
				cells = append(cells, either(len(folded) == start || t.Roles[other] != OtherNames, r.Cell(other), ""))
			}
			if t.Roles[i] == Own {
				cells = append(cells, header.Cell(i))
			}
			folded = append(folded, &Row{Line: r.Line, Cells: cells})
		}
		if all = append(all, folded[start:]...); len(folded) > start {
			continue
		}
		if r.Kind == Header {
			header = &Row{Cells: r.Cells}
		}
		if r.Cells = []string{t.join(r.Cells)}; r.Kind == Words && !r.isFiller() {
			r.Kind = Aside
		}
		all = append(all, r)
	}
	t.Rows, t.Roles = all, roles
	return folded
}

// nameCategories joins "Animal" to Animais. Where every category is written only once, as merged
// cells leave them, it repeats each down to the next.
func (in *reader) nameCategories(t *Table, rows []*Row) {
	column, names, filled := slices.Index(t.Roles, Category), map[string]string{}, 0
	rename := func(name *string) {
		if _, seen := names[*name]; !seen && len(names) > MaxCategories {
			return // Apply refuses it
		} else if !seen {
			if names[*name] = in.proper(*name); names[*name] != *name && !in.OneList {
				in.note(Note{Guess: JoinedCategory, Text: *name, As: names[*name]})
			}
		}
		*name = names[*name]
	}
	for _, r := range rows {
		if r.Cell(column) != "" {
			rename(&r.Cells[column])
			filled++
		}
	}
	if in.Category == "" && !t.isStated && filled == len(names) && filled > 0 && filled < len(rows) && rows[0].Cell(column) != "" {
		in.note(Note{Guess: FilledDown, Origin: words.Origin{Sheet: t.Sheet, Column: column + 1}})
		for i, r := range rows {
			if r.Cell(column) == "" {
				in.set(r, column, rows[i-1].Cell(column))
			}
		}
	}
	for _, r := range t.Rows {
		for i := range r.Cells {
			if r.Cells[i] != "" && (r.Kind == Section || (r.Kind == Header && t.Roles[i] == Own)) {
				rename(&r.Cells[i])
			}
		}
	}
}

// proper returns the name of the category of which name is the singular, or else name.
func (in *reader) proper(name string) string {
	if len(name) <= words.MaxLength && !in.isCategory(name) {
		for _, form := range []string{name, name + "es"} { // to the judge, "países" has no singular
			if entry, ok := in.categories.Judge(form); ok && strings.Count(name, " ") == strings.Count(entry.Word, " ") {
				return entry.Word
			}
		}
	}
	return name
}

// joinFrom mends the hints that held the separator.
func (t *Table) joinFrom(hint int, rows []*Row) {
	for _, r := range rows {
		if t.separator != nil && len(r.Cells) > hint+1 {
			r.Cells = append(r.Cells[:hint], t.join(r.Cells[hint:]))
		}
	}
}

// takeEveryCell makes every column one of words, and reads "gato, pato e rato." as three.
func (in *reader) takeEveryCell(t *Table, rows []*Row) {
	for _, r := range rows {
		if last := len(r.Cells) - 1; last > 0 && t.separator != nil {
			r.Cells[last] = strings.TrimSuffix(r.Cells[last], ".")
			if pair := splitPair(r.Cells[last]); pair != nil {
				in.note(Note{Guess: SplitLastPair, Origin: words.Origin{Sheet: t.Sheet, Line: r.Line}, Text: r.Cells[last]})
				r.Cells = append(r.Cells[:last], pair...)
			}
		}
	}
	t.Roles = slices.Repeat([]Role{Word}, t.width())
}

// splitPair returns the two words of "pato e rato", or nil.
func splitPair(cell string) []string {
	if parts := strings.SplitN(cell, " ", 4); len(parts) == 3 && (parts[1] == "e" || parts[1] == "and") {
		return []string{parts[0], parts[2]}
	}
	return nil
}
