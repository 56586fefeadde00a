package forca

import "suavez/internal/game"

// What a seat may be waited for.
const (
	AskGuess = "guess" // Letter, Word or Hint
	AskWord  = "set"   // Set
)

// The moves.
const (
	Letter = "letter"
	Word   = "word"
	Set    = "set"
	Hint   = "hint"
)

// The kinds of event. The last three are also the outcomes of a match.
const (
	Asked     = "asked"     // Seat is to set the word
	Drawn     = "drawn"     // Secret, Category, and Hint or HiddenHint; Seat set it, if anyone did
	Hinted    = "hinted"    // Seat asked for the Hint
	Hit       = "hit"       // Letter fills Places places
	Missed    = "missed"    // Letter or Word costs a piece
	Silent    = "silent"    // Seat let the turn pass
	Saved     = "saved"     // Seat completed Word
	Hanged    = "hanged"    // Word was not found; Seat is the setter, if any
	Abandoned = "abandoned" // nor was anybody looking for it
)

// Event is a fact of a match. Its kind says which fields are set.
type Event struct {
	game.Fact
	Secret     string `json:"secret,omitempty"`
	Category   string `json:"category,omitempty"`
	Hint       string `json:"hint,omitempty"`
	HiddenHint string `json:"hiddenHint,omitempty"`
	Letter     string `json:"letter,omitempty"`
	Places     int    `json:"places,omitempty"`
	Word       string `json:"word,omitempty"`
}

// Public implements game.Event.
func (e Event) Public() game.Event {
	e.Secret, e.HiddenHint, e.Card = "", "", ""
	return e
}

func fact(kind string, seat game.Seat, points int) game.Fact {
	return game.Fact{Kind: kind, Seat: seat, Points: points}
}
