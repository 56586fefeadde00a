package adivinhacao

import (
	"cmp"
	"slices"

	"suavez/internal/game"
)

const tryPoints = 10

// Refusals of a guess. None costs a try.
var (
	ErrNotNumber  = game.Refuse("not_number")
	ErrOutOfRange = game.Refuse("out_of_range")
	ErrTried      = game.Refuse("tried_number")
)

// Open implements game.State.
func (s State) Open(env game.Env) ([]game.Event, error) {
	dealt := Event{Fact: game.Fact{Kind: Dealt, Seat: game.Nobody}, Tries: cmp.Or(s.options.Tries, Tries[s.options.Difficulty])}
	low, high := s.options.Span.Bounds()
	for range s.seating.Bots {
		dealt.Secrets = append(dealt.Secrets, low+env.Rand.IntN(high-low+1))
	}
	return []game.Event{dealt}, nil
}

// Decide implements game.State.
func (s State) Decide(move game.Move, _ game.Env) ([]game.Event, error) {
	secret, tried := s.secrets[move.Seat], s.searches[move.Seat].Guesses
	fact := func(kind string) game.Fact { return game.Fact{Kind: kind, Seat: move.Seat} }
	if move.Kind == game.Timeout {
		return []game.Event{Event{Fact: fact(Expired), Secret: secret}}, nil
	}
	if move.Kind != Guess {
		return nil, game.ErrUnknownMove
	}
	guess, err := s.options.Span.parse(move.Text)
	if err != nil {
		return nil, err
	}
	if slices.Contains(tried, guess) {
		return nil, ErrTried.With(guess)
	}
	left := s.tries - len(tried) - 1
	if guess == secret {
		found := Event{Fact: fact(Found), Guess: guess}
		found.Points = (left + 1) * tryPoints
		return []game.Event{found}, nil
	}
	missed := Event{Fact: fact(Missed), Guess: guess, Clue: Lower}
	if secret > guess {
		missed.Clue = Higher
	}
	if left == 0 {
		return []game.Event{missed, Event{Fact: fact(Lost), Secret: secret}}, nil
	}
	return []game.Event{missed}, nil
}
