// Package adedonha is the rules of Stop: everyone fills in the same columns with words that begin
// with one letter, and the sheets are revealed and judged a column at a time.
package adedonha

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Name identifies the game.
const Name = "adedonha"

// The limits of a table.
const (
	MaxPlayers = 60
	MinColumns = 3
	MaxColumns = 10
)

// Options are the settings of a match.
type Options struct {
	Rounds  int `json:"rounds"`
	Seconds int `json:"seconds"`
	// Columns are categories or free titles. None is the usual six.
	Columns []string `json:"columns"`
	// Letters, if any, are the only ones drawn.
	Letters string `json:"letters"`
	// Strict makes doubtful a listed word that is not spelt as listed.
	Strict bool `json:"strict,omitempty"`
}

var usualColumns = []string{"nomes", "cep", "animais", "cores", "frutas", "objetos"}

// Defaults returns the options of a table that has chosen none.
func Defaults() Options {
	return Options{Rounds: 5, Seconds: 90, Columns: slices.Clone(usualColumns)}
}

// Check implements game.Options.
func (o Options) Check(apart bool, catalog *words.Catalog) error {
	if err := Rules.Check(o, apart, catalog); err != nil {
		return err
	}
	if len(o.Drawable(catalog)) == 0 {
		return ErrNoLetter
	}
	return nil
}

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	return State{options: o, seating: seating, caller: game.Nobody, players: make([]player, len(seating.Bots))}, Rules.Seats.Check(seating)
}

// Column is a heading of the sheet.
type Column struct {
	Title string `json:"title"`
	// Key, if set, is the text that is shown in place of Title.
	Key string `json:"key,omitempty"`
	// Category judges its answers. A free title has none.
	Category string `json:"category,omitempty"`
}

// Label returns what to call the column.
func (c Column) Label() game.Text {
	if c.Key != "" {
		return game.Text{Key: c.Key}
	}
	return game.Text{Key: "adedonha.titled", Blanks: game.Blanks{"category": c.Title}}
}

// List returns the column's category, or nil if it is free or its list has been deleted since.
func (c Column) List(catalog *words.Catalog) *words.Category {
	if c.Category == "" {
		return nil
	}
	category, _ := catalog.Find(c.Category)
	return category
}

// Sheet returns the columns of a match.
func (o Options) Sheet(catalog *words.Catalog) (columns []Column) {
	titles := o.Columns
	if len(titles) == 0 {
		titles = usualColumns
	}
	for _, title := range titles {
		column := Column{Title: game.Printable(title)}
		if category, ok := catalog.Titled(title); ok {
			column = Column{Title: category.Name, Category: category.ID}
			if category.BuiltIn && slices.Contains(usualColumns, category.ID) {
				column.Key = "adedonha.column." + category.ID
			}
		}
		columns = append(columns, column)
	}
	return columns
}
