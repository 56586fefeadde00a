package wordfile

import (
	"slices"
	"strings"

	"suavez/internal/words"
)

var (
	letterMark = pattern(`^\(?(?i:[a-z]|[ivx]{2,5})[.)]$`)
	// letterBullet is what is left of Word's bullets without their font.
	letterBullet = pattern(`^[ovØü]$`)
	tabbedBullet = pattern(`(?m)^[ \t]*[ovØü§]\t`)
	initials     = pattern(`^\p{Lu}\. \p{Lu}\.`)
	subsection   = pattern(`^\d{1,3}(?:\.\d{1,2})+[.)]?$`)
)

const digits = "0123456789"

// letterings are the orders in which items are lettered: after "i." comes "j." or "ii.".
const letterings = " a b c d e f g h i j k l m n o p q r s t u v w x y z | i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx "

// isItem reports whether a row has a number or a bullet, or had one.
func (r *Row) isItem() bool {
	cell := r.first()
	_, isHeading := markedHeading(cell)
	return r.marked || (!isHeading && !isFiller(cell) && (listMark().MatchString(cell) || tightNumber().MatchString(cell)))
}

// dropMarkColumn empties the cells that hold only a number or a bullet, as in a list pasted from
// Word, and brings the items of every level into one column.
func (in *reader) dropMarkColumn(t *Table) {
	rows := t.body()
	first := slices.IndexFunc(rows, (*Row).startsWithMark)
	if first < 0 {
		return
	}
	items := slices.DeleteFunc(slices.Clone(rows[first:]), func(r *Row) bool { return !r.isLong() })
	column := slices.Min(each(items, (*Row).indent))
	if column >= widest || !hasMarkColumn(items) {
		return
	}
	in.note(Note{Guess: LeftMarks, Origin: words.Origin{Sheet: t.Sheet, Line: rows[first].Line}, Text: rows[first].first()})
	for _, r := range rows {
		from := r.indent()
		if r.marked = r.startsWithMark(); r.marked {
			from++
		} else if r.isLong() {
			continue
		}
		r.Cells = append(make([]string, column+1), r.Cells[from:]...)
	}
}

func (r *Row) startsWithMark() bool {
	cell := r.first()
	return r.isLong() && (isFiller(cell) || letterMark().MatchString(cell) || letterBullet().MatchString(cell))
}

// hasMarkColumn tells marks from words that look like them, such as "o" and "v." before their
// hints: no other word may be in their column, and something must show that it is a list.
func hasMarkColumn(rows []*Row) bool {
	marks := each(rows, (*Row).first)
	isSure := func(mark string) bool { return isFiller(mark) && strings.Trim(mark, digits) != "" }
	counts := strings.TrimLeft(marks[0], "0") == "1" && (slices.Contains(marks, "2") || !slices.ContainsFunc(marks, letterBullet().MatchString))
	isLettered := isFirstLetter(marks[0]) || (letterBullet().MatchString(marks[0]) && !slices.ContainsFunc(marks, func(mark string) bool { return mark != marks[0] }))
	return count(rows, (*Row).startsWithMark) == len(rows) && (counts || slices.ContainsFunc(marks, isSure) || (isLettered && len(marks) > 1))
}

func letterOf(mark string) string { return strings.ToLower(strings.Trim(mark, "(.)")) }

func isFirstLetter(mark string) bool {
	return letterMark().MatchString(mark) && (letterOf(mark) == "a" || letterOf(mark) == "i")
}

// follows reports whether a letter's mark is the next after another, and of the same style.
func follows(before, mark string) bool {
	return letterMark().MatchString(mark) && isUpper(before) == isUpper(mark) && before[len(before)-1] == mark[len(mark)-1] &&
		strings.Contains(letterings, " "+letterOf(before)+" "+letterOf(mark)+" ")
}

// dropSubMarks strips "a. sapo", "ii) sapo" and "2.1 sapo", which only their place in a list
// tells from "D. Pedro" and "2.0 turbo".
func dropSubMarks(rows []*Row) {
	var levels []string // the last letter of each
	number, inList := "", false
	for i, r := range rows {
		cell := &r.Cells[r.indent()]
		mark, rest, _ := strings.Cut(*cell, " ")
		switch {
		case r.marked || rest == "" || initials().MatchString(*cell):
		case slices.ContainsFunc(levels, func(last string) bool { return follows(last, mark) }), isFirstLetter(mark) && (inList || startsLettering(rows[i:])):
			levels = append(slices.DeleteFunc(levels, func(last string) bool { return last == mark || follows(last, mark) }), mark)
			*cell, r.marked = trim(rest), true
		case inList && (mark == "§" || (subsection().MatchString(mark) && strings.HasPrefix(mark, number+"."))):
			*cell, r.marked = trim(rest), true
		}
		if inList = r.isItem(); inList && !r.marked && strings.IndexAny(mark, digits) == 0 {
			number = strings.TrimSuffix(mark, strings.TrimLeft(mark, digits))
		}
	}
}

// startsLettering asks for two letters in order, or three capitals. Before names, which may have
// initials, it asks for five.
func startsLettering(rows []*Row) bool {
	mark, rest, _ := strings.Cut(rows[0].first(), " ")
	needed := 2 + one(isUpper(mark)) + 2*one(mark == "A." && isCapitalised(rest) && !isUpper(rest))
	for _, r := range rows[1:min(len(rows), needed)] {
		next, _, _ := strings.Cut(r.first(), " ")
		if !follows(mark, next) {
			return false
		}
		mark = next
	}
	return len(rows) >= needed
}
