package adivinhacao

import (
	"errors"
	"slices"
	"strconv"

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
	dealt := Event{Fact: game.Fact{Kind: Dealt, Seat: game.Nobody}, Tries: Tries[s.options.Difficulty]}
	for range s.seating.Bots {
		dealt.Secrets = append(dealt.Secrets, Lowest+env.Rand.IntN(Highest-Lowest+1))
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
	guess, err := parseGuess(move.Text, tried)
	if err != nil {
		return nil, err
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

func parseGuess(text string, tried []int) (int, error) {
	guess, err := strconv.Atoi(text)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return 0, ErrNotNumber
	case guess < Lowest || guess > Highest:
		return 0, ErrOutOfRange
	case slices.Contains(tried, guess):
		return 0, ErrTried.With(guess)
	}
	return guess, nil
}
