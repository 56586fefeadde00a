package adedonha

import (
	"slices"
	"strconv"

	"suavez/internal/game"
)

// View is what everyone sees. Of the sheets, it has only the column that is being revealed.
type View struct {
	Phase   Phase    `json:"phase"`
	Round   int      `json:"round"`
	Rounds  int      `json:"rounds"`
	Letter  string   `json:"letter"`
	Columns []Column `json:"columns"`
	// CanStop is set while STOP! may be called, and Caller is who has called it.
	CanStop bool      `json:"canStop,omitempty"`
	Caller  game.Seat `json:"caller"`
	// InTurns are the seats that share a screen. STOP! is neither theirs to call nor cuts them off.
	InTurns []game.Seat `json:"inTurns,omitempty"`
	// Column is the index of the one that Answers are of, or -1.
	Column  int      `json:"column"`
	Answers []Answer `json:"answers,omitempty"`
	// Earned has each seat's points in this round so far. At the tally, the caller's are less the Penalty.
	Earned  []int `json:"earned,omitempty"`
	Penalty int   `json:"penalty,omitempty"`
	// Missed has, for each column, some answers that nobody thought of.
	Missed [][]string  `json:"missed,omitempty"`
	Out    []game.Seat `json:"out,omitempty"`
}

// Veil implements game.Veiled.
func (v View) Veil(veil func(string) string) any {
	v.Answers = veiled(v.Answers, veil)
	return v
}

// Shared implements game.State.
func (s State) Shared() any {
	view := View{
		Phase: s.phase, Round: s.round, Rounds: s.options.Rounds, Letter: s.letter, Columns: s.columns,
		CanStop: s.phase == Writing && s.unlocked && s.caller == game.Nobody, Caller: s.caller, InTurns: slices.Concat(s.seating.Screens()...),
		Column: s.column, Answers: s.answers, Penalty: s.penalty, Missed: s.missed,
	}
	if picked := game.PickedLetters(s.options.Letters); picked != "" {
		view.Rounds = min(view.Rounds, len(picked))
	}
	for seat := range s.players {
		if s.column >= 0 {
			view.Earned = append(view.Earned, s.players[seat].earned)
		}
		if s.players[seat].out {
			view.Out = append(view.Out, game.Seat(seat))
		}
	}
	return view
}

// Own is what only one seat sees. Its Draft is the sheet while that is written, and the votes in a vote.
type Own struct {
	game.Drafted
	// Ballot has the numbers of the answers that it votes on.
	Ballot []int `json:"ballot,omitempty"`
	// Scored is its sheet, at the tally.
	Scored []Entry `json:"scored,omitempty"`
}

// Entry is one column of a sheet that has been scored.
type Entry struct {
	Word    string `json:"word"`
	Points  int    `json:"points,omitempty"`
	Refused bool   `json:"refused,omitempty"`
}

// Private implements game.State.
func (s State) Private(seat game.Seat) any {
	if seat == game.Nobody {
		return nil
	}
	switch p := s.players[seat]; {
	case s.phase == Writing && p.reached > 0:
		draft := map[string]string{}
		for at, text := range p.sheet {
			if text != "" {
				draft[strconv.Itoa(at)] = text
			}
		}
		return Own{Drafted: game.Drafted{Draft: draft}}
	case len(p.ballot) > 0:
		return Own{Drafted: game.Drafted{Draft: p.marks}, Ballot: p.ballot}
	case s.missed != nil:
		return Own{Scored: p.scored[:len(s.columns)]}
	}
	return nil
}
