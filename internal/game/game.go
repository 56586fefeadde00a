// Package game is the contract between the rules of a game and the table that runs it.
// Rules are pure: they do no I/O, start no goroutine and read no clock.
package game

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"time"

	"suavez/internal/words"
)

// MaxSeats is the most that a game of turns seats, and that a local table with bots has.
const MaxSeats = 8

// Seat is a place at the table, counted from 0 in playing order.
type Seat int

// Nobody is the seat of a watcher, and of an event that is no player's doing.
const Nobody Seat = -1

// Options are what a table chooses before a match.
type Options interface {
	// Check refuses options that no match can be played with.
	Check(apart bool, catalog *words.Catalog) error
	// Start returns the state before any event, or refuses the seating.
	Start(Seating) (State, error)
}

// Seating says who is at the table, without saying who they are.
type Seating struct {
	// Bots has one level for each seat: Person, or how good the bot is.
	Bots []Level `json:"bots"`
	// Apart is set in a room, where each player has a screen and every wait has a deadline.
	Apart bool `json:"apart,omitempty"`
	// Round counts the matches of this game that the same table has played before.
	Round int `json:"round,omitempty"`
	// First is the seat that opens, where one does.
	First Seat `json:"first,omitempty"`
	// Together has each set of seats that share one device in a room.
	Together [][]Seat `json:"together,omitempty"`
}

// Crowd reports whether a room has so many seats that the shared view must be a summary, with each
// seat's own detail in its private one.
func (s Seating) Crowd() bool { return s.Apart && len(s.Bots) > MaxSeats }

// People returns the seats that are not bots.
func (s Seating) People() []Seat {
	var people []Seat
	for seat, level := range s.Bots {
		if level == Person {
			people = append(people, Seat(seat))
		}
	}
	return people
}

// Env is what rules may use besides the state.
type Env struct {
	Rand  *rand.Rand
	Words *words.Catalog
	// Deck is what this table has drawn so far, in this match and earlier ones.
	Deck Deck
}

// State is one moment of a match. No method changes it.
type State interface {
	// Open returns the events that begin the match.
	Open(Env) ([]Event, error)
	// Decide returns what a move leads to, or a Refusal. The move answers one of Waiting.
	Decide(Move, Env) ([]Event, error)
	// Apply returns the state after an event. It needs nothing else, so a stored match
	// opens the same after packs or rules change.
	Apply(Event) State
	// Waiting lists who must act. It is empty once the match is over.
	Waiting() []Wait
	// Shared returns what everyone may see.
	Shared() any
	// Private returns what only that seat may see, or nil.
	Private(Seat) any
	// Playing reports whether a seat may still be asked to move.
	Playing(Seat) bool
	// Result is nil until the match is over.
	Result() *Result
	// Bot returns a bot's answer to a wait, and how long it seems to think.
	Bot(Wait, Level, Env) (Move, time.Duration)
}

// Forfeiter is a State whose rules must know that a seat's player was removed, or she might yet win.
// In any game the table answers her waits at once, with timeouts.
type Forfeiter interface {
	// Forfeit returns what putting a seat out leads to, which may be nothing.
	Forfeit(Seat, Env) []Event
}

// Judging is a State that judges typed answers against lists, which take a while to index.
type Judging interface {
	// Judges returns the lists that the match may need, the soonest first. A nil stands for none.
	Judges(*words.Catalog) []*words.Category
}

// Veil stands for a text that is kept off the screens.
const Veil = "•••"

// Veiled is a view or an event that holds what players typed.
type Veiled interface {
	// Veil returns a copy, of the same type, with each such text passed through veil.
	Veil(veil func(string) string) any
}

// Wait is a question that a seat must answer. A wait for Nobody that comes first is a beat, as in a
// reveal: its Timeout comes when its Time is up, or sooner if the host moves on. After the waits of
// seats, it is only a timer.
type Wait struct {
	Seat Seat
	// Prompt names this question. A seat is never asked two questions with the same one.
	Prompt int
	Kind   string
	// Turn names the clock. While it stays the same, new prompts do not restart it.
	Turn int
	// Time is how long the turn lasts. Zero is forever.
	Time time.Duration
	// Form is set only if it cannot be that of Rules.Forms. Everyone may see it, but in a crowd.
	Form *Form
}

// Answer returns a move that answers w.
func (w Wait) Answer(kind, text string) Move {
	return Move{Seat: w.Seat, Prompt: w.Prompt, Kind: kind, Text: text}
}

// Move is a seat's answer to a Wait.
type Move struct {
	Seat   Seat   `json:"seat"`
	Prompt int    `json:"prompt"`
	Kind   string `json:"kind"`
	Text   string `json:"text,omitempty"`
	// Fields answers a form that has some, by their names.
	Fields map[string]string `json:"fields,omitempty"`
}

// Timeout is the kind of move that the table sends when a seat's time runs out.
const Timeout = "timeout"

// Result is how a match ended. Nobody may have won.
type Result struct {
	Winners []Seat `json:"winners"`
}

// Unopposed returns the result of a match that has one seat.
func Unopposed(won bool) *Result {
	if won {
		return &Result{Winners: []Seat{0}}
	}
	return &Result{Winners: []Seat{}}
}

// Event is a fact of a match.
type Event interface {
	About() Fact
	// Public returns the event without its secrets, or nil if it is no news at all, as a draft is not.
	Public() Event
	// Tell narrates a public event. It is given those told just before it, which may be none.
	Tell(earlier []Event) []Line
}

// Public returns what may be told of some events.
func Public(events []Event) (news []Event) {
	for _, event := range events {
		if public := event.Public(); public != nil {
			news = append(news, public)
		}
	}
	return news
}

// Fact is what the events of every game have in common.
type Fact struct {
	Kind   string `json:"kind"`
	Seat   Seat   `json:"seat"`
	Points int    `json:"points,omitempty"`
	// Card is set if the event drew something that should not return soon.
	Card string `json:"card,omitempty"`
}

// About makes a struct that embeds a Fact half an Event.
func (f Fact) About() Fact { return f }

// DecodeEvent reads an event of type E.
func DecodeEvent[E Event](data []byte) (Event, error) {
	var event E
	err := json.Unmarshal(data, &event)
	return event, err
}

// DecodeView reads a view of type V.
func DecodeView[V any](data []byte) (any, error) {
	var view V
	err := json.Unmarshal(data, &view)
	return view, err
}

// Decide is state.Decide for any move: it refuses one that answers no open wait.
func Decide(state State, move Move, env Env) ([]Event, error) {
	for _, wait := range state.Waiting() {
		if wait.Seat == move.Seat && wait.Prompt == move.Prompt {
			move.Text, move.Fields = Printable(move.Text), maps.Clone(move.Fields)
			for name, text := range move.Fields {
				move.Fields[name] = Printable(text)
			}
			return state.Decide(move, env)
		}
	}
	return nil, ErrLate
}

// Replay returns the state after all the events.
func Replay(state State, events []Event) State {
	for _, event := range events {
		state = state.Apply(event)
	}
	return state
}
