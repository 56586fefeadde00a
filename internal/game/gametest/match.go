// Package gametest plays matches straight on the rules, for the tests of each game.
package gametest

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

// T is what both a test and a property give.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Match is a match being played, with no table.
type Match struct {
	t T
	// First is the state before any of Events.
	First, State game.State
	Events       []game.Event
	Env          game.Env
	Points       []int
}

// People returns a local table of that many people.
func People(count int) game.Seating { return game.Seating{Bots: make([]game.Level, count)} }

// Room returns that many people, each at her own screen.
func Room(count int) game.Seating { return game.Seating{Bots: make([]game.Level, count), Apart: true} }

// Env returns seeded draws from a catalog.
func Env(seed uint64, catalog *words.Catalog) game.Env {
	return game.Env{Rand: rand.New(rand.NewPCG(seed, 0)), Words: catalog}
}

// Catalog returns a user's categories, each written as "Name: word, word".
func Catalog(lists ...string) *words.Catalog {
	var categories []*words.Category
	for _, list := range lists {
		name, listed, _ := strings.Cut(list, ": ")
		var entries []words.Entry
		for word := range strings.SplitSeq(listed, ", ") {
			entries = append(entries, words.Entry{Word: word, Own: true})
		}
		if name == words.MineName {
			categories = append(categories, words.NewMine(entries))
		} else {
			categories = append(categories, words.NewCategory(name, entries))
		}
	}
	return words.NewCatalog(categories...)
}

// Start opens a match, and fails the test if it is refused.
func Start(t T, options game.Options, seating game.Seating, env game.Env) *Match {
	t.Helper()
	state, err := options.Start(seating)
	if err = errors.Join(err, options.Check(seating.Apart, env.Words)); err != nil {
		t.Fatalf("the set-up was refused: %v", err)
	}
	m := &Match{t: t, First: state, State: state, Env: env, Points: make([]int, len(seating.Bots))}
	opening, err := state.Open(env)
	if err != nil {
		t.Fatalf("the opening was refused: %v", err)
	}
	m.take(opening)
	return m
}

func (m *Match) take(events []game.Event) {
	m.State, m.Events = game.Replay(m.State, events), append(m.Events, events...)
	for _, event := range events {
		if fact := event.About(); fact.Points != 0 {
			m.Points[fact.Seat] += fact.Points
		} else if fact.Card != "" {
			m.Env.Deck = m.Env.Deck.With(fact.Card)
		}
	}
}

// Send plays any move, and returns its refusal.
func (m *Match) Send(move game.Move) error {
	events, err := game.Decide(m.State, move, m.Env)
	m.take(events)
	return err
}

// Try answers a seat's wait, and returns the refusal. It fails the test if the seat is not asked.
func (m *Match) Try(seat game.Seat, kind, text string) error {
	m.t.Helper()
	waits := m.State.Waiting()
	at := slices.IndexFunc(waits, func(wait game.Wait) bool { return wait.Seat == seat })
	if at < 0 {
		m.t.Fatalf("seat %d is not asked; the waits are %+v", seat, waits)
	}
	return m.Send(waits[at].Answer(kind, text))
}

// Play is Try for a move that must be taken.
func (m *Match) Play(seat game.Seat, kind, text string) {
	m.t.Helper()
	if err := m.Try(seat, kind, text); err != nil {
		m.t.Fatalf("seat %d, %s %q: refused with %v", seat, kind, text, err)
	}
}

// Refuses is Try for a move that must be refused with want.
func (m *Match) Refuses(seat game.Seat, kind, text string, want error) {
	m.t.Helper()
	if err := m.Try(seat, kind, text); !errors.Is(err, want) {
		m.t.Fatalf("seat %d, %s %q: got %v, want %v", seat, kind, text, err, want)
	}
}

// Forfeit puts a seat out, as a table does when its player is removed.
func (m *Match) Forfeit(seat game.Seat) { m.take(m.State.(game.Forfeiter).Forfeit(seat, m.Env)) }

// Last returns the latest event of a kind, and fails the test if there is none.
func (m *Match) Last(kind string) game.Event {
	m.t.Helper()
	for _, event := range slices.Backward(m.Events) {
		if event.About().Kind == kind {
			return event
		}
	}
	m.t.Fatalf("no %s among %+v", kind, m.Events)
	return nil
}

// Ends fails the test unless the match is over with these winners.
func (m *Match) Ends(winners ...game.Seat) {
	m.t.Helper()
	if result := m.State.Result(); result == nil || !slices.Equal(result.Winners, winners) {
		m.t.Fatalf("the result is %+v, want the winners %v", result, winners)
	}
}

// Scores fails the test unless the seats have earned these points.
func (m *Match) Scores(points ...int) {
	m.t.Helper()
	if !slices.Equal(m.Points, points) {
		m.t.Fatalf("the points are %v, want %v", m.Points, points)
	}
}
