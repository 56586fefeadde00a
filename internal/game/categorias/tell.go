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
		if e.Slip && e.Meant != "" {
			blanks["meant"] = e.Meant
		}
		return []game.Line{e.Say(game.Good, e.acceptance(), blanks).With(game.SoundRight)}
	case Doubted:
		return []game.Line{e.teaching(e.Say(game.Bad, "categorias.doubted", game.Blanks{"typed": e.Typed, "category": e.category(earlier)})).With(game.SoundWrong)}
	case Challenged:
		return []game.Line{e.Say(game.Plain, "categorias.challenged", game.Blanks{"word": e.Word, "by": game.Names{Seats: []game.Seat{e.By}}})}
	case Upheld:
		return []game.Line{e.Say(game.Good, "categorias.upheld", game.Blanks{"word": e.Word}).With(game.SoundRight)}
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
	case e.Variety:
		return "categorias.acceptedKind"
	case e.Slip && e.Meant != "":
		return "categorias.acceptedSlipAs"
	case e.Slip:
		return "categorias.acceptedSlip"
	case e.Typed != "":
		return "categorias.acceptedAs"
	}
	return "categorias.accepted"
}

// teaching adds to a refusal what was probably meant, in the same line: some screens show only two.
func (e Event) teaching(refusal game.Line) game.Line {
	if e.Meant != "" {
		refusal.Text = game.Text{Key: "categorias.meant", Blanks: game.Blanks{"refusal": refusal.Text, "meant": e.Meant}}
	}
	return refusal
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
		if e.Variety {
			fault.Key = "categorias.repeatedKind"
		} else if words.Key(e.Typed) != words.Key(e.Word) {
			fault.Key = "categorias.repeatedAs"
		}
	}
	if e.Points < 0 {
		fault = e.Say(game.Bad, "categorias.struck", game.Blanks{"word": e.Word, "points": -e.Points})
	}
	cost := e.Say(game.Bad, "categorias.out", nil)
	if e.Lives > 0 {
		cost = e.Say(game.Bad, "categorias.lives", game.Blanks{"n": e.Lives})
	}
	return []game.Line{e.teaching(fault), cost.With(game.SoundOut)}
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
