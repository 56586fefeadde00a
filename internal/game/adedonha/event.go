package adedonha

import (
	"slices"

	"suavez/internal/game"
)

// The kinds of event.
const (
	Drawn    = "drawn"    // Round, Letter and, the first time, Columns
	Opened   = "opened"   // the sheets may be written on
	Unlocked = "unlocked" // STOP! may be called
	Readied  = "readied"  // a seat has the shared screen
	Drafted  = "drafted"  // Fields, of a sheet or a ballot
	Handed   = "handed"   // Fields
	Stopped  = "stopped"  // Fields
	Revealed = "revealed" // Column, Answers
	Doubted  = "doubted"  // Number, Word
	Polled   = "polled"   // Ballots
	Voted    = "voted"    // Fields
	Settled  = "settled"  // Column, Answers
	Scored   = "scored"   // Points, for the round
	Tallied  = "tallied"  // Columns, Missed, and the Penalty of Seat
	Left     = "left"     // a seat's player was removed
	Ended    = "ended"    // Winners
)

// Event is a fact of a match.
type Event struct {
	game.Fact
	Round   int      `json:"round,omitempty"`
	Letter  string   `json:"letter,omitempty"`
	Columns []Column `json:"columns,omitempty"`
	// Fields has what changed: words by their column's index, or votes by their answer's number.
	Fields  map[string]string `json:"fields,omitempty"`
	Column  Column            `json:"column,omitzero"`
	Answers []Answer          `json:"answers,omitempty"`
	Number  int               `json:"number,omitempty"`
	Word    string            `json:"word,omitempty"`
	// Ballots has, for each seat, the numbers of the answers that it votes on.
	Ballots [][]int     `json:"ballots,omitempty"`
	Missed  [][]string  `json:"missed,omitempty"`
	Penalty int         `json:"penalty,omitempty"`
	Winners []game.Seat `json:"winners,omitempty"`
	// Crowd is set if there are too many seats to tell of each.
	Crowd bool `json:"crowd,omitempty"`
}

func fact(kind string, seat game.Seat) game.Fact { return game.Fact{Kind: kind, Seat: seat} }

// Public implements game.Event. A revealed column is no secret, but the view has it already.
func (e Event) Public() game.Event {
	if e.Kind == Drafted {
		return nil
	}
	if e.Fields, e.Ballots = nil, nil; e.Kind == Revealed {
		e.Answers = nil
	}
	return e
}

// Veil implements game.Veiled.
func (e Event) Veil(veil func(string) string) any {
	e.Word, e.Answers = veil(e.Word), veiled(e.Answers, veil)
	return e
}

// Verdict is what has become of an answer.
type Verdict string

// The verdicts. A vote makes a doubtful answer upheld or refused.
const (
	Passed   Verdict = "passed"
	Wrong    Verdict = "wrong" // it has the wrong letter
	Doubtful Verdict = "doubtful"
	Upheld   Verdict = "upheld"
	Refused  Verdict = "refused"
)

// Stands reports whether the answer counts.
func (v Verdict) Stands() bool { return v == Passed || v == Upheld }

// Answer is one thing that was written in a column, by however many. Its number is its place there, from 1.
type Answer struct {
	Word string `json:"word"`
	// Also has the other names by which the same entry was given.
	Also []string `json:"also,omitempty"`
	// Meant is the listed name that a doubtful answer is probably a spelling of.
	Meant   string      `json:"meant,omitempty"`
	Seats   []game.Seat `json:"seats"`
	Verdict Verdict     `json:"verdict"`
	// Points is what each of its seats earns.
	Points int `json:"points,omitempty"`
	// Doubted is set if the judge had passed it.
	Doubted bool `json:"doubted,omitempty"`
	Yes     int  `json:"yes,omitempty"`
	No      int  `json:"no,omitempty"`
}

func veiled(answers []Answer, veil func(string) string) []Answer {
	answers = slices.Clone(answers)
	for i := range answers {
		a := &answers[i]
		a.Also = slices.DeleteFunc(slices.Clone(a.Also), func(name string) bool { return veil(name) != name })
		if shown := veil(a.Word); shown != a.Word {
			a.Word, a.Also, a.Meant = shown, nil, ""
		} else if veil(a.Meant) != a.Meant {
			a.Meant = ""
		}
	}
	return answers
}
