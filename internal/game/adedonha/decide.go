package adedonha

import (
	"slices"
	"strconv"

	"suavez/internal/game"
)

// Refusals of Stop.
var (
	ErrNoLetter    = game.Refuse("no_letter")
	ErrStopEarly   = game.Refuse("stop_early")
	ErrStopBlank   = game.Refuse("stop_blank")
	ErrStopInTurns = game.Refuse("stop_in_turns")
	ErrNoDoubt     = game.Refuse("no_doubt")
)

const (
	solePoints   = 10
	sharedPoints = 5
	callerFine   = 10
)

// Open implements game.State.
func (s State) Open(env game.Env) ([]game.Event, error) {
	if first := s.nextRound(env); first.Kind == Drawn {
		return []game.Event{first}, nil
	}
	return nil, ErrNoLetter
}

// Decide implements game.State.
func (s State) Decide(move game.Move, env game.Env) ([]game.Event, error) {
	var event Event
	var err error
	switch {
	case move.Seat == game.Nobody && move.Kind == game.Timeout:
		return s.moveOn(env), nil
	case move.Seat == game.Nobody:
		err = game.ErrUnknownMove
	case s.phase == Revealing && move.Kind == game.Timeout:
		return []game.Event{}, nil
	case s.phase == Revealing:
		event, err = s.doubt(move)
	case s.phase == Voting:
		event, err = s.vote(move)
	default:
		event, err = s.write(move)
	}
	if err != nil {
		return nil, err
	}
	return s.after(event, env), nil
}

// after returns a seat's event, and the end of the phase if nobody else need be waited for.
func (s State) after(event Event, env game.Env) []game.Event {
	s = s.apply(event)
	switch {
	case s.phase == Writing && len(s.pending()) == 0:
		return []game.Event{event, s.reveal(env)}
	case s.phase == Voting && s.decided():
		return []game.Event{event, s.settle()}
	}
	return []game.Event{event}
}

// moveOn ends a wait that is for nobody.
func (s State) moveOn(env game.Env) (events []game.Event) {
	switch s.phase {
	case Drawing:
		return []game.Event{Event{Fact: fact(Opened, game.Nobody)}}
	case Writing:
		return []game.Event{Event{Fact: fact(Unlocked, game.Nobody)}}
	case Tallying:
		return []game.Event{s.nextRound(env)}
	case Revealing:
		if ballots := s.shareOut(); ballots != nil {
			return []game.Event{Event{Fact: fact(Polled, game.Nobody), Ballots: ballots}}
		}
		settled := s.settle()
		s, events = s.apply(settled), []game.Event{settled}
	}
	if s.column+1 < len(s.columns) {
		return append(events, s.reveal(env))
	}
	return append(events, s.tally(env)...)
}

func (s State) write(move game.Move) (Event, error) {
	inTurns := s.screen(move.Seat) != nil
	if inTurns && !s.players[move.Seat].ready {
		if move.Kind != Ready && move.Kind != game.Timeout {
			return Event{}, game.ErrUnknownMove
		}
		return Event{Fact: fact(Readied, move.Seat)}, nil
	}
	kind, known := map[string]string{Draft: Drafted, Sheet: Handed, Stop: Stopped, game.Timeout: Handed}[move.Kind]
	if !known {
		return Event{}, game.ErrUnknownMove
	}
	event := Event{Fact: fact(kind, move.Seat), Fields: move.Fields}
	if err := CheckSheet(move.Fields, len(s.columns)); err != nil {
		return event, err
	}
	switch {
	case kind != Stopped:
	case inTurns || !s.seating.Apart:
		return event, ErrStopInTurns
	case s.caller != game.Nobody:
		event.Kind = Handed // someone was a moment quicker
	case !s.unlocked:
		return event, ErrStopEarly
	case slices.Contains(s.apply(event).players[move.Seat].sheet[:len(s.columns)], ""):
		return event, ErrStopBlank
	}
	return event, nil
}

// CheckSheet refuses fields that are not answers, or blanks, in a sheet of so many columns.
func CheckSheet(fields map[string]string, columns int) error {
	for name, text := range fields {
		if at, _ := strconv.Atoi(name); at < 0 || at >= columns || strconv.Itoa(at) != name {
			return game.ErrUnknownMove
		}
		if err := game.CheckAnswer(text); text != "" && err != nil {
			return err
		}
	}
	return nil
}

func (s State) doubt(move game.Move) (Event, error) {
	switch number, _ := strconv.Atoi(move.Text); {
	case move.Kind != Doubt:
		return Event{}, game.ErrUnknownMove
	case number < 1 || number > len(s.answers) || s.answers[number-1].Verdict == Wrong:
		return Event{}, ErrNoDoubt
	case s.answers[number-1].Verdict == Doubtful:
		return Event{}, game.ErrLate
	default:
		if s.screen(move.Seat) != nil {
			move.Seat = game.Nobody // it may have been anyone at that screen
		}
		return Event{Fact: fact(Doubted, move.Seat), Number: number, Word: s.answers[number-1].Word}, nil
	}
}

// tally gives out the round's points, less the fine of a caller whose sheet did not hold.
func (s State) tally(env game.Env) (events []game.Event) {
	tallied := Event{Fact: fact(Tallied, s.caller), Columns: s.columns, Missed: s.unthought(env)}
	if s.caller != game.Nobody {
		caller := s.players[s.caller]
		if slices.ContainsFunc(caller.scored[:len(s.columns)], func(e Entry) bool { return e.Refused || e.Word == "" }) {
			tallied.Penalty = min(callerFine, caller.earned)
		}
	}
	events = append(events, tallied)
	for seat, p := range s.apply(tallied).players {
		if p.earned > 0 && !p.out {
			scored := Event{Fact: fact(Scored, game.Seat(seat)), Crowd: s.seating.Crowd()}
			scored.Points = p.earned
			events = append(events, scored)
		}
	}
	return events
}

// end names those with the highest total. Nobody wins with no points.
func (s State) end() Event {
	best := 1
	for _, p := range s.players {
		if !p.out {
			best = max(best, p.total)
		}
	}
	return Event{Fact: fact(Ended, game.Nobody), Winners: s.seats(func(_ game.Seat, p *player) bool { return p.total == best })}
}

// Forfeit implements game.Forfeiter. Her sheet is not read any further.
func (s State) Forfeit(seat game.Seat, env game.Env) []game.Event {
	if !s.Playing(seat) {
		return nil
	}
	left := Event{Fact: fact(Left, seat)}
	if rest := s.apply(left); len(rest.seats(func(game.Seat, *player) bool { return true })) < Rules.Seats.Least {
		return []game.Event{left, rest.end()}
	}
	return s.after(left, env)
}
