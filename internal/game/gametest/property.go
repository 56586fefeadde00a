package gametest

import (
	"cmp"
	"encoding/json"
	"flag"
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
)

const (
	matches = 2000
	// mostMoves is far past the longest match that the generators can set up.
	mostMoves = 2000
)

// Property describes random matches of one game.
type Property struct {
	Rules game.Rules
	// Matches, if set, is how many to play, for a game whose matches are long.
	Matches int
	Start   func(*rapid.T) *Match
	// Move returns any move for a wait, good or bad.
	Move func(*rapid.T, *Match, game.Wait) game.Move
	// Holds checks what must be true of this game after every move.
	Holds func(*rapid.T, *Match)
}

// Seating returns from least to eight seats, the first a person's.
func Seating(t *rapid.T, least int) game.Seating {
	levels := rapid.SampledFrom(append([]game.Level{game.Person, game.Person, game.Person}, game.Levels...))
	others := rapid.SliceOfN(levels, least-1, game.MaxSeats-1).Draw(t, "seats")
	return game.Seating{
		Bots: append([]game.Level{game.Person}, others...), Apart: rapid.Bool().Draw(t, "apart"),
		Round: rapid.IntRange(0, 9).Draw(t, "round"),
	}
}

// Check plays seeded matches, and holds each to the contract. The -rapid flags change how many,
// and which.
func (p Property) Check(t *testing.T) {
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{"rapid.checks": strconv.Itoa(cmp.Or(p.Matches, matches)), "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if !given[name] {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		m := p.Start(t)
		for moves := 0; m.State.Result() == nil; moves++ {
			if moves == mostMoves {
				t.Fatalf("the match does not end")
			}
			p.Holds(t, m)
			p.step(t, m)
		}
		if p.Holds(t, m); len(m.State.Waiting()) > 0 {
			t.Fatalf("a finished match still waits for %+v", m.State.Waiting())
		}
		p.replay(t, m)
	})
}

func (p Property) step(t *rapid.T, m *Match) {
	waits := m.State.Waiting()
	if len(waits) == 0 {
		t.Fatalf("an unfinished match waits for nobody")
	}
	wait := rapid.SampledFrom(waits).Draw(t, "wait")
	before, seen, told := m.State, snapshot(m.State), len(m.Events)
	move := p.Move(t, m, wait)
	if m.Send(move) != nil {
		if len(m.Events) != told || snapshot(m.State) != seen {
			t.Fatalf("the refused move %+v changed the match", move)
		}
		// A table always has this move left, so no match depends on its players to end.
		move = wait.Answer(game.Timeout, "")
		if err := m.Send(move); err != nil {
			t.Fatalf("a timeout was refused: %v", err)
		}
	}
	if snapshot(before) != seen {
		t.Fatalf("the move %+v changed the state that it was made on", move)
	}
	// A draft leaves its prompt open, and so does the timeout of a wait that only its beat ends.
	repeats := move.Kind == p.Rules.Forms[wait.Kind].Draft || len(m.Events) == told
	if !repeats && m.Send(move) == nil {
		t.Fatalf("the move %+v was taken twice", move)
	}
}

// replay rebuilds the match from its events as they are stored.
func (p Property) replay(t *rapid.T, m *Match) {
	state := m.First
	for _, event := range m.Events {
		stored, err := p.Rules.DecodeEvent([]byte(JSON(event)))
		if err != nil {
			t.Fatalf("decoding %+v: %v", event, err)
		}
		state = state.Apply(stored)
	}
	if !reflect.DeepEqual(state, m.State) {
		t.Fatalf("the replay gives\n%+v\nand the match was\n%+v", state, m.State)
	}
}

func snapshot(state game.State) string { return JSON([]any{state.Shared(), state.Waiting()}) }

// JSON returns a value as it goes on the wire.
func JSON(value any) string {
	data, _ := json.Marshal(value) // plain structs cannot fail
	return string(data)
}
