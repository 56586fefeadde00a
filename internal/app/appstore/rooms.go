package appstore

import (
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"suavez/internal/room"
	"suavez/internal/table"
)

// hold is the small part of a room's record, which each of its writes changes.
type hold struct {
	stamp
	Kind    room.Kind     `json:"kind"`
	Match   table.MatchID `json:"match,omitempty"`
	Touched int64         `json:"touched"`
}

// stamp names a room's latest write.
type stamp struct {
	Lease  string `json:"lease"`
	Writes int    `json:"writes"`
}

// lease is a tab's hold on a room. No tab can tell a frozen one from a closed one, so none is waited
// for: a lease may write while the room is as it read it, or as it last wrote it. Looking at a room
// thus takes it from nobody.
type lease struct {
	store      *Store
	code, name string
	read       stamp
	match      *journal
	last       *write
	lost       atomic.Bool
}

func (s *Store) newLease(code string, read hold) *lease {
	l := &lease{store: s, code: code, name: rand.Text(), read: read.stamp, match: &journal{id: read.Match}}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leases[code] = l
	return l
}

func (s *Store) leaseOf(code string) *lease {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.leases[code]
}

// CreateRoom implements room.Store.
func (s *Store) CreateRoom(code string, kind room.Kind, data []byte) (room.Lease, error) {
	// Records that cannot be read are no reason not to play.
	if _, err := s.FreeRoom(code); err == nil {
		return nil, room.ErrCodeTaken
	}
	l, now := s.newLease(code, hold{}), time.Now().Unix()
	l.track(len(data), func(t *tx) error {
		if t.raw(holds+code) != "" {
			return room.ErrTakenOver
		}
		t.put(holds+code, hold{stamp: stamp{Lease: l.name}, Kind: kind, Touched: now})
		t.put(rooms+code, string(data))
		return nil
	})
	return l, nil
}

// ClaimRoom implements room.Store. It writes nothing.
func (s *Store) ClaimRoom(code string) (room.Saved, room.Lease, error) {
	saved, held, err := s.room(code)
	if err != nil {
		return saved, nil, err
	}
	return saved, s.newLease(code, held), nil
}

// FreeRoom implements room.Store.
func (s *Store) FreeRoom(code string) (room.Saved, error) {
	saved, _, err := s.room(code)
	return saved, err
}

// InterruptedRoom implements room.Store. The app has no terminal.
func (*Store) InterruptedRoom() (room.Saved, error) { return room.Saved{}, room.ErrNotStored }

func (s *Store) room(code string) (saved room.Saved, held hold, err error) {
	err = s.read(func(t *tx) error {
		var data string
		if held = (hold{}); !t.get(holds+code, &held) || !t.get(rooms+code, &data) {
			return room.ErrNotStored
		}
		saved = room.Saved{Code: code, Kind: held.Kind, Match: held.Match, Data: []byte(data)}
		return nil
	})
	return saved, held, err
}

// Seize stops every other tab from writing a room. Unless this tab wrote it last, its own lease is
// overtaken too, so that the room is read afresh.
func (s *Store) Seize(code string) error {
	l, name := s.leaseOf(code), rand.Text()
	return s.edit(0, func(t *tx) error {
		var held hold
		if t.get(holds+code, &held) && (l == nil || held.Lease != l.name) {
			held.stamp = stamp{Lease: name}
			t.put(holds+code, held)
		}
		return nil
	})
}

// Overtaken returns the codes of this tab's rooms that were written, or removed, behind their leases.
func (s *Store) Overtaken() (codes []string) {
	s.mu.Lock()
	leases := slices.Collect(maps.Values(s.leases))
	s.mu.Unlock()
	if len(leases) == 0 {
		return nil
	}
	err := s.read(func(t *tx) error {
		codes = nil
		for _, l := range leases {
			if _, ok := l.holds(t); !ok {
				codes = append(codes, l.code)
			}
		}
		return nil
	})
	if err != nil {
		return nil
	}
	return codes
}

// DeleteRoom removes a room, whoever has it.
func (s *Store) DeleteRoom(code string) error {
	return s.edit(0, func(t *tx) error { t.removeRoom(code); return nil })
}

func (t *tx) removeRoom(code string) {
	t.remove(holds + code)
	t.remove(rooms + code)
}

func (l *lease) holds(t *tx) (held hold, ok bool) {
	ok = t.get(holds+l.code, &held) && !l.lost.Load() && (held.Lease == l.name || held.stamp == l.read)
	return held, ok
}

// post adds a write that is stored only if the room is still this lease's.
func (l *lease) post(size int, work func(*tx, *hold) error) {
	now := time.Now().Unix()
	l.track(size, func(t *tx) error {
		held, ok := l.holds(t)
		if !ok {
			return room.ErrTakenOver
		}
		held.stamp, held.Touched = stamp{l.name, held.Writes + 1}, now
		err := work(t, &held)
		if _, removed := t.changes[holds+l.code]; !removed {
			t.put(holds+l.code, held)
		}
		return err
	})
}

func (l *lease) track(size int, work func(*tx) error) {
	match := l.match
	l.last = l.store.post(&write{size: size, work: work, failed: func(err error) {
		if errors.Is(err, room.ErrTakenOver) {
			l.lost.Store(true)
		} else {
			match.broken.CompareAndSwap(nil, &err)
		}
	}})
}

// Await implements room.Lease.
func (l *lease) Await(patience time.Duration) (err error) {
	if l.last != nil {
		err = l.store.await(l.last, patience)
	} else if !l.store.kept() {
		err = room.ErrWaiting
	}
	switch broken := l.match.broken.Load(); {
	case l.lost.Load():
		return room.ErrTakenOver
	case err == nil && broken != nil:
		return *broken
	}
	return err
}

// Save implements room.Lease.
func (l *lease) Save(data []byte, inMatch bool) {
	match := l.match
	l.post(len(data), func(t *tx, held *hold) error {
		if held.Match = 0; inMatch && match.broken.Load() == nil {
			held.Match = match.id
		}
		t.put(rooms+l.code, string(data))
		return nil
	})
}

// Release implements room.Lease.
func (l *lease) Release() {
	s := l.store
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.leases[l.code] == l {
		delete(s.leases, l.code)
	}
}

// Delete implements room.Lease.
func (l *lease) Delete() {
	l.post(0, func(t *tx, _ *hold) error { t.removeRoom(l.code); return nil })
	l.Release()
}
