package homework

import (
	"strings"

	"suavez/internal/lesson"
)

// A mark is a number of these flags, and then the fields that they announce, in the same order.
// What is not announced follows from the mark before. The first four fit in one symbol.
const (
	found = 1 << iota
	sameStage
	hasItem
	hasLetters
	hasWrote
	doubtful
	hasErrors
	hasNumber
	second
	hasLetter
	hasColumn
	extra
	hasPlace
	hasAccents
	unknownFlags
)

var beforeFirst = lesson.Mark{Item: lesson.NoItem}

// expected returns the mark that costs least after another.
func expected(last lesson.Mark, inSameStage bool) lesson.Mark {
	next := lesson.Mark{Stage: last.Stage + 1, Item: lesson.NoItem, Over: true, Second: last.Second}
	if inSameStage {
		next.Stage, next.Slot, next.Letter = last.Stage, last.Slot+1, last.Letter
		if last.Letter != "" {
			next.Column = last.Column + 1
		} else if last.Item != lesson.NoItem {
			next.Item = last.Item + 1
		}
	}
	return next
}

func (w *writer) mark(m, last lesson.Mark) {
	usual, flags := expected(last, m.Stage == last.Stage), 0
	var fields writer
	has := func(flag int, set bool) bool {
		if set {
			flags |= flag
		}
		return set
	}
	accents := strings.ContainsFunc(m.Wrong, func(r rune) bool { return r < 'A' || r > 'Z' })
	has(found, m.Found)
	has(sameStage, m.Stage == last.Stage)
	if has(hasItem, m.Item != usual.Item) {
		fields.number(m.Item + 1)
	}
	if has(hasLetters, m.Wrong != "" && !accents) {
		usual.Errors = len(m.Wrong)
		fields.number(len(m.Wrong))
		for _, letter := range m.Wrong {
			fields.WriteByte(alphabet[letter-'A'])
		}
	}
	if has(hasWrote, m.Wrote != "") {
		fields.text(m.Wrote)
	}
	has(doubtful, m.Doubtful)
	if has(hasErrors, m.Errors != usual.Errors) {
		fields.number(m.Errors)
	}
	if has(hasNumber, m.Number != 0) {
		fields.number(max(2*m.Number, -2*m.Number-1))
	}
	has(second, m.Second != usual.Second)
	if has(hasLetter, m.Letter != usual.Letter) {
		fields.text(m.Letter)
	}
	if has(hasColumn, m.Column != usual.Column) {
		fields.number(m.Column)
	}
	has(extra, m.Extra)
	if has(hasPlace, m.Stage != usual.Stage || m.Slot != usual.Slot) {
		fields.number(m.Stage)
		fields.number(m.Slot)
	}
	if has(hasAccents, accents) {
		fields.text(m.Wrong)
	}
	w.number(flags)
	w.WriteString(fields.String())
}

func (r *reader) mark(last lesson.Mark) lesson.Mark {
	flags := r.number()
	has := func(flag int) bool { return flags&flag != 0 }
	m := expected(last, has(sameStage))
	m.Found, m.Doubtful, m.Extra, m.Second = has(found), has(doubtful), has(extra), m.Second != has(second)
	if has(hasItem) {
		m.Item = r.number() - 1
	}
	if has(hasLetters) {
		m.Wrong = strings.Map(func(symbol rune) rune { return 'A' + rune(strings.IndexRune(alphabet, symbol)) }, r.symbols(r.number()))
		m.Errors = len(m.Wrong)
	}
	if has(hasWrote) {
		m.Wrote = r.string()
	}
	if has(hasErrors) {
		m.Errors = r.number()
	}
	if has(hasNumber) {
		folded := r.number()
		m.Number = folded>>1 ^ -(folded & 1)
	}
	if has(hasLetter) {
		m.Letter = r.string()
	}
	if has(hasColumn) {
		m.Column = r.number()
	}
	if has(hasPlace) {
		m.Stage, m.Slot = r.number(), r.number()
	}
	if has(hasAccents) {
		m.Wrong = r.string()
	}
	r.failed = r.failed || flags >= unknownFlags
	return m
}
