package categorias

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Tell implements game.Event.
func (e Event) Tell(earlier []game.Event) []game.Line {
	switch e.Kind {
	case Drawn:
		return []game.Line{e.Say(game.Headline, "categorias.drawn", game.Blanks{"category": e.Name})}
	case Accepted:
		blanks := game.Blanks{"word": e.Word, "points": e.Points}
		if e.Typed != "" {
			blanks["typed"] = e.Typed
		}
		return []game.Line{e.Say(game.Good, e.acceptance(), blanks).With(game.SoundRight)}
	case Doubted:
		return []game.Line{e.Say(game.Bad, "categorias.doubted", game.Blanks{"typed": e.Typed, "category": e.category(earlier)}).With(game.SoundWrong)}
	case Appealed:
		return []game.Line{e.Say(game.Plain, "categorias.appealed", nil)}
	case Faulted:
		return e.tellFault(earlier)
	case Ended:
		return e.tellEnd(earlier)
	}
	return nil
}

func (e Event) acceptance() string {
	switch {
	case e.Contested && e.Points == 0:
		return "categorias.acceptedAlone"
	case e.Contested:
		return "categorias.acceptedVote"
	case e.Slip:
		return "categorias.acceptedSlip"
	case e.Typed != "":
		return "categorias.acceptedAs"
	}
	return "categorias.accepted"
}

// category returns the name of the one that was being played. Older journals have it only where it was drawn.
func (e Event) category(earlier []game.Event) string {
	for _, event := range slices.Backward(earlier) {
		if drawn := event.(Event); drawn.Kind == Drawn {
			return drawn.Name
		}
	}
	return e.Name
}

func (e Event) tellFault(earlier []game.Event) []game.Line {
	fault := e.Say(game.Bad, "categorias.fault."+string(e.Reason), game.Blanks{"typed": e.Typed, "category": e.category(earlier)})
	if e.Reason == Repeated {
		fault.Blanks["word"], fault.Blanks["by"] = e.Word, game.Names{Seats: []game.Seat{e.By}}
		if words.Key(e.Typed) != words.Key(e.Word) {
			fault.Key = "categorias.repeatedAs"
		}
	}
	cost := e.Say(game.Bad, "categorias.out", nil)
	if e.Lives > 0 {
		cost = e.Say(game.Bad, "categorias.lives", game.Blanks{"n": e.Lives})
	}
	return []game.Line{fault, cost.With(game.SoundOut)}
}

func (e Event) tellEnd(earlier []game.Event) []game.Line {
	var winners []game.Seat
	for _, event := range earlier {
		if fact := event.About(); fact.Kind == Won {
			winners = append(winners, fact.Seat)
		}
	}
	lines := []game.Line{{Text: game.Victory(winners), Seat: e.Seat, Tone: game.Headline, Sound: game.SoundWin, Closing: true}}
	if len(e.Unsaid) > 0 {
		unsaid := game.Text{Key: "categorias.unsaid", Blanks: game.Blanks{"words": e.Unsaid}}
		lines = append(lines, game.Line{Text: unsaid, Seat: e.Seat, Closing: true})
	}
	return lines
}
