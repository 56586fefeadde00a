// Package sheet is Stop for one pupil: one letter and one sheet, with no clock and no vote. What no
// list can judge is left doubtful, for her teacher. No menu offers it: a lesson deals it.
package sheet

import (
	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/words"
)

// Name identifies the game in messages and the store.
const Name = "sheet"

// Options are the settings of a match.
type Options struct {
	Letter  string            `json:"letter"`
	Columns []adedonha.Column `json:"columns"`
	// Lang is that of the packs that judge the columns.
	Lang string `json:"lang"`
	// List, if it has any words, judges the column that is called ListTitle.
	ListTitle string   `json:"listTitle,omitempty"`
	List      []string `json:"list,omitempty"`
	// Strict takes a listed word only as its list spells it.
	Strict bool `json:"strict"`
}

// Check implements game.Options.
func (Options) Check(bool, *words.Catalog) error { return nil }

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	return State{options: o}, Rules.Seats.Check(seating)
}

// list returns what judges a column, or nil. The options carry all of it, since a restored room has
// only its owner's words.
func (o Options) list(column adedonha.Column) *words.Category {
	if len(o.List) == 0 || column.Title != o.ListTitle {
		return column.List(words.BuiltIn(o.Lang))
	}
	entries := make([]words.Entry, len(o.List))
	for at, word := range o.List {
		entries[at].Word = word
	}
	return words.NewCategory(o.ListTitle, entries)
}

// Rules describes the game to tables.
var Rules = game.Rules{
	Name: Name, Seats: game.Seats{Least: 1, Most: 1},
	Forms:       map[string]game.Form{Hand: {Move: Hand, Draft: Draft}},
	Defaults:    func(bool) game.Options { return &Options{} },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome:     func(any, game.Seat) game.Outcome { return game.Outcome{} },
}
