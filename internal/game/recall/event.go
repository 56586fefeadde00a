package recall

import "suavez/internal/game"

// The moves. Answer is also what she is waited for.
const (
	Answer = "answer"
	Hint   = "hint"
	Done   = "done"
)

// The kinds of event. At is a place in the list.
const (
	Dealt    = "dealt"    // Title and List
	Named    = "named"    // At; Typed if she spelt it another way
	Misspelt = "misspelt" // Typed is nearly At, which is still to be named
	Unknown  = "unknown"  // Typed is not in the list
	Hinted   = "hinted"   // the clue is now that of At
	Ended    = "ended"
)

// Event is a fact of a match. Its kind says which fields are set.
type Event struct {
	game.Fact
	Title string  `json:"title,omitempty"`
	List  []Entry `json:"list,omitempty"`
	At    int     `json:"at,omitempty"`
	Typed string  `json:"typed,omitempty"`
}

// Entry is a word to be named.
type Entry struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
}

// Public implements game.Event.
func (e Event) Public() game.Event {
	e.List, e.At = nil, 0
	return e
}

// Tell implements game.Event. Her screen draws the view, and nobody watches.
func (Event) Tell([]game.Event) []game.Line { return nil }

func event(kind string, at int, typed string) Event {
	return Event{Fact: game.Fact{Kind: kind}, At: at, Typed: typed}
}
