package lesson

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/sheet"
	"suavez/internal/words"
)

// filling is Stop: a stage for each letter, with a mark for each column. The list, if there is one,
// is the first column, and gives the letters.
type filling struct{}

// besideList are the columns that join a list if she names none. With more, few letters are fair.
var besideList = []string{"nomes", "animais", "objetos"}

func (filling) needsList() bool { return false }

func (filling) stages(p Plan) int { return p.Rounds }

func (filling) catalog(p Plan) *words.Catalog {
	if len(p.Words) == 0 {
		return words.BuiltIn(p.lang())
	}
	return words.BuiltIn(p.lang()).With(category(p.Title, p.Words...))
}

func (filling) options(p Plan) adedonha.Options {
	options := adedonha.Defaults()
	options.Rounds, options.Columns, options.Letters, options.Strict = p.Rounds, p.Headings(), p.Pool, p.Strict
	return options
}

func (a filling) check(p Plan) (Plan, error) {
	kept := p.shared()
	kept.Rounds, kept.Letters = cmp.Or(p.Rounds, usualRounds), p.Letters
	for _, column := range p.Columns {
		kept.Columns = append(kept.Columns, game.Printable(column))
	}
	if len(kept.Columns) == 0 {
		kept.Columns = a.usualColumns(kept)
	}
	options, catalog := a.options(kept), a.catalog(kept)
	options.Letters = p.Letters
	if err := cmp.Or(kept.checkTopic(), kept.checkRounds(), adedonha.Rules.Check(options, true, catalog)); err != nil {
		return p, err
	}
	if kept.Pool = a.pool(kept, options.Drawable(catalog)); kept.Pool == "" {
		return p, adedonha.ErrNoLetter
	}
	kept.Letters, kept.Rounds = game.PickedLetters(p.Letters), min(kept.Rounds, len(kept.Pool))
	return kept, nil
}

func (filling) usualColumns(p Plan) (names []string) {
	ids, packs := adedonha.Defaults().Columns, words.BuiltIn(p.lang())
	var same *words.Category
	if len(p.Words) > 0 {
		ids = besideList
		same, _ = packs.Titled(p.Title)
	}
	for _, id := range ids {
		if pack, ok := packs.Find(id); ok && pack != same {
			names = append(names, pack.Name)
		}
	}
	return names
}

// pool keeps, of the fair letters, those that the list has a word for. If they are too few, any of its initials will do.
func (filling) pool(p Plan, fair []string) string {
	if len(p.Words) == 0 || game.PickedLetters(p.Letters) != "" {
		return strings.Join(fair, "")
	}
	list, initials, both := category(p.Title, p.Words...), "", ""
	for letter := range strings.SplitSeq("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "") {
		if len(list.Under(letter)) == 0 {
			continue
		}
		if initials += letter; slices.Contains(fair, letter) {
			both += letter
		}
	}
	if len(both) < p.Rounds {
		return initials
	}
	return both
}

func (a filling) columns(p Plan) []adedonha.Column { return a.options(p).Sheet(a.catalog(p)) }

func (a filling) stage(p Plan, draw Draw, at int, missed []Mark) Match {
	letter := rand.New(rand.NewPCG(draw.Seed, 0)).Perm(len(p.Pool))[at]
	options := sheet.Options{Letter: p.Pool[letter : letter+1], Lang: p.lang(), Strict: p.Strict, ListTitle: p.Title}
	for place, column := range a.columns(p) {
		if len(missed) == 0 || slices.ContainsFunc(missed, func(m Mark) bool { return m.Column == place }) {
			options.Columns = append(options.Columns, column)
		}
	}
	for _, word := range p.Words {
		options.List = append(options.List, word.Word)
	}
	return Match{sheet.Name, options, words.NewCatalog()}
}

func (a filling) marks(p Plan, _ Draw, _ int, shown any) (marks []Mark) {
	view, columns := shown.(sheet.View), a.columns(p)
	for at, column := range view.Columns {
		var answer sheet.Answer
		if view.Answers != nil {
			answer = view.Answers[at]
		}
		mark := a.mark(p, view.Letter, placeOf(column, columns), answer.Wrote, answer.Word)
		mark.Found, mark.Doubtful = answer.Verdict == sheet.Right, answer.Verdict == sheet.Doubtful
		if answer.Verdict == sheet.Misspelt || answer.Verdict == sheet.WrongLetter {
			mark.Errors = 1
		}
		marks = append(marks, mark)
	}
	return marks
}

func placeOf(column adedonha.Column, columns []adedonha.Column) int {
	return slices.IndexFunc(columns, func(other adedonha.Column) bool { return other.Title == column.Title })
}

// mark names the list's word, if that is what she gave in its column.
func (filling) mark(p Plan, letter string, column int, wrote, word string) Mark {
	mark := Mark{Slot: column, Item: NoItem, Letter: letter, Column: column, Wrote: wrote}
	if column == 0 {
		mark.Item = p.item(word)
	}
	if mark.Item != NoItem && words.SpeltAs(wrote, word) {
		mark.Wrote = ""
	}
	return mark
}

func (a filling) together(p Plan) Match { return Match{adedonha.Name, a.options(p), a.catalog(p)} }

// seatMarks takes the room's vote on a doubtful answer, which the teacher may yet overrule.
func (a filling) seatMarks(p Plan, events []game.Event, seat game.Seat) (marks []Mark) {
	letter, columns := "", a.columns(p)
	for _, event := range events {
		e := event.(adedonha.Event)
		switch {
		case e.Kind == adedonha.Drawn:
			letter = e.Letter
		case e.Kind == adedonha.Left && e.Seat == seat:
			return marks
		case e.Kind == adedonha.Settled:
			var answer adedonha.Answer
			if at := slices.IndexFunc(e.Answers, func(given adedonha.Answer) bool { return slices.Contains(given.Seats, seat) }); at >= 0 {
				answer = e.Answers[at]
			}
			voted := answer.Verdict == adedonha.Upheld || answer.Verdict == adedonha.Refused
			listed := ""
			if answer.Verdict == adedonha.Passed {
				listed = answer.Word
			}
			mark := a.mark(p, letter, placeOf(e.Column, columns), answer.Word, listed)
			if mark.Found, mark.Doubtful = answer.Verdict.Stands(), voted; answer.Verdict == adedonha.Wrong {
				mark.Errors = 1
			}
			marks = append(marks, mark)
		}
	}
	return marks
}
