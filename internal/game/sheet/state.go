package sheet

import (
	"maps"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
)

// The kinds of event.
const (
	Dealt   = "dealt"
	Drafted = "drafted" // Fields, those that changed
	Judged  = "judged"  // Answers, one for each column
)

// Event is a fact of a match. Its kind says which fields are set.
type Event struct {
	game.Fact
	Fields  map[string]string `json:"fields,omitempty"`
	Answers []Answer          `json:"answers,omitempty"`
}

// Public implements game.Event.
func (e Event) Public() game.Event {
	if e.Kind == Drafted {
		return nil
	}
	return e
}

// Tell implements game.Event. Her screen draws the view, and nobody watches.
func (Event) Tell([]game.Event) []game.Line { return nil }

// State is one moment of a match.
type State struct {
	options Options
	draft   map[string]string
	answers []Answer
}

// View is what she sees. It has Answers once the sheet is in.
type View struct {
	Letter  string            `json:"letter"`
	Columns []adedonha.Column `json:"columns"`
	Answers []Answer          `json:"answers,omitempty"`
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State { return s.apply(event.(Event)) }

func (s State) apply(e Event) State {
	draft := map[string]string{}
	maps.Copy(draft, s.draft)
	maps.Copy(draft, e.Fields)
	s.draft, s.answers = draft, e.Answers
	return s
}

// Shared implements game.State.
func (s State) Shared() any { return View{s.options.Letter, s.options.Columns, s.answers} }

// Private implements game.State.
func (s State) Private(game.Seat) any { return game.Drafted{Draft: s.draft} }

// Playing implements game.State.
func (s State) Playing(game.Seat) bool { return s.answers == nil }

// Waiting implements game.State.
func (s State) Waiting() []game.Wait {
	if s.answers != nil {
		return nil
	}
	return []game.Wait{{Prompt: 1, Kind: Hand}}
}

// Result implements game.State. She wins with a sheet that has no known fault.
func (s State) Result() *game.Result {
	if s.answers == nil {
		return nil
	}
	return game.Unopposed(!slices.ContainsFunc(s.answers, func(a Answer) bool { return a.Verdict != Right && a.Verdict != Doubtful }))
}

// Bot implements game.State. No lesson seats one.
func (State) Bot(wait game.Wait, _ game.Level, _ game.Env) (game.Move, time.Duration) {
	return wait.Answer(Hand, ""), 0
}
