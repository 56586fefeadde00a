// Package recall is Categorias for one pupil: she names as many words of a list as she can, with no
// clock and no lives, and says when she is done. No menu offers it: a lesson deals it.
package recall

import (
	"suavez/internal/game"
	"suavez/internal/words"
)

// Name identifies the game in messages and the store.
const Name = "recall"

// Options are the settings of a match. Its list is the first category of its catalog.
type Options struct {
	// Strict takes a word only as the list spells it.
	Strict bool `json:"strict"`
	// Guided always shows a clue, with its word's first letter.
	Guided bool `json:"guided"`
}

// Check implements game.Options.
func (Options) Check(bool, *words.Catalog) error { return nil }

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	return State{options: o, clue: noClue}, Rules.Seats.Check(seating)
}

// Rules describes the game to tables.
var Rules = game.Rules{
	Name: Name, Seats: game.Seats{Least: 1, Most: 1},
	Defaults:    func(bool) game.Options { return &Options{} },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome:     func(any, game.Seat) game.Outcome { return game.Outcome{} },
}
