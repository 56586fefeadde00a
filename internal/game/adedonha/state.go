package adedonha

import (
	"maps"
	"slices"
	"strconv"

	"suavez/internal/game"
)

// Phase is a step of a round.
type Phase string

// The phases, in order. Revealing, Voting and Ruling repeat for each column.
const (
	Drawing   Phase = "draw"
	Writing   Phase = "write"
	Revealing Phase = "reveal"
	Voting    Phase = "vote"
	Ruling    Phase = "verdict"
	Tallying  Phase = "tally"
	Over      Phase = "over"
)

// State is one moment of a match.
type State struct {
	options Options
	seating game.Seating
	columns []Column
	players []player

	phase Phase
	// step counts the phases so far, and so names their prompts and clocks.
	step int
	// used has the letters of the match so far.
	used    string
	winners []game.Seat

	round    int
	letter   string
	unlocked bool
	caller   game.Seat
	column   int
	answers  []Answer
	penalty  int
	missed   [][]string
}

type player struct {
	out   bool
	total int

	sheet [MaxColumns]string
	// reached counts the columns up to the last that she has written in or passed over.
	reached int
	// ready is set once she has the shared screen, and done once she has answered this phase.
	ready, done bool
	ballot      []int
	marks       map[string]string
	scored      [MaxColumns]Entry
	earned      int
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State { return s.apply(event.(Event)) }

func (s State) apply(e Event) State {
	s.players = slices.Clone(s.players)
	switch e.Kind {
	case Drawn:
		s.beginRound(e)
	case Opened:
		s.enter(Writing)
	case Unlocked:
		s.unlocked = true
	case Readied:
		s.players[e.Seat].ready = true
	case Drafted, Handed, Stopped, Voted:
		s.note(e)
	case Revealed:
		s.column, s.answers = s.column+1, e.Answers
		s.enter(Revealing)
	case Doubted:
		s.answers = slices.Clone(s.answers)
		a := &s.answers[e.Number-1]
		a.Verdict, a.Doubted, a.Points = Doubtful, true, 0
	case Polled:
		s.enter(Voting)
		for seat, ballot := range e.Ballots {
			s.players[seat].ballot = ballot
		}
	case Settled:
		s.score(e.Answers)
		s.enter(Ruling)
	case Scored:
		s.players[e.Seat].total += e.Points
	case Tallied:
		if s.answers, s.missed, s.penalty = nil, e.Missed, e.Penalty; e.Penalty > 0 {
			s.players[e.Seat].earned -= e.Penalty
		}
		s.enter(Tallying)
	case Left:
		s.players[e.Seat].out = true
	case Ended:
		s.answers, s.winners = nil, e.Winners
		s.enter(Over)
	}
	return s
}

func (s *State) enter(phase Phase) {
	s.phase, s.step = phase, s.step+1
	for i := range s.players {
		p := &s.players[i]
		p.done, p.ballot, p.marks = false, nil, nil
	}
}

func (s *State) beginRound(e Event) {
	if e.Columns != nil {
		s.columns = e.Columns
	}
	s.round, s.letter, s.used = e.Round, e.Letter, s.used+e.Letter
	s.unlocked, s.caller, s.column, s.penalty, s.missed = false, game.Nobody, -1, 0, nil
	for i, p := range s.players {
		s.players[i] = player{out: p.out, total: p.total}
	}
	s.enter(Drawing)
}

// note merges fields into a sheet or a ballot, so that teammates may each write a part.
func (s *State) note(e Event) {
	p := &s.players[e.Seat]
	if p.done = e.Kind != Drafted; e.Kind == Stopped {
		s.caller = e.Seat
	}
	if s.phase == Voting {
		marks := map[string]string{}
		maps.Copy(marks, p.marks)
		maps.Copy(marks, e.Fields)
		p.marks = marks
		return
	}
	for name, text := range e.Fields {
		at, _ := strconv.Atoi(name)
		p.sheet[at], p.reached = text, max(p.reached, at+1)
	}
}

func (s *State) score(answers []Answer) {
	s.answers = answers
	for _, a := range answers {
		for _, seat := range a.Seats {
			p := &s.players[seat]
			p.scored[s.column] = Entry{Points: a.Points, Refused: !a.Verdict.Stands(), Word: p.sheet[s.column]}
			if a.Verdict == Passed && len(a.Also) == 0 {
				p.scored[s.column].Word = a.Word
			}
			p.earned += a.Points
		}
	}
}

// Playing implements game.State.
func (s State) Playing(seat game.Seat) bool { return s.phase != Over && !s.players[seat].out }

// Result implements game.State.
func (s State) Result() *game.Result {
	if s.phase != Over {
		return nil
	}
	return &game.Result{Winners: append([]game.Seat{}, s.winners...)}
}

// seats returns those in the match whose player passes a test.
func (s State) seats(test func(game.Seat, *player) bool) (seats []game.Seat) {
	for i := range s.players {
		if p := &s.players[i]; !p.out && test(game.Seat(i), p) {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

func (s State) isBot(seat game.Seat) bool { return s.seating.Bots[seat] != game.Person }

func (s State) people() []game.Seat {
	return s.seats(func(seat game.Seat, _ *player) bool { return !s.isBot(seat) })
}

// pending returns the seats whose sheet or ballot is still to come.
func (s State) pending() []game.Seat {
	return s.seats(func(_ game.Seat, p *player) bool { return !p.done && (s.phase == Writing || len(p.ballot) > 0) })
}

// screen returns the seats that take turns on one screen with this one, itself included, or none.
func (s State) screen(seat game.Seat) []game.Seat {
	for _, seats := range s.seating.Screens() {
		if slices.Contains(seats, seat) {
			return seats
		}
	}
	return nil
}
