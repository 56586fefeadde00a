package table

import (
	"encoding/json"
	"fmt"
	"reflect"

	"suavez/internal/game"
	"suavez/internal/player"
)

// EventVersion is the version of the events' format. It is stored with every match.
const EventVersion = 1

// ErrEventVersion refuses a stored match that this release cannot read.
var ErrEventVersion = game.Refuse("event_version")

// MatchID is a stored match.
type MatchID int64

// Setup is all that a match starts from. It names seats, not people.
type Setup struct {
	Version int             `json:"version"`
	Game    string          `json:"game"`
	Options json.RawMessage `json:"options"`
	Seating game.Seating    `json:"seating"`
	Seed    uint64          `json:"seed"`
	// BotNames has one for each seat, empty for a person. It is absent if the match kept none.
	BotNames []string `json:"botNames,omitempty"`
	// Teams are the first seats, if there are any. The rules know nothing of them.
	Teams []Team `json:"teams,omitempty"`
}

// Team is a seat that several people may move for.
type Team struct {
	// Number tells it from the room's other teams, from 1.
	Number int    `json:"number"`
	Name   string `json:"name"`
	Size   int    `json:"size"`
}

// SeatAt returns the seat of a place. Places count everyone in a match, seat by seat, so without
// teams the two are the same.
func (s Setup) SeatAt(place int) game.Seat {
	for seat, team := range s.Teams {
		if place < team.Size {
			return game.Seat(seat)
		}
		place -= team.Size
	}
	return game.Seat(len(s.Teams) + place)
}

// placesOf returns a seat's first place, and how many it has.
func (s Setup) placesOf(seat game.Seat) (first, size int) {
	for at, team := range s.Teams {
		if at == int(seat) {
			return first, team.Size
		}
		first += team.Size
	}
	return first + int(seat) - len(s.Teams), 1
}

// Entry is what one move, or the opening, adds to a journal.
type Entry struct {
	// Events is a JSON array.
	Events json.RawMessage
	Earned []Earning
	// Over is set if the move ended the match, and Winners then has the places that won.
	Over    bool
	Winners []int
}

// Earning is points for one person.
type Earning struct {
	Place  int
	Player player.Claim
	Points int
}

// Journal keeps one match after another. Its calls return at once, and are stored in order.
type Journal interface {
	// Begin adds a new match, with the player at each place, and its opening as step 0.
	Begin(setup Setup, players []player.Claim, opening Entry)
	// Append adds the next step of the latest match, and what it earned to the players' totals.
	Append(step int, entry Entry)
}

// Saved is a match as a journal gives it back.
type Saved struct {
	ID    MatchID
	Setup Setup
	// Steps has the Events of each Entry, in order.
	Steps []json.RawMessage
}

// Rebuild returns the rules of a stored match, its state before any event, and its events.
func (s Saved) Rebuild() (game.Rules, game.State, []game.Event, error) {
	rules, state, err := s.Setup.begin()
	if err != nil {
		return rules, nil, nil, err
	}
	var events []game.Event
	for _, step := range s.Steps {
		var encoded []json.RawMessage
		if err := json.Unmarshal(step, &encoded); err != nil {
			return rules, nil, nil, fmt.Errorf("match %d: %w", s.ID, err)
		}
		decoded, err := decodeEvents(rules, encoded)
		if err != nil {
			return rules, nil, nil, fmt.Errorf("match %d: %w", s.ID, err)
		}
		events = append(events, decoded...)
	}
	return rules, state, events, nil
}

func (s Setup) begin() (game.Rules, game.State, error) {
	if s.Version < 1 || s.Version > EventVersion {
		return game.Rules{}, nil, ErrEventVersion.With(s.Version)
	}
	rules, err := played(s.Game)
	if err != nil {
		return rules, nil, err
	}
	// A set-up names every option that its release had. One added since is off, whatever its default.
	options := reflect.New(reflect.TypeOf(rules.Defaults(s.Seating.Apart)).Elem()).Interface().(game.Options)
	if len(s.Options) > 0 && json.Unmarshal(s.Options, options) != nil {
		return rules, nil, ErrOptions
	}
	state, err := options.Start(s.Seating)
	return rules, state, err
}

func decodeEvents(rules game.Rules, encoded []json.RawMessage) ([]game.Event, error) {
	var events []game.Event
	for _, data := range encoded {
		event, err := rules.DecodeEvent(data)
		if err != nil {
			return nil, err
		}
		events = append(events, event)
	}
	return events, nil
}
