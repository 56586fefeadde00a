package wordfile

import (
	"slices"
	"strings"

	"suavez/internal/words"
)

var (
	letterMark = pattern(`^\(?(?i:[a-z]|[ivx]{2,5})[.)]$`)
	// letterBullet is what is left of Word's bullets without their font.
	letterBullet    = pattern(`^[ovØü]$`)
	tabbedBullet    = pattern(`(?m)^[ \t]*[ovØü§]\t`)
	initials        = pattern(`^\p{Lu}\. \p{Lu}\.`)
	subsectionStart = pattern(`^(\d{1,3})(?:\.\d{1,2})+[.)]? +`)
)

const digits = "0123456789"

var romans = strings.Fields("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")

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
	if first < 0 || !hasMarkColumn(rows[first:]) {
		return
	}
	column := rows[first].indent()
	for _, r := range rows[first:] {
		if r.isLong() {
			column = min(column, r.indent())
		}
	}
	if column >= widest {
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
	var marks []string
	for _, r := range rows {
		if r.startsWithMark() {
			marks = append(marks, r.first())
		} else if r.isLong() {
			return false
		}
	}
	isSure := func(mark string) bool { return isFiller(mark) && strings.Trim(mark, digits) != "" }
	counts := strings.TrimLeft(marks[0], "0") == "1" && (slices.Contains(marks, "2") || !slices.ContainsFunc(marks, letterBullet().MatchString))
	if counts || slices.ContainsFunc(marks, isSure) {
		return true
	}
	return len(marks) > 1 && (isFirstLetter(marks[0]) || (letterBullet().MatchString(marks[0]) && len(slices.Compact(marks)) == 1))
}

func isFirstLetter(mark string) bool {
	name := strings.ToLower(strings.Trim(mark, "(.)"))
	return letterMark().MatchString(mark) && (name == "a" || name == "i")
}

// nextLetters returns the marks that may follow one: after "i." comes "j." or "ii.".
func nextLetters(mark string) (next []string) {
	name := strings.Trim(mark, "(.)")
	if len(name) == 1 {
		next = append(next, strings.Replace(mark, name, string(rune(name[0]+1)), 1))
	}
	if i := slices.Index(romans[:len(romans)-1], strings.ToLower(name)); i >= 0 {
		roman := romans[i+1]
		if isUpper(name) {
			roman = strings.ToUpper(roman)
		}
		next = append(next, strings.Replace(mark, name, roman, 1))
	}
	return next
}

// dropSubMarks strips "a. sapo", "ii) sapo" and "2.1 sapo", which only their place in a list
// tells from "D. Pedro" and "2.0 turbo".
func dropSubMarks(rows []*Row) {
	due, number, inList := map[string]bool{}, "", false
	for i, r := range rows {
		cell := &r.Cells[r.indent()]
		mark, rest, _ := strings.Cut(*cell, " ")
		switch {
		case r.marked || rest == "" || initials().MatchString(*cell):
		case due[mark] || (isFirstLetter(mark) && (inList || startsLettering(rows[i:], mark))):
			delete(due, mark)
			for _, next := range nextLetters(mark) {
				due[next] = letterMark().MatchString(next)
			}
			*cell, r.marked = trim(rest), true
		case inList && mark == "§":
			*cell, r.marked = trim(rest), true
		case inList:
			if m := subsectionStart().FindStringSubmatch(*cell); m != nil && m[1] == number {
				*cell, r.marked = trim(rest), true
			}
		}
		if inList = r.isItem(); inList && !r.marked && mark != "" && strings.Contains(digits, mark[:1]) {
			number = mark[:len(mark)-len(strings.TrimLeft(mark, digits))]
		}
	}
}

// startsLettering asks for two letters in order, or three capitals. Before names, which may have
// initials, it asks for five.
func startsLettering(rows []*Row, mark string) bool {
	_, rest, _ := strings.Cut(rows[0].first(), " ")
	needed := 2 + one(isUpper(mark)) + 2*one(mark == "A." && isCapitalised(rest) && !isUpper(rest))
	if len(rows) < needed {
		return false
	}
	for _, r := range rows[1:needed] {
		next, _, _ := strings.Cut(r.first(), " ")
		if !slices.Contains(nextLetters(mark), next) {
			return false
		}
		mark = next
	}
	return true
}
