// Package table runs one match of any game: its deadlines, its bots, its journal and what each
// seat is shown. It knows no game's rules, no screen and no network.
//
// A Table starts no goroutine and is not safe for concurrent use. Its owner calls Advance when
// the time given by Due comes.
package table

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/words"
)

// promptsPerMatch spaces the prompts of successive matches, so that a move meant for one is
// never taken by the next.
const promptsPerMatch = 1_000_000

// Refusals of the table.
var (
	ErrPaused = game.Refuse("paused")
	ErrNoSkip = game.Refuse("no_skip")
)

// Player is who sits in a seat: a person, a team or a bot.
type Player struct {
	Name string
	// Banked is the score from the earlier matches of this sitting. A team has none.
	Banked int
}

// Person is someone at a place of a match. A bot is one too, with no claim.
type Person struct {
	Claim player.Claim
	// Removed is set once she is out of the room. She earns nothing more.
	Removed bool
}

// Config is what a table is set with, besides its match.
type Config struct {
	// Players has one for each seat, and People one for each place.
	Players []Player
	People  []Person
	// Number counts this match among those of its sitting.
	Number  int
	Words   *words.Catalog
	Deck    game.Deck
	Journal Journal
	// Brisk is for a pipe: bots do not think, and nothing waits for a reader's eyes.
	Brisk bool
	// KeepsEvents is for an owner that will ask for Events.
	KeepsEvents bool
	// Stopped, if set, reports that the process has stood still since its owner last looked. No clock
	// runs out until the owner has dealt with that.
	Stopped func() bool
	// Show is called after every change, once the journal has been given it.
	Show func(*Table, []game.Event)
}

// Table is a match being played.
type Table struct {
	Config
	// Unsaved is what updates tell of the journal. The table's owner sets it.
	Unsaved bool
	// Veil, if set, stands between what players typed and every screen.
	Veil func(string) string

	setup   Setup
	rules   game.Rules
	state   game.State
	events  []game.Event
	step    int
	points  []int
	waits   []wait
	holdEnd time.Time // zero unless new turns are being kept back
	paused  bool
	reach   Reach
}

// Start begins a match, or refuses its set-up. Nothing is shown until Resume.
func Start(setup Setup, config Config) (*Table, []game.Event, error) {
	setup.Version = EventVersion
	rules, state, err := setup.begin()
	if err != nil {
		return nil, nil, err
	}
	t := newTable(setup, config, rules, state)
	opening, err := state.Open(t.env(0))
	if err != nil {
		return nil, nil, err
	}
	var players []player.Claim
	for _, person := range t.People {
		players = append(players, person.Claim)
	}
	t.Journal.Begin(setup, players, t.take(opening))
	return t, opening, nil
}

// Restore rebuilds a stored match. Nothing is shown until Resume, when the turn starts afresh.
func Restore(saved Saved, config Config) (t *Table, err error) {
	// Rules trust their events, and a damaged row can hold any.
	defer func() {
		if cause := recover(); cause != nil {
			t, err = nil, fmt.Errorf("match %d cannot be replayed: %v", saved.ID, cause)
		}
	}()
	rules, state, events, err := saved.Rebuild()
	if err != nil {
		return nil, err
	}
	if seats := len(saved.Setup.Seating.Bots); seats != len(config.Players) || int(saved.Setup.SeatAt(len(config.People))) != seats {
		return nil, fmt.Errorf("match %d has %d seats for %d players", saved.ID, seats, len(config.People))
	}
	t = newTable(saved.Setup, config, rules, state)
	t.take(events)
	t.step = len(saved.Steps)
	return t, nil
}

func newTable(setup Setup, config Config, rules game.Rules, state game.State) *Table {
	points := make([]int, len(config.Players))
	return &Table{Config: config, setup: setup, rules: rules, state: state, points: points, paused: true}
}

// Untouched reports whether nobody has moved yet.
func (t *Table) Untouched() bool { return t.step == 1 }

// Paused reports whether the table waits for Resume.
func (t *Table) Paused() bool { return t.paused }

// Rules returns the game being played.
func (t *Table) Rules() game.Rules { return t.rules }

// State returns the match as it is now.
func (t *Table) State() game.State { return t.state }

// Over reports whether the match has ended.
func (t *Table) Over() bool { return t.state.Result() != nil }

// Events returns all so far, with their secrets, if the table keeps them.
func (t *Table) Events() []game.Event { return t.events }

// Points returns what a seat has earned in this match.
func (t *Table) Points(seat game.Seat) int { return t.points[seat] }

// Play takes a person's move, or refuses it.
func (t *Table) Play(move game.Move) error {
	// A move that arrives after its deadline is late, even if the timer has not fired yet.
	t.Advance()
	move.Prompt -= t.Number * promptsPerMatch
	open := slices.ContainsFunc(t.waits, func(w wait) bool { return w.Seat == move.Seat && w.bot == nil })
	switch {
	case t.paused:
		return ErrPaused
	case !open:
		return game.ErrLate
	case move.Kind == game.Timeout:
		return game.ErrUnknownMove
	}
	state, waits := t.state, t.waits
	events, err := t.commit(move)
	if err != nil {
		return err
	}
	t.schedule()
	t.showMove(move.Seat, state, waits, events)
	t.Advance()
	return nil
}

// Pause stops the clocks and the bots.
func (t *Table) Pause() {
	if !t.Over() {
		t.paused, t.waits, t.holdEnd = true, nil, time.Time{}
		t.Show(t, nil)
	}
}

// Resume opens the turn, with its full time. news is what the players have yet to be told.
func (t *Table) Resume(news []game.Event) {
	if t.paused {
		t.paused = false
		t.open(news)
		t.Advance()
	}
}

// Skip ends a beat, or plays the bots to the end at once. It is refused while a person may still move.
func (t *Table) Skip() error {
	if t.inBeat() {
		t.open(t.moveFor(t.waits[0]))
		t.Advance()
		return nil
	}
	if !t.canSkip() {
		return ErrNoSkip
	}
	var news []game.Event
	t.holdEnd, t.waits = time.Time{}, nil
	for t.schedule(); len(t.waits) > 0; t.schedule() {
		news = append(news, t.moveFor(t.waits[0])...)
	}
	t.Show(t, news)
	return nil
}

func (t *Table) inBeat() bool { return len(t.waits) > 0 && t.waits[0].Seat == game.Nobody }

func (t *Table) canSkip() bool {
	return !t.Over() && !t.paused && !t.personPlays()
}

func (t *Table) personPlays() bool {
	for seat, level := range t.setup.Seating.Bots {
		if level == game.Person && t.state.Playing(game.Seat(seat)) {
			return true
		}
	}
	return false
}

// commit decides a move, and gives its events to the journal before anyone sees them.
func (t *Table) commit(move game.Move) ([]game.Event, error) {
	events, err := game.Decide(t.state, move, t.env(0))
	if err != nil {
		return nil, err
	}
	step := t.step
	t.Journal.Append(step, t.take(events))
	return events, nil
}

// take applies the events of one step, and returns them as the journal keeps them.
func (t *Table) take(events []game.Event) Entry {
	var entry Entry
	for _, event := range events {
		fact := event.About()
		if fact.Points != 0 {
			t.points[fact.Seat] += fact.Points
			for _, place := range t.placesIn(fact.Seat) {
				entry.Earned = append(entry.Earned, Earning{place, t.People[place].Claim, fact.Points})
			}
		}
		if fact.Card != "" {
			t.Deck = t.Deck.With(fact.Card)
		}
	}
	if t.state = game.Replay(t.state, events); t.KeepsEvents {
		t.events = append(t.events, events...)
	}
	t.step++
	entry.Events, _ = json.Marshal(events) // plain structs cannot fail
	if result := t.state.Result(); result != nil {
		entry.Over = true
		for _, seat := range result.Winners {
			entry.Winners = append(entry.Winners, t.placesIn(seat)...)
		}
	}
	return entry
}

// env draws from the seed and the step, so a restored match goes on as it would have.
// Stream 0 is the rules'; each bot has another.
func (t *Table) env(stream int) game.Env {
	source := rand.NewPCG(t.setup.Seed, uint64(t.step)<<8|uint64(stream))
	return game.Env{Rand: rand.New(source), Words: t.Words, Deck: t.Deck}
}
