package store

import (
	"database/sql"
	"errors"
	"math"
	"os"
	"path/filepath"
	"time"
)

const (
	day = 24 * time.Hour
	// roomLife is how long a room that nobody is in can be come back to.
	roomLife = 7 * day
	// journalLife is how long a match with none of the owner's players is kept. Its points stay.
	journalLife = 30 * day

	// visitLife is how long the daily record of a guest who never finished a day is kept, and
	// streakLife that of any other. By then her browser has forgotten her.
	visitLife  = 7 * day
	streakLife = 400 * day

	// firstSweep keeps the sweep away from start-up.
	firstSweep = 30 * time.Second
	sweepEvery = time.Hour
	// sweepBatch is how many matches go in one transaction, during which moves wait.
	sweepBatch = 25
)

var errSwept = errors.New("nothing is left to expire")

// sweepAfter expires old data from then on, until Close.
func (s *Store) sweepAfter(wait time.Duration) {
	s.sweeping.Lock()
	defer s.sweeping.Unlock()
	if !s.closed {
		s.sweeper = time.AfterFunc(wait, func() {
			_ = s.expire(time.Now()) // what is left now goes the next time
			s.sweepAfter(sweepEvery)
		})
	}
}

func (s *Store) stopSweeping() {
	s.sweeping.Lock()
	defer s.sweeping.Unlock()
	if s.closed = true; s.sweeper != nil {
		s.sweeper.Stop()
	}
}

func (s *Store) expire(now time.Time) error {
	s.holder.sweep(now)
	if err := errors.Join(s.settle(math.MaxInt), s.expireRooms(now.Add(-roomLife)), s.expireDailies(now)); err != nil {
		return err
	}
	for {
		err := s.commit(func(b batch) error {
			return b.change(errSwept, `DELETE FROM matches WHERE id IN (SELECT id FROM matches
				WHERE NOT kept AND began < ? AND NOT EXISTS (SELECT 1 FROM rooms WHERE match = id) LIMIT ?)`,
				now.Add(-journalLife).Unix(), sweepBatch)
		})
		if errors.Is(err, errSwept) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func (s *Store) expireDailies(now time.Time) error {
	var keys []string
	const stale = `CASE WHEN json_valid(CAST(value AS TEXT)) THEN
		CAST(value AS TEXT) ->> 'day' < iif(CAST(value AS TEXT) ->> 'best' OR CAST(value AS TEXT) ->> '$.chart.played', ?1, ?2) END`
	streaks, visits := now.Add(-streakLife).Format(time.DateOnly), now.Add(-visitLife).Format(time.DateOnly)
	err := s.read(func(tx *sql.Tx) (err error) {
		keys, err = collect(tx, column[string], `SELECT key FROM preferences WHERE key GLOB 'daily/device/*' AND `+stale, streaks, visits)
		return err
	})
	for _, key := range keys {
		if err == nil {
			err = s.exec(`DELETE FROM preferences WHERE key = ?3 AND `+stale, streaks, visits, key)
		}
	}
	return err
}

func (s *Store) expireRooms(before time.Time) error {
	var idle []heldRoom
	err := s.read(func(tx *sql.Tx) (err error) {
		idle, err = collect(tx, func(r *heldRoom) []any { return []any{&r.Code, &r.holder} },
			`SELECT code, holder FROM rooms WHERE touched < ?`, before.Unix())
		return err
	})
	for _, found := range idle {
		if err == nil && !s.holder.alive(found.holder) {
			err = s.exec(`DELETE FROM rooms WHERE code = ? AND touched < ?`, found.Code, before.Unix())
		}
	}
	return err
}

// sweep removes the locks of dead processes. It spares new ones, which may not be locked yet.
func (h *holder) sweep(now time.Time) {
	files, _ := os.ReadDir(h.dir)
	for _, file := range files {
		if info, err := file.Info(); err == nil && now.Sub(info.ModTime()) > time.Hour && !h.alive(file.Name()) {
			_ = os.Remove(filepath.Join(h.dir, file.Name()))
		}
	}
}
