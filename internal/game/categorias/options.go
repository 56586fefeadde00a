// Package categorias is the rules of Categorias: each in turn names a word of the category
// that nobody has said, or is out. It knows no clock, screen or storage.
package categorias

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Name identifies the game in commands, messages and the store.
const Name = "categorias"

// Limits of a match.
const (
	MinPlayers = 2
	MaxLives   = 9
)

// Mode says when a new category is drawn, and who plays.
type Mode string

// The modes.
const (
	Treino    Mode = "treino"
	Alternado Mode = "alternado"
	Classico  Mode = "classico"
)

// Modes lists the modes in the order that they are offered.
var Modes = []Mode{Treino, Alternado, Classico}

// Refusals of a set-up.
var (
	ErrMode   = game.Refuse("mode")
	ErrLives  = game.Refuse("lives")
	ErrTreino = game.Refuse("treino")
)

// Options are the settings of a match.
type Options struct {
	Mode    Mode `json:"mode"`
	Seconds int  `json:"seconds"`
	// Categories are those to draw from. With none, the seven and the user's own are drawn.
	Categories []string `json:"categories"`
	Typos      bool     `json:"typos"`
	Lives      int      `json:"lives"`
	Appeals    bool     `json:"appeals"`
	// Kids draws the categories that children know, unless some were picked.
	Kids bool `json:"kids"`
	// Party draws everyday ones: those, and the user's own.
	Party bool `json:"party"`
	// Strict sends back, at no cost, a listed word that is not spelt as listed.
	Strict bool `json:"strict,omitempty"`
}

// Defaults returns the options with no house rule.
func Defaults() Options { return Options{Mode: Classico, Seconds: 15, Lives: 1} }

// Check implements game.Options.
func (o Options) Check(apart bool, catalog *words.Catalog) error {
	return Rules.Check(o, apart, catalog)
}

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	if err := Rules.Seats.Check(seating); err != nil {
		return nil, err
	}
	if o.Mode == Treino && len(seating.People()) != 1 {
		return nil, ErrTreino
	}
	state := State{options: o, seating: seating, turn: seating.First}
	for seat := range seating.Bots {
		state.lives[seat] = o.Lives
	}
	return state, nil
}

// pool returns the categories that the match draws from. One deleted meanwhile is left out.
func (o Options) pool(catalog *words.Catalog) []*words.Category {
	var pool []*words.Category
	for _, name := range o.Categories {
		if category, ok := catalog.Find(name); ok && !slices.Contains(pool, category) {
			pool = append(pool, category)
		}
	}
	if len(o.Categories) > 0 {
		return pool
	}
	for _, category := range catalog.All() {
		if !category.ForcaOnly && o.draws(category) {
			pool = append(pool, category)
		}
	}
	return pool
}

// specialist is the one default pack that a party does not know.
const specialist = "linguagens-de-programacao"

func (o Options) draws(category *words.Category) bool {
	switch {
	case o.Kids:
		return category.Kids
	case o.Party:
		return category.Kids || category.Default && category.ID != specialist
	}
	return category.Default
}
