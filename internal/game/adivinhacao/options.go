// Package adivinhacao is the rules of one round of Adivinhação: each player looks for a secret
// number of her own. It knows no clock, screen or storage.
package adivinhacao

import (
	"suavez/internal/game"
	"suavez/internal/words"
)

// Name identifies the game in commands, messages and the store.
const Name = "adivinhacao"

// MaxPlayers is the most seats that a round has.
const MaxPlayers = 60

// Tries is how many guesses each difficulty allows.
var Tries = map[game.Level]int{game.Easy: 15, game.Medium: 10, game.Hard: 5}

// Options are the settings of a round.
type Options struct {
	Difficulty game.Level `json:"difficulty"`
	// Seconds is the time for all of a player's guesses.
	Seconds int `json:"seconds"`
	// Span and Tries are a lesson's. Tries, if set, takes the place of the difficulty's.
	Span  Span `json:"span,omitzero"`
	Tries int  `json:"tries,omitempty"`
}

// Defaults returns the options of a room, or of a local table, which has no clock.
func Defaults(apart bool) Options {
	if apart {
		return Options{Difficulty: game.Medium, Seconds: 90}
	}
	return Options{Difficulty: game.Medium}
}

// Check implements game.Options.
func (o Options) Check(apart bool, catalog *words.Catalog) error {
	if low, high := o.Span.Bounds(); low < 0 || low >= high || high > MaxNumber {
		return ErrSpan.With(MaxNumber)
	}
	if o.Tries < 0 || o.Tries > MaxTries {
		return ErrTries.With(MaxTries)
	}
	return Rules.Check(o, apart, catalog)
}

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	return State{options: o, seating: seating}, Rules.Seats.Check(seating)
}
