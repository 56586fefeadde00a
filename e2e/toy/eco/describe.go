// Package eco is a toy game with every kind of form. Each player repeats a word a few times, takes
// or leaves a bonus, and fills in a secret sheet.
package eco

import (
	"embed"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Texts has the game's sentences. A real game keeps them in internal/i18n/texts.
//
//go:embed texts
var Texts embed.FS

// The waits, and the moves.
const (
	Echo  = "echo"
	Bonus = "bonus" // Take or Leave
	Take  = "take"
	Leave = "leave"
	Sheet = "sheet"
	Draft = "draft"
	Drum  = "drum" // a beat before the result
)

// Rules describes the game to tables and screens.
var Rules = game.Rules{
	Name: "eco", Help: "eco.rules", About: "eco.about", Teaser: "eco.about", Example: "--size longa --turns 1",
	Seats: game.Seats{Least: 1, Most: 4},
	Settings: []game.Setting{
		{Key: "size", Kind: game.OneOf, Label: "eco.size", Flag: "size", Usage: "eco.size", Choices: []game.Choice{
			{Value: "curta", Label: game.Text{Key: "eco.short"}}, {Value: "longa", Label: game.Text{Key: "eco.long"}},
		}},
		{Key: "turns", Kind: game.Number, Label: "eco.turns", Least: 1, Most: 5, Flag: "turns", Usage: "eco.turns"},
		{Key: "seconds", Kind: game.Seconds, Label: "eco.seconds", Least: 15, Most: game.MaxSeconds, Flag: "timer", Usage: "eco.seconds"},
		{Key: "quick", Kind: game.Switch, Label: "eco.quick", Sets: map[string]any{"turns": 1}, Flag: "quick", Usage: "eco.quick"},
		{Key: "drum", Kind: game.Switch, Label: "eco.drum", Flag: "drum", Usage: "eco.drum"},
	},
	SetUp: []string{"size", game.Counted, "turns", "seconds"},
	Forms: map[string]game.Form{
		Drum: {Prompt: game.Text{Key: "eco.reveal"}},
		Bonus: {Prompt: game.Text{Key: "eco.bonus"}, Choices: []game.Choice{
			{Value: Take, Label: game.Text{Key: "eco.take"}}, {Value: Leave, Label: game.Text{Key: "eco.leave"}},
		}},
		Sheet: {Prompt: game.Text{Key: "eco.sheet"}, Move: Sheet, Draft: Draft, Fields: []game.Field{
			{Name: "colour", Label: game.Text{Key: "eco.colour"}},
			{Name: "size", Label: game.Text{Key: "eco.liked"}, Choices: []game.Choice{
				{Value: "curta", Label: game.Text{Key: "eco.short"}}, {Value: "longa", Label: game.Text{Key: "eco.long"}},
			}},
		}},
	},

	Defaults:    func(bool) game.Options { return &Options{Size: "curta", Turns: 2, Seconds: 120} },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Summary: func(view any) []game.Text {
		return []game.Text{{Key: "eco.summary", Blanks: game.Blanks{"n": view.(View).Turns}}}
	},
	Outcome: func(last any, seat game.Seat) game.Outcome {
		view := last.(View)
		return game.Outcome{Text: game.Text{Key: "eco.outcome", Blanks: game.Blanks{"n": view.Echoes[seat]}}, Used: view.Echoes[seat], Most: view.Turns}
	},
}

// Options are the settings of a match.
type Options struct {
	Size    string `json:"size"`
	Turns   int    `json:"turns"`
	Seconds int    `json:"seconds"`
	Quick   bool   `json:"quick"`
	Drum    bool   `json:"drum"`
}

// Check implements game.Options.
func (o Options) Check(apart bool, catalog *words.Catalog) error {
	return Rules.Check(o, apart, catalog)
}

// Start implements game.Options.
func (o Options) Start(seating game.Seating) (game.State, error) {
	return State{options: o, seating: seating, players: make([]player, len(seating.Bots))}, Rules.Seats.Check(seating)
}

// Event is a move that was taken, by its kind, or a timeout.
type Event struct {
	game.Fact
	Fields map[string]string `json:"fields,omitempty"`
}

// Public implements game.Event.
func (e Event) Public() game.Event {
	if e.Kind == Draft {
		return nil
	}
	return e
}

// Tell implements game.Event.
func (e Event) Tell([]game.Event) []game.Line {
	switch {
	case e.Kind == Sheet:
		return []game.Line{e.Say(game.Plain, "eco.filled", game.Blanks{"answers": []string{e.Fields["colour"], e.Fields["size"]}})}
	case e.Points > 0:
		return []game.Line{e.Say(game.Good, "eco.right", game.Blanks{"points": e.Points}).With(game.SoundRight).Credited(game.Named)}
	case e.Seat != game.Nobody:
		return []game.Line{e.Say(game.Bad, "eco.nothing", nil).With(game.SoundWrong)}
	}
	return nil
}
