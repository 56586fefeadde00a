package eco

import (
	"slices"
	"time"

	"suavez/internal/game"
)

// View is what everyone sees.
type View struct {
	Turns  int   `json:"turns"`
	Echoes []int `json:"echoes"`
}

// State is one moment of a match.
type State struct {
	options Options
	seating game.Seating
	players []player
	drummed bool
}

type player struct {
	step, echoes, points int
	draft                map[string]string
}

func (s State) word() string {
	return map[string]string{"curta": "oi", "longa": "abracadabra"}[s.options.Size]
}

// Open implements game.State.
func (State) Open(game.Env) ([]game.Event, error) { return []game.Event{}, nil }

func (s State) asks(seat game.Seat) string {
	return append(slices.Repeat([]string{Echo}, s.options.Turns), Bonus, Sheet, "")[s.players[seat].step]
}

// Decide implements game.State.
func (s State) Decide(move game.Move, _ game.Env) ([]game.Event, error) {
	event := Event{Fact: game.Fact{Kind: move.Kind, Seat: move.Seat}}
	if move.Seat == game.Nobody {
		return []game.Event{event}, nil
	}
	switch asks := s.asks(move.Seat); {
	case asks == Echo && move.Kind == Echo:
		if move.Text == s.word() {
			event.Points = 10
		}
	case asks == Bonus && move.Kind == Take:
		event.Points = 5
	case asks == Sheet && (move.Kind == Sheet || move.Kind == Draft):
		event.Fields = move.Fields
	case move.Kind != game.Timeout && (asks != Bonus || move.Kind != Leave):
		return nil, game.ErrUnknownMove
	}
	return []game.Event{event}, nil
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State {
	e := event.(Event)
	if s.drummed = e.Seat == game.Nobody; s.drummed {
		return s
	}
	s.players = slices.Clone(s.players)
	p := &s.players[e.Seat]
	if p.draft, p.points = e.Fields, p.points+e.Points; e.Kind != Draft {
		p.step++
	}
	if e.Kind == Echo && e.Points > 0 {
		p.echoes++
	}
	return s
}

// Waiting implements game.State. In a room everyone plays at once.
func (s State) Waiting() (waits []game.Wait) {
	for i, p := range s.players {
		seat := game.Seat(i)
		if !s.Playing(seat) || !s.seating.Apart && len(waits) > 0 {
			continue
		}
		wait := game.Wait{Seat: seat, Prompt: p.step + 1, Turn: p.step, Kind: s.asks(seat), Time: time.Duration(s.options.Seconds) * time.Second}
		if wait.Kind == Echo {
			wait.Form = &game.Form{Prompt: game.Text{Key: "eco.repeat", Blanks: game.Blanks{"word": s.word()}}, Move: Echo}
		}
		waits = append(waits, wait)
	}
	if len(waits) == 0 && s.options.Drum && !s.drummed {
		return []game.Wait{{Seat: game.Nobody, Prompt: 1, Kind: Drum, Time: 10 * time.Minute}}
	}
	return waits
}

// Shared implements game.State.
func (s State) Shared() any {
	view := View{Turns: s.options.Turns}
	for _, p := range s.players {
		view.Echoes = append(view.Echoes, p.echoes)
	}
	return view
}

// Private implements game.State.
func (s State) Private(seat game.Seat) any {
	if seat == game.Nobody || s.players[seat].draft == nil {
		return nil
	}
	return game.Drafted{Draft: s.players[seat].draft}
}

// Playing implements game.State.
func (s State) Playing(seat game.Seat) bool { return s.asks(seat) != "" }

// Result implements game.State.
func (s State) Result() *game.Result {
	if len(s.Waiting()) > 0 {
		return nil
	}
	best := slices.MaxFunc(s.players, func(a, b player) int { return a.points - b.points }).points
	result := &game.Result{Winners: []game.Seat{}}
	for seat, p := range s.players {
		if p.points == best && best > 0 {
			result.Winners = append(result.Winners, game.Seat(seat))
		}
	}
	return result
}

// Bot implements game.State. It echoes, and lets the rest go by.
func (s State) Bot(wait game.Wait, _ game.Level, env game.Env) (game.Move, time.Duration) {
	kind := map[string]string{Echo: Echo, Bonus: Leave, Sheet: game.Timeout}[wait.Kind]
	return wait.Answer(kind, s.word()), wait.Think(env.Rand, 200*time.Millisecond)
}
