package storetest

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Store is what both the program and the app ask of a store.
type Store interface {
	room.Store
	words.Shelf
	SetPreference(key string, value []byte) error
	PostPreference(room, key string, value []byte)

	Ranking(game string, limit int) ([]player.Standing, error)
	Stats(player.ID) (player.Stats, error)
	Matches(id player.ID, game string, before table.MatchID, limit int) ([]player.Match, error)
	Summary(table.MatchID) (player.Match, error)
	SearchPlayers(text string, limit int) ([]player.Standing, error)
	OtherPlayers(id player.ID, most int) ([]player.Standing, error)
	RenamePlayer(id player.ID, name string) error
	MergePlayers(from, into player.ID) error
	ErasePlayer(id player.ID) error
}

// Contract holds a kind of store to the rules that every kind keeps. Each call of fresh gives a
// place with nothing in it, and each call of what that returns opens one more copy of the store there.
func Contract(t *testing.T, fresh func(*testing.T) (open func() Store)) {
	for _, rules := range []map[string]func(trial){roomRules, playerRules, wordRules} {
		for name, rule := range rules {
			t.Run(name, func(t *testing.T) {
				open := fresh(t)
				rule(trial{t, open(), open})
			})
		}
	}
}

// trial is one rule's store.
type trial struct {
	t testing.TB
	Store
	another func() Store
}

func (c trial) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c trial) refuses(err, want error) {
	c.t.Helper()
	if !errors.Is(err, want) {
		c.t.Errorf("got %v, want %v", err, want)
	}
}

// gives returns a check of what a call returned, as in c.gives(c.Stats(id))(want).
func (c trial) gives(got any, err error) func(want any) {
	return func(want any) {
		c.t.Helper()
		if err != nil || !reflect.DeepEqual(got, want) {
			c.t.Errorf("got %+v, %v\nwant %+v", got, err, want)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func stored(lease room.Lease) error { return lease.Await(time.Minute) }

var nothing = table.Entry{Events: json.RawMessage(`[]`)}

// sitting is a room in the middle of a match.
type sitting struct {
	room.Lease
	code   string
	match  table.MatchID
	claims []player.Claim
}

// begin opens a room and a match in it. An empty name is unranked.
func (c trial) begin(name string, names ...string) sitting {
	c.t.Helper()
	s := sitting{code: room.DrawCode(12), claims: make([]player.Claim, len(names))}
	for place, name := range names {
		s.claims[place].Name = name
	}
	var err error
	s.Lease, err = c.CreateRoom(s.code, room.Private, []byte(`{}`))
	c.must(err)
	s.Begin(table.Setup{Version: table.EventVersion, Game: name, Seating: game.Seating{Bots: make([]game.Level, len(names))}}, s.claims, nothing)
	s.Save([]byte(`{}`), true)
	c.must(stored(s))
	saved, err := c.FreeRoom(s.code)
	c.must(err)
	s.match = saved.Match
	return s
}

// earning is a step in which the first place scores.
func (s sitting) earning(points int) table.Entry {
	return table.Entry{Events: nothing.Events, Earned: []table.Earning{{Player: s.claims[0], Points: points}}}
}

// play stores a whole match, which the first player wins with that many points.
func (c trial) play(name string, points int, names ...string) sitting {
	c.t.Helper()
	s := c.begin(name, names...)
	last := s.earning(points)
	last.Over, last.Winners = true, []int{0}
	s.Append(1, last)
	s.Release()
	c.must(stored(s))
	return s
}
