package store

import (
	"database/sql"
	"errors"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"suavez/internal/room"
	"suavez/internal/table"
)

// lease is this process's hold on a room. Each claim gives the room's row a new epoch, and each
// write checks it, so of two processes that both believe they hold a room only one is stored.
// Its methods are called one at a time, under the room's lock.
type lease struct {
	store *Store
	code  string
	// epoch is this lease's, and follows that of the last one, if it had writes waiting.
	epoch, follows int64
	match          *journal
	last           *write
	// checked is the latest transaction in which the epoch was checked.
	checked uint64

	lost, released, deleted atomic.Bool
	// lastLoss is the latest write that a player would miss.
	lastLoss atomic.Pointer[write]
}

func (s *Store) newLease(code string, match table.MatchID) *lease {
	l := &lease{store: s, code: code, epoch: 1 + rand.Int64N(1<<62), match: &journal{id: match}}
	s.leasing.Lock()
	defer s.leasing.Unlock()
	if last := s.leases[code]; last != nil {
		l.follows = last.epoch
	}
	s.leases[code] = l
	return l
}

func (s *Store) leaseOf(code string) *lease {
	s.leasing.Lock()
	defer s.leasing.Unlock()
	return s.leases[code]
}

// postFor adds a write to those of a room, whose lock the caller holds and whose next Await waits
// for it too. With no such room, it is posted alone.
func (s *Store) postFor(code string, w *write) {
	if l := s.leaseOf(code); l != nil {
		l.post(w)
	} else {
		s.post(w)
		s.wake()
	}
}

// take posts the lease's first write. The query's first blanks are the holder, the epoch, the time
// and the code.
func (l *lease) take(w *write, query string, args ...any) {
	s := l.store
	args = append([]any{s.holder.name, l.epoch, time.Now().Unix(), l.code}, args...)
	w.work = func(b batch) error {
		if err := s.holder.announce(); err != nil {
			return explain(s.path(), err)
		}
		return b.change(room.ErrTakenOver, query, args...)
	}
	l.track(w)
}

// post adds a write that is stored only if the room is still this lease's.
func (l *lease) post(w *write) { l.track(l.guard(w)) }

func (l *lease) guard(w *write) *write {
	work := w.work
	w.work = func(b batch) error {
		if l.checked != b.w.transactions {
			err := b.row(`SELECT 1 FROM rooms WHERE code = ? AND epoch = ?`, l.code, l.epoch).Scan(new(int))
			if errors.Is(err, sql.ErrNoRows) {
				return room.ErrTakenOver
			} else if err != nil {
				return err
			}
			l.checked = b.w.transactions
		}
		return work(b)
	}
	return w
}

func (l *lease) track(w *write) {
	match, ended := l.match, w.ended
	w.ended = func(err error) {
		if errors.Is(err, room.ErrTakenOver) {
			l.lost.Store(true)
		} else if err != nil {
			match.broken.CompareAndSwap(nil, &err)
		}
		if ended != nil {
			ended(err)
		}
	}
	if l.last = l.store.post(w); !w.minor {
		l.lastLoss.Store(w)
	}
}

// Await implements room.Lease.
func (l *lease) Await(patience time.Duration) error {
	err := l.store.await(l.last, patience)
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
	match, now := l.match, time.Now().Unix()
	l.post(&write{size: len(data), work: func(b batch) error {
		var id table.MatchID
		if inMatch && match.broken.Load() == nil {
			id = match.id
		}
		return b.exec(`UPDATE rooms SET match = ?, touched = ?, data = ? WHERE code = ?`, id, now, data, l.code)
	}})
}

// SetPreference implements room.Lease.
func (l *lease) SetPreference(key string, value []byte) { l.post(preference(key, value)) }

// Release implements room.Lease. A room that names an erased player stays due to expire.
func (l *lease) Release() {
	l.end(`UPDATE rooms SET holder = '', touched = iif(touched, ?, 0) WHERE code = ? AND epoch = ?`, time.Now().Unix())
	l.released.Store(true)
}

// Delete implements room.Lease.
func (l *lease) Delete() {
	l.end(`DELETE FROM rooms WHERE code = ? AND epoch = ?`)
	l.deleted.Store(true)
}

func (l *lease) end(query string, args ...any) {
	s := l.store
	l.track(&write{minor: true, work: statement(query, append(args, l.code, l.epoch)...), ended: func(error) {
		s.leasing.Lock()
		defer s.leasing.Unlock()
		if s.leases[l.code] == l {
			delete(s.leases, l.code)
		}
	}})
}

// releasedWhole reports whether the room was let go, and the file has all of it.
func (l *lease) releasedWhole() bool {
	w := l.lastLoss.Load()
	return l.released.Load() && (w == nil || w.over())
}
