package lesson

import (
	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/recall"
	"suavez/internal/words"
)

// naming is Categorias: one stage, with a mark for each word of the list and each answer off it.
type naming struct{}

func (naming) needsList() bool { return true }

func (naming) stages(Plan) int { return 1 }

func (naming) check(p Plan) (Plan, error) { return p.shared(), p.checkTopic() }

func (naming) stage(p Plan, _ Draw, _ int, missed []Mark) Match {
	list := p.Words
	if len(missed) > 0 {
		list = nil
		for _, m := range missed {
			if p.has(m.Item) {
				list = append(list, p.Words[m.Item])
			}
		}
	}
	return Match{recall.Name, recall.Options{Strict: p.Strict, Guided: len(missed) > 0}, words.NewCatalog(category(p.Title, list...))}
}

func (naming) marks(p Plan, _ Draw, _ int, shown any) (marks []Mark) {
	view := shown.(recall.View)
	for _, word := range view.Words {
		item := p.item(word.Word)
		marks = append(marks, Mark{Slot: item, Item: item, Found: word.Found, Errors: word.Errors, Wrote: word.Typed})
	}
	for at, typed := range view.Unknown {
		marks = append(marks, Mark{Slot: len(p.Words) + at, Item: NoItem, Wrote: typed, Extra: true})
	}
	return marks
}

// together plays by the children's house rules.
func (naming) together(p Plan) Match {
	options := categorias.Defaults()
	kids, _ := categorias.Rules.Setting("kids")
	categorias.Rules.Set(&options, true, kids, true)
	list := category(p.Title, p.Words...)
	options.Categories, options.Strict = []string{list.ID}, p.Strict
	return Match{categorias.Name, options, words.NewCatalog(list)}
}

// seatMarks has one for each of her turns. A word that another said first was not hers to miss.
func (naming) seatMarks(p Plan, events []game.Event, seat game.Seat) (marks []Mark) {
	for _, event := range events {
		switch e := event.(categorias.Event); {
		case e.Seat != seat || e.Reason == categorias.Removed:
		case e.Kind == categorias.Accepted && p.item(e.Word) == NoItem:
			marks = append(marks, Mark{Item: NoItem, Found: true, Wrote: e.Word})
		case e.Kind == categorias.Accepted:
			marks = append(marks, Mark{Item: p.item(e.Word), Found: true, Wrote: e.Typed})
		case e.Kind == categorias.Faulted && e.Points < 0 && len(marks) > 0:
			marks[len(marks)-1].Found, marks[len(marks)-1].Errors = false, 1 // the table struck her word out
		case e.Kind == categorias.Faulted:
			marks = append(marks, Mark{Item: NoItem, Errors: 1, Wrote: e.Typed})
		}
	}
	return marks
}
