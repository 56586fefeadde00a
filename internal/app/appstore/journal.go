package appstore

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"suavez/internal/player"
	"suavez/internal/table"
)

// match is a match's record, without its steps.
type match struct {
	ID    table.MatchID   `json:"id"`
	Game  string          `json:"game"`
	Setup json.RawMessage `json:"setup"`
	Began int64           `json:"began"`
	Over  bool            `json:"over,omitempty"`
	// Seats has the ranked players alone.
	Seats []seat `json:"seats,omitempty"`
}

type seat struct {
	Place  int       `json:"place"`
	Player player.ID `json:"player"`
	Points int       `json:"points"`
	Won    bool      `json:"won,omitempty"`
}

// resultOf reports whether a player sat in the match, and won. After a merge she may have several seats.
func (m *match) resultOf(id player.ID) (sat, won bool) {
	for _, seat := range m.Seats {
		sat, won = sat || seat.Player == id, won || seat.Player == id && seat.Won
	}
	return sat, won
}

// journal is a match being written. Its ids are given by writes, which may run again, so each write
// reads them only when it runs.
type journal struct {
	id      table.MatchID
	players sync.Map // the player.ID at each place
	// broken is why one of its writes could never be stored. The rest would leave a gap.
	broken atomic.Pointer[error]
}

// Begin implements table.Journal.
func (l *lease) Begin(setup table.Setup, claims []player.Claim, opening table.Entry) {
	j, began := &journal{}, time.Now().Unix()
	encoded, _ := json.Marshal(setup) // plain structs cannot fail
	l.match = j
	l.post(len(encoded)+len(opening.Events), func(t *tx, _ *hold) error {
		j.id = table.MatchID(t.draw(lastMatchKey))
		m := &match{ID: j.id, Game: setup.Game, Setup: encoded, Began: began}
		for place, claim := range claims {
			if claim != (player.Claim{}) {
				t.seat(j, m, place, claim)
			}
		}
		if t.put(keyOf(matches, m.ID), m); len(m.Seats) == 0 {
			t.put(keyOf(unranked, m.ID), began)
		}
		return t.step(j, m, 0, opening)
	})
}

func (t *tx) seat(j *journal, m *match, place int, claim player.Claim) {
	id := t.identify(claim)
	j.players.Store(place, id)
	m.Seats = append(m.Seats, seat{Place: place, Player: id})
	t.put(keyOf(under(sittings, id), m.ID), m.Game)
	t.remove(keyOf(unranked, m.ID))
}

// Append implements table.Journal. A step that is already stored is refused, so no score counts twice.
func (l *lease) Append(step int, entry table.Entry) {
	j := l.match
	l.post(len(entry.Events), func(t *tx, _ *hold) error {
		if broken := j.broken.Load(); broken != nil {
			return *broken
		}
		m, err := t.match(j.id)
		if err != nil {
			return err
		}
		return t.step(j, m, step, entry)
	})
}

// Player implements room.Lease.
func (l *lease) Player(place int) player.ID {
	found, _ := l.match.players.Load(place)
	id, _ := found.(player.ID)
	return id
}

var errStepStored = errors.New("the step is already stored")

func (t *tx) step(j *journal, m *match, step int, entry table.Entry) error {
	key := keyOf(under(steps, m.ID), step)
	if t.raw(key) != "" {
		return errStepStored
	}
	t.put(key, string(entry.Events))
	for _, earning := range entry.Earned {
		if earning.Player == (player.Claim{}) {
			continue
		}
		at := slices.IndexFunc(m.Seats, func(s seat) bool { return s.Place == earning.Place })
		if at < 0 {
			at = len(m.Seats)
			t.seat(j, m, earning.Place, earning.Player)
		}
		m.Seats[at].Points += earning.Points
		t.score(m.Seats[at].Player, m.Game, func(sum *totals) { sum.Points += earning.Points })
	}
	if entry.Over {
		t.finish(m, entry.Winners)
	}
	if entry.Over || len(entry.Earned) > 0 {
		t.put(keyOf(matches, m.ID), m)
	}
	return nil
}

func (t *tx) finish(m *match, winners []int) {
	m.Over = true
	won := map[player.ID]int{}
	for i, seat := range m.Seats {
		m.Seats[i].Won = slices.Contains(winners, seat.Place)
		won[seat.Player] |= one(m.Seats[i].Won)
	}
	for id, wins := range won {
		t.score(id, m.Game, func(sum *totals) {
			sum.Matches, sum.Wins, sum.Streak = sum.Matches+1, sum.Wins+wins, (sum.Streak+1)*wins
			sum.BestStreak = max(sum.BestStreak, sum.Streak)
		})
	}
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func (t *tx) match(id table.MatchID) (*match, error) {
	m := &match{}
	if !t.get(keyOf(matches, id), m) {
		return m, player.ErrNoMatch.With(int64(id))
	}
	return m, nil
}

func (t *tx) removeMatch(id table.MatchID) {
	t.remove(keyOf(matches, id))
	t.remove(keyOf(unranked, id))
	t.removeAll(under(steps, id))
}

// Match returns a match's journal, or fails with player.ErrNoMatch.
func (s *Store) Match(id table.MatchID) (saved table.Saved, err error) {
	err = s.read(func(t *tx) error {
		saved = table.Saved{ID: id}
		m, err := t.match(id)
		if err != nil {
			return err
		}
		prefix := under(steps, id)
		found := t.all(prefix)
		for step := range len(found) {
			var events string
			if key := keyOf(prefix, step); !t.decode(key, found[key], &events) {
				return fmt.Errorf("match %d lacks its step %d", id, step)
			}
			saved.Steps = append(saved.Steps, json.RawMessage(events))
		}
		return json.Unmarshal(m.Setup, &saved.Setup)
	})
	return saved, err
}

// Matches returns a player's matches, newest first: those of one game, or of all if it is "", and
// older than the match before, unless it is zero. A limit of zero is none.
func (s *Store) Matches(id player.ID, game string, before table.MatchID, limit int) (found []player.Match, err error) {
	err = s.read(func(t *tx) error {
		found = []player.Match{}
		for _, id := range firstOf(t.matchesOf(id, game, before), limit) {
			summary, err := t.summarize(id)
			if err != nil {
				return err
			}
			found = append(found, summary)
		}
		return nil
	})
	return found, err
}

func (t *tx) matchesOf(id player.ID, game string, before table.MatchID) (ids []table.MatchID) {
	for key, played := range t.all(under(sittings, id)) {
		if match := table.MatchID(idOf(key)); (game == "" || played == `"`+game+`"`) && (before == 0 || match < before) {
			ids = append(ids, match)
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids
}

func firstOf[T any](all []T, limit int) []T {
	if limit > 0 && limit < len(all) {
		return all[:limit]
	}
	return all
}

// Summary returns who sat in a match and how each did, or fails with player.ErrNoMatch.
func (s *Store) Summary(id table.MatchID) (summary player.Match, err error) {
	err = s.read(func(t *tx) (err error) {
		summary, err = t.summarize(id)
		return err
	})
	return summary, err
}

func (t *tx) summarize(id table.MatchID) (player.Match, error) {
	m, err := t.match(id)
	var people []table.Placed
	for _, seat := range m.Seats {
		who, _ := t.player(seat.Player)
		people = append(people, table.Placed{Place: seat.Place, Seat: player.Seat{Player: seat.Player, Name: who.Name, Points: seat.Points, Won: seat.Won}})
	}
	return table.Summarize(player.Match{ID: int64(id), Game: m.Game, Began: time.Unix(m.Began, 0), Finished: m.Over}, m.Setup, people), err
}
