package wordfile

import (
	"cmp"
	"maps"
	"slices"

	"suavez/internal/words"
)

// File is what a list holds. Every filled cell is in a row or a skip, or else a note names its
// line or its column.
type File struct {
	words.Batch
	Notes []Note
}

// Apply gives the words that the roles say, and guesses nothing. Its error is a *Refusal, or a
// *words.Problem with the category.
func (d *Draft) Apply() (*File, error) {
	if _, err := words.Clean(d.Category); err != nil && d.Category != "" {
		return nil, err
	}
	defer words.Sparingly(slices.ContainsFunc(d.Tables, func(t *Table) bool { return len(t.Rows) > 10_000 }))()
	file := &File{Notes: slices.Clone(d.Notes)}
	for _, t := range d.Tables {
		if d.apply(t, file); len(file.Rows) > MaxWords || len(file.Skipped) > MaxWords {
			return nil, &Refusal{Cause: TooManyWords}
		}
	}
	categories, names := map[string]bool{}, 0
	for _, row := range file.Rows {
		if categories[row.Category], names = true, names+len(row.Also); len(categories) > MaxCategories {
			return nil, &Refusal{Cause: TooManyCategories, Number: MaxCategories}
		} else if names > MaxNames || len(row.Also) > MaxNamesOfOne {
			return nil, &Refusal{Cause: TooManyNames, Text: row.Word, Number: MaxNamesOfOne}
		}
	}
	switch {
	case len(file.Rows) == 0 && len(file.Skipped) == 0:
		return nil, &Refusal{Cause: NoWords}
	case len(categories) == 1 && categories[""]:
		return nil, &Refusal{Cause: NeedsCategory, Notes: file.Notes}
	}
	return file, nil
}

func (f *File) skip(origin words.Origin, reason words.Reason, text string) {
	f.Skipped = append(f.Skipped, words.Skip{Origin: origin, Problem: words.Problem{Reason: reason, Text: text}})
}

func (d *Draft) apply(t *Table, file *File) {
	header, section, left := &Row{}, "", map[int]*Note{}
	holders, first := t.where(Role.holdsWords), len(file.Rows)
	file.Rows = slices.Grow(file.Rows, min(len(t.Rows), MaxWords))
	for _, r := range t.Rows {
		origin := words.Origin{Sheet: t.Sheet, Line: r.Line}
		switch {
		case len(file.Rows) > MaxWords || len(file.Skipped) > MaxWords:
			return
		case r.Cell(r.indent()) == "":
		case r.Kind == Header:
			if header = r; r.Line > 0 {
				file.Notes = append(file.Notes, Note{Guess: TookHeader, Origin: origin, Text: t.join(r.Cells)})
			}
		case r.Kind == Section && !d.OneList:
			section = t.join(r.Cells)
			file.Notes = append(file.Notes, Note{Guess: TookHeading, Origin: origin, Text: section})
		case r.Kind == Hidden || r.Kind == Aside:
			file.skip(origin, words.Reason(r.Kind), t.join(r.Cells))
		case r.Kind != Words:
			file.skip(origin, words.Heading, t.join(r.Cells))
		case r.isFiller():
			file.skip(origin, words.NoLetter, t.join(r.Cells))
		case !slices.ContainsFunc(holders[:min(len(holders), len(r.Cells))], func(i int) bool { return isValue(r.Cell(i)) }):
			file.skip(origin, words.Empty, t.join(r.Cells))
		default:
			for _, i := range d.applyRow(t, r, header, section, holders, file) {
				if left[i] == nil {
					left[i] = &Note{Guess: LeftColumn, Origin: origin, Text: cmp.Or(header.Cell(i), r.Cells[i])}
					left[i].Column = i + 1
				}
				left[i].Count++
			}
		}
	}
	if t.Category != "" && len(t.Rows) > 0 {
		isUsed := slices.ContainsFunc(file.Rows[first:], func(row words.Row) bool { return row.Category == t.Category })
		file.Notes = append(file.Notes, Note{Guess: either(isUsed, TookName, LeftName), Text: t.Category})
	}
	for _, column := range slices.Sorted(maps.Keys(left)) {
		file.Notes = append(file.Notes, *left[column])
	}
}

func isValue(cell string) bool { return cell != "" && !isSheetError(cell) }

// applyRow returns the columns whose cells it had no use for.
func (d *Draft) applyRow(t *Table, r, header *Row, section string, holders []int, file *File) (left []int) {
	start, rows, category := len(file.Rows), map[int]int{}, ""
	for _, i := range holders[:min(len(holders), len(r.Cells))] {
		if isValue(r.Cell(i)) {
			row := words.Row{Origin: words.Origin{Sheet: t.Sheet, Line: r.Line, Column: (i + 1) * one(len(holders) > 1)}}
			row.Word, row.Category = r.Cells[i], either(t.Roles[i] == Own, header.Cell(i), "")
			rows[i], file.Rows = len(file.Rows), append(file.Rows, row)
		}
	}
	holder := holders[0]
	for i, cell := range r.Cells {
		role, origin := Unused, words.Origin{Sheet: t.Sheet, Line: r.Line, Column: i + 1}
		if i < len(t.Roles) {
			role = t.Roles[i]
		}
		if role.holdsWords() {
			holder = i
		}
		at, hasWord := rows[holder]
		switch entry := &file.Rows[at].Entry; {
		case cell == "":
		case role != Unused && isSheetError(cell):
			file.skip(origin, words.SheetError, cell)
		case role.holdsWords():
		case role == Category && category == "" && !d.OneList:
			category = cell
		case !slices.Contains([]Role{Hint, OtherName, OtherNames, Rank, Unfit}, role):
			left = append(left, i)
		case !hasWord:
			file.skip(origin, words.Empty, cell)
		case role == Hint && entry.Hint != "":
			file.skip(origin, words.SecondHint, cell)
		case !describe(entry, role, cell):
			left = append(left, i)
		}
	}
	for i := start; i < len(file.Rows); i++ {
		file.Rows[i].Category = either(d.OneList, d.Category, cmp.Or(file.Rows[i].Category, category, section, t.Category, d.Category))
	}
	if category != "" && !slices.ContainsFunc(file.Rows[start:], func(row words.Row) bool { return row.Category == category }) {
		left = append(left, slices.Index(r.Cells, category)) // each of its words had a category of its own
	}
	return left
}

// describe gives an entry a cell of one of its details, and reports whether it was one.
func describe(entry *words.Entry, role Role, cell string) bool {
	switch {
	case role == Hint:
		entry.Hint = cell
	case role == OtherName:
		entry.Also = append(entry.Also, cell)
	case role == OtherNames && !isFiller(cell):
		entry.Also = append(entry.Also, splitNames(cell, "=,;|/")...)
	case role == Rank && slices.Contains([]string{"1", "2", "3", "4"}, cell):
		entry.Rank = words.Rank(cell[0] - '0')
	case role == Unfit && (cell == "true" || cell == "false"):
		entry.Unfit = cell == "true"
	default:
		return false
	}
	return true
}
