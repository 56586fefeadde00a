package adivinhacao

import (
	"encoding/json"
	"slices"
	"time"

	"suavez/internal/game"
)

// Guess is the only move, and what a seat is waited for.
const Guess = "guess"

// The kinds of event.
const (
	Dealt   = "dealt"   // Secrets and Tries
	Missed  = "missed"  // Guess, and the Clue that it earned
	Found   = "found"   // Guess is the secret
	Lost    = "lost"    // no tries are left; Secret is revealed
	Expired = "expired" // no time is left; Secret is revealed
)

// Clue says where the secret is from a guess.
type Clue string

// The clues.
const (
	Higher Clue = "higher"
	Lower  Clue = "lower"
)

// Event is a fact of a round. Its kind says which fields are set.
type Event struct {
	game.Fact
	Secrets []int `json:"secrets,omitempty"`
	Tries   int   `json:"tries,omitempty"`
	Guess   int   `json:"guess,omitempty"`
	Clue    Clue  `json:"clue,omitempty"`
	Secret  int   `json:"secret,omitempty"`
}

// Public implements game.Event.
func (e Event) Public() game.Event {
	e.Secrets = nil
	return e
}

// View is what everyone sees. One player's guesses tell nothing about another's secret.
type View struct {
	Difficulty game.Level `json:"difficulty"`
	Tries      int        `json:"tries"`
	// Span is absent unless a lesson chose it.
	Span Span `json:"span,omitzero"`
	// Together is set when everyone guesses at once.
	Together bool `json:"together"`
	// Searches has one for each seat. In a crowd they are summaries, and a seat's whole one is its private view.
	Searches []Search `json:"searches"`
}

// Search is one seat's hunt for its secret.
type Search struct {
	// Low and High bound what the clues still allow.
	Low     int   `json:"low"`
	High    int   `json:"high"`
	Guesses []int `json:"guesses,omitzero"`
	// Used counts the guesses in a summary, which has no Guesses, Clue or Lessons.
	Used int `json:"used,omitempty"`
	// Clue is that of the latest guess, if it missed.
	Clue Clue `json:"clue,omitempty"`
	// Outcome is the kind of the event that ended the search; then Secret is set, though it may be 0.
	Outcome string `json:"outcome,omitempty"`
	Secret  int    `json:"secret,omitempty"`
	Points  int    `json:"points,omitempty"`
	// Lessons is the coach's review, for a person whose search is over.
	Lessons []Lesson `json:"lessons,omitempty"`
}

// Tried returns how many guesses were made.
func (s Search) Tried() int { return max(s.Used, len(s.Guesses)) }

// With returns the view with the whole search of each seat whose private view is given.
func (v View) With(privates map[game.Seat]json.RawMessage) View {
	v.Searches = slices.Clone(v.Searches)
	for seat, private := range privates {
		var whole Search
		if json.Unmarshal(private, &whole) == nil && seat >= 0 && int(seat) < len(v.Searches) {
			v.Searches[seat] = whole
		}
	}
	return v
}

// State is one moment of a round.
type State struct {
	options  Options
	seating  game.Seating
	tries    int
	secrets  []int
	searches []Search
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State {
	e := event.(Event)
	if e.Kind == Dealt {
		s.secrets, s.tries = e.Secrets, e.Tries
		low, high := s.options.Span.Bounds()
		s.searches = slices.Repeat([]Search{{Low: low, High: high, Guesses: []int{}}}, len(e.Secrets))
		return s
	}
	s.searches = slices.Clone(s.searches)
	search := &s.searches[e.Seat]
	if e.Kind == Missed || e.Kind == Found {
		search.Guesses, search.Clue = append(slices.Clip(search.Guesses), e.Guess), e.Clue
	}
	switch e.Clue {
	case Higher:
		search.Low = max(search.Low, e.Guess+1)
	case Lower:
		search.High = min(search.High, e.Guess-1)
	default:
		search.Outcome, search.Secret, search.Points = e.Kind, s.secrets[e.Seat], e.Points
		if s.seating.Bots[e.Seat] == game.Person {
			search.Lessons = review(*search, s.options.Span, s.tries)
		}
	}
	return s
}

// Waiting implements game.State. At a local table players go one after another.
func (s State) Waiting() []game.Wait {
	var waits []game.Wait
	for seat := range s.searches {
		if search := &s.searches[seat]; search.Outcome == "" && (s.seating.Apart || len(waits) == 0) {
			if waits == nil && s.seating.Apart {
				waits = make([]game.Wait, 0, len(s.searches)-seat)
			}
			waits = append(waits, game.Wait{
				Seat: game.Seat(seat), Prompt: len(search.Guesses) + 1, Kind: Guess,
				Time: time.Duration(s.options.Seconds) * time.Second,
			})
		}
	}
	return waits
}

// Shared implements game.State.
func (s State) Shared() any {
	view := View{Difficulty: s.options.Difficulty, Tries: s.tries, Span: s.options.Span, Together: s.seating.Apart, Searches: s.searches}
	if s.seating.Crowd() {
		view.Searches = slices.Clone(s.searches)
		for i := range view.Searches {
			search := &view.Searches[i]
			search.Used, search.Guesses, search.Clue, search.Lessons = len(search.Guesses), nil, "", nil
		}
	}
	return view
}

// Private implements game.State.
func (s State) Private(seat game.Seat) any {
	if !s.seating.Crowd() || seat == game.Nobody {
		return nil
	}
	return s.searches[seat]
}

// Playing implements game.State.
func (s State) Playing(seat game.Seat) bool { return s.searches[seat].Outcome == "" }

// Result implements game.State. The round goes to those who found their number in the fewest tries.
func (s State) Result() *game.Result {
	best := 1
	for _, search := range s.searches {
		if search.Outcome == "" {
			return nil
		}
		best = max(best, search.Points)
	}
	result := &game.Result{Winners: []game.Seat{}}
	for seat, search := range s.searches {
		if search.Points == best {
			result.Winners = append(result.Winners, game.Seat(seat))
		}
	}
	return result
}
