package forca

import (
	"slices"
	"time"

	"suavez/internal/game"
)

// settingTurns is how many turns' worth of time the setter has to think of a word.
const settingTurns = 3

// State is one moment of a match.
type State struct {
	options Options
	seating game.Seating

	drawn      Event
	setter     game.Seat
	turn       game.Seat
	prompt     int
	right      []string
	wrong      []string
	wrongWords []string
	silences   int // in a row
	mood       string
	ending     Event
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State { return s.apply(event.(Event)) }

func (s State) apply(e Event) State {
	s.prompt++
	switch e.Kind {
	case Asked:
		s.setter, s.turn = e.Seat, e.Seat
	case Drawn:
		s.drawn, s.setter = e, e.Seat
		if s.turn == s.setter {
			s.pass()
		}
	case Hinted:
		s.drawn.Hint, s.drawn.HiddenHint = e.Hint, ""
	case Hit:
		s.right, s.mood, s.silences = append(slices.Clip(s.right), e.Letter), MoodRight, 0
	case Missed:
		if e.Letter != "" {
			s.wrong = append(slices.Clip(s.wrong), e.Letter)
		} else {
			s.wrongWords = append(slices.Clip(s.wrongWords), e.Word)
		}
		s.mood, s.silences = MoodWrong, 0
		s.pass()
	case Silent:
		s.silences++
		s.pass()
	case Saved:
		s.ending, s.mood = e, MoodSaved
	case Hanged, Abandoned:
		s.ending, s.mood = e, MoodHanged
	}
	return s
}

// pass gives the turn to the next guesser.
func (s *State) pass() {
	seats := game.Seat(len(s.seating.Bots))
	if s.turn = (s.turn + 1) % seats; s.turn == s.setter {
		s.turn = (s.turn + 1) % seats
	}
}

func (s State) errors() int { return len(s.wrong) + len(s.wrongWords) }

func (s State) over() bool { return s.ending.Kind != "" }

func (s State) setting() bool { return s.drawn.Secret == "" }

// Waiting implements game.State.
func (s State) Waiting() []game.Wait {
	if s.over() {
		return nil
	}
	wait := game.Wait{Seat: s.turn, Prompt: s.prompt, Turn: s.prompt, Kind: AskGuess}
	wait.Time = time.Duration(s.options.Seconds) * time.Second
	if s.setting() {
		wait.Kind, wait.Time = AskWord, wait.Time*settingTurns
	}
	return []game.Wait{wait}
}

// Playing implements game.State.
func (s State) Playing(seat game.Seat) bool { return !s.over() && (s.setting() || seat != s.setter) }

// Result implements game.State.
func (s State) Result() *game.Result {
	if !s.over() {
		return nil
	}
	if s.ending.Seat == game.Nobody {
		return &game.Result{Winners: []game.Seat{}}
	}
	return &game.Result{Winners: []game.Seat{s.ending.Seat}}
}
