package lesson

import (
	"cmp"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/words"
)

// guessing is Adivinhação: a stage for each number. It has no words, and so no second round.
type guessing struct{}

func (guessing) needsList() bool { return false }

func (guessing) stages(p Plan) int { return p.Rounds }

func (guessing) match(p Plan, apart bool) Match {
	options := adivinhacao.Defaults(apart)
	options.Span = adivinhacao.Span{Low: p.Low, High: p.High}
	options.Tries = cmp.Or(p.Tries, options.Span.FairTries())
	return Match{adivinhacao.Name, options, words.NewCatalog()}
}

func (a guessing) check(p Plan) (Plan, error) {
	kept := p.shared()
	kept.Words, kept.Strict, kept.Second = []Word{}, false, false
	kept.Rounds, kept.Tries, kept.Coach = cmp.Or(p.Rounds, usualRounds), p.Tries, p.Coach
	kept.Low, kept.High = adivinhacao.Span{Low: p.Low, High: p.High}.Bounds()
	match := a.match(kept, false)
	return kept, cmp.Or(kept.checkRounds(), match.Options.Check(false, match.Words))
}

func (a guessing) stage(p Plan, _ Draw, _ int, _ []Mark) Match { return a.match(p, false) }

func (guessing) marks(_ Plan, _ Draw, _ int, shown any) []Mark {
	search := shown.(adivinhacao.View).Searches[0]
	mark := Mark{Item: NoItem, Found: search.Outcome == adivinhacao.Found, Errors: search.Tried(), Number: search.Secret}
	if mark.Found {
		mark.Errors--
	}
	return []Mark{mark}
}

func (a guessing) together(p Plan) Match { return a.match(p, true) }

func (guessing) seatMarks(_ Plan, events []game.Event, seat game.Seat) []Mark {
	mark := Mark{Item: NoItem}
	for _, event := range events {
		switch e := event.(adivinhacao.Event); {
		case e.Seat != seat:
		case e.Kind == adivinhacao.Missed:
			mark.Errors++
		default:
			mark.Found, mark.Number = e.Kind == adivinhacao.Found, max(e.Guess, e.Secret)
			return []Mark{mark}
		}
	}
	return nil
}
