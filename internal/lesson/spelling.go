package lesson

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/words"
)

// spelling is Forca: a stage for each word, in her own order.
type spelling struct{}

func (spelling) needsList() bool { return true }

func (spelling) stages(p Plan) int { return len(p.Words) }

func (spelling) options(p Plan, apart bool) forca.Options {
	options := forca.Defaults(apart)
	options.MaxErrors, options.Strict = p.MaxErrors, p.Strict
	return options
}

func (a spelling) check(p Plan) (Plan, error) {
	kept := p.shared()
	kept.MaxErrors, kept.Gentle = p.MaxErrors, p.Gentle
	return kept, a.options(p, false).Check(false, words.NewCatalog())
}

func (a spelling) stage(p Plan, draw Draw, at int, _ []Mark) Match {
	return Match{forca.Name, a.options(p, false), words.NewCatalog(category("", p.Words[draw.Order[at]]))}
}

func (spelling) marks(_ Plan, draw Draw, at int, shown any) []Mark {
	view := shown.(forca.View)
	return []Mark{{Item: draw.Order[at], Found: view.Outcome == forca.Saved, Errors: view.Errors, Wrong: strings.Join(view.Wrong, "")}}
}

func (a spelling) together(p Plan) Match {
	options := a.options(p, true)
	options.Gentle = p.Gentle
	return Match{forca.Name, options, words.NewCatalog(category(p.Title, p.Words...))}
}

// seatMarks gives the word to all who looked for it together, and each her own errors.
func (spelling) seatMarks(p Plan, events []game.Event, seat game.Seat) []Mark {
	var mark Mark
	for _, event := range events {
		switch e := event.(forca.Event); {
		case e.Kind == forca.Missed && e.Seat == seat:
			mark.Errors, mark.Wrong = mark.Errors+1, mark.Wrong+e.Letter
		case e.Kind == forca.Saved || e.Kind == forca.Hanged:
			mark.Item, mark.Found = p.item(e.Word), e.Kind == forca.Saved
			return []Mark{mark}
		}
	}
	return nil
}
