package adedonha

import "suavez/internal/game"

// Tell implements game.Event.
func (e Event) Tell([]game.Event) []game.Line {
	switch e.Kind {
	case Drawn:
		return []game.Line{e.Say(game.Headline, "adedonha.drawn", game.Blanks{"round": e.Round, "letter": e.Letter})}
	case Stopped:
		return []game.Line{e.Say(game.Headline, "adedonha.stopped", nil).With(game.SoundOut)}
	case Doubted:
		key := "adedonha.doubted"
		if e.Seat == game.Nobody {
			key = "adedonha.doubtedByAnyone"
		}
		return []game.Line{e.Say(game.Plain, key, game.Blanks{"word": e.Word})}
	case Settled:
		return e.tellColumn()
	case Tallied:
		return e.tellTally()
	case Scored:
		if !e.Crowd {
			return []game.Line{e.Say(game.Good, "adedonha.scored", game.Blanks{"points": e.Points})}
		}
	case Left:
		return []game.Line{e.Say(game.Bad, "adedonha.left", nil)}
	case Ended:
		end := game.Line{Text: game.Victory(e.Winners), Seat: e.Seat, Tone: game.Headline, Sound: game.SoundWin, Closing: true}
		if end.Key == "" {
			end.Key, end.Sound = "adedonha.noWinner", ""
		}
		return []game.Line{end}
	}
	return nil
}

// tellColumn has a line for each answer, but in a crowd only one for those that stood.
func (e Event) tellColumn() (lines []game.Line) {
	var stood []string
	for _, a := range e.Answers {
		if !e.Crowd {
			line := e.Say(a.Tone(), "adedonha.answer", game.Blanks{
				"column": e.Column.Label(), "word": a.Word, "names": game.Names{Seats: a.Seats}, "verdict": a.Ruling(),
			})
			lines = append(lines, line)
		} else if a.Verdict.Stands() {
			stood = append(stood, a.Word)
		}
	}
	if len(stood) > 0 {
		return []game.Line{e.Say(game.Plain, "adedonha.stood", game.Blanks{"column": e.Column.Label(), "words": stood})}
	} else if len(lines) == 0 {
		return []game.Line{e.Say(game.Plain, "adedonha.noneStood", game.Blanks{"column": e.Column.Label()})}
	}
	return lines
}

func (e Event) tellTally() (lines []game.Line) {
	if e.Penalty > 0 {
		lines = append(lines, e.Say(game.Bad, "adedonha.fined", game.Blanks{"points": e.Penalty}).With(game.SoundWrong))
	}
	for at, missed := range e.Missed {
		if len(missed) > 0 {
			text := game.Text{Key: "adedonha.missedIn", Blanks: game.Blanks{"column": e.Columns[at].Label(), "words": missed}}
			lines = append(lines, game.Line{Text: text, Seat: game.Nobody})
		}
	}
	return lines
}

// Ruling says in a few words what an answer earned, or why it did not.
func (a Answer) Ruling() game.Text {
	key := "adedonha.verdict." + string(a.Verdict)
	if a.Verdict == Upheld && a.Points == 0 {
		key = "adedonha.unpaid"
	} else if a.Verdict == Upheld && a.Yes+a.No == 0 {
		key = "adedonha.verdict.passed"
	}
	return game.Text{Key: key, Blanks: game.Blanks{"points": a.Points, "yes": a.Yes, "no": a.No}}
}

// Tone is how an answer's verdict should feel.
func (a Answer) Tone() game.Tone {
	switch {
	case a.Verdict == Doubtful:
		return game.Plain
	case a.Verdict.Stands():
		return game.Good
	}
	return game.Bad
}
