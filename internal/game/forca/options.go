// Package forca is the rules of Forca (hangman), for one player or for several in turns on one
// word. It knows no clock, screen or storage.
package forca

import (
	"suavez/internal/game"
	"suavez/internal/words"
)

// Name identifies the game in commands, messages and the store.
const Name = "forca"

// MostErrors is the longest platform.
const MostErrors = 10

// Refusals of a set-up.
var (
	ErrMaxErrors = game.Refuse("max_errors")
	ErrSetter    = game.Refuse("setter")
)

// Options are the settings of a match.
type Options struct {
	MaxErrors int `json:"maxErrors"`
	Seconds   int `json:"seconds"`
	// Categories are those to draw from. With none, the everyday ones and the user's own are drawn.
	Categories []string   `json:"categories"`
	Difficulty game.Level `json:"difficulty"`
	// Setter makes the people at the table take turns to set the word.
	Setter bool `json:"setter"`
	// Gentle asks every screen for a pool in place of the gallows. It changes no rule.
	Gentle bool `json:"gentle"`
	// Strict makes each of Accents a letter of its own.
	Strict bool `json:"strict,omitempty"`
	// HintOnRequest keeps a word's hint from every screen until a guesser asks for it.
	HintOnRequest bool `json:"hintOnRequest,omitempty"`
	// OnlyHinted leaves out the words that have no hint.
	OnlyHinted bool `json:"onlyHinted,omitempty"`
}

// Defaults returns the options of a room, or of a local table, which has no clock.
func Defaults(apart bool) Options {
	options := Options{MaxErrors: 6, Difficulty: game.Medium}
	if apart {
		options.Seconds = 20
	}
	return options
}

// Check implements game.Options.
func (o Options) Check(apart bool, catalog *words.Catalog) error {
	return Rules.Check(o, apart, catalog)
}

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	if err := Rules.Seats.Check(seating); err != nil {
		return nil, err
	}
	if o.Setter && (len(seating.Bots) < 2 || len(seating.People()) == 0) {
		return nil, ErrSetter
	}
	// Whoever starts has the most letters to score with, so the start goes round.
	first := game.Seat(seating.Round % len(seating.Bots))
	return State{options: o, seating: seating, setter: game.Nobody, turn: first}, nil
}
