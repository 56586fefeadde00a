package store

import (
	"errors"
	"os"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

// failing returns a store whose commits fail while full is set.
func failing(t *testing.T) (s *Store, full *atomic.Bool) {
	full = new(atomic.Bool)
	s, err := Open(t.TempDir(), WithDisk(func() error {
		if full.Load() {
			return errors.New("no space left")
		}
		return nil
	}))
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s, full
}

// together posts the works as one batch, and returns the outcome of each.
func together(s *Store, works ...func(batch) error) (errs []error) {
	var writes []*write
	synctest.Wait()
	for _, work := range works {
		writes = append(writes, s.post(&write{work: work}))
	}
	for _, w := range writes {
		errs = append(errs, s.await(w, time.Minute))
	}
	return errs
}

func setting(key string, then error) func(batch) error {
	return func(b batch) error { return errors.Join(b.exec(insertPreference, key, 1), then) }
}

func TestWaitingWritesShareOneCommit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, committedEarly := openAt(t, t.TempDir()), 0
		note := func(key string) func(batch) error {
			return func(b batch) error {
				committedEarly += count(t, s, `SELECT count(*) FROM preferences`)
				return setting(key, nil)(b)
			}
		}
		check(t, errors.Join(together(s, note("a"), note("b"), note("c"))...))
		if stored := count(t, s, `SELECT count(*) FROM preferences`); stored != 3 || committedEarly != 0 {
			t.Errorf("%d rows, %d of them seen before the last was written; want 3 and 0", stored, committedEarly)
		}
	})
}

func TestAWriteThatFailsOrPanicsLeavesNothingAndSparesItsBatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openAt(t, t.TempDir())
		errs := together(s, setting("a", nil), setting("bad", os.ErrInvalid), func(batch) error { panic("broken") }, setting("b", nil))
		check(t, errors.Join(errs[0], errs[3]))
		refused(t, errs[1], os.ErrInvalid)
		if n := count(t, s, `SELECT sum(iif(key = 'bad', 10, 1)) FROM preferences`); n != 2 || errs[2] == nil {
			t.Errorf("got %d and %v, want the two good rows alone and a failure", n, errs[2])
		}
	})
}

func TestMovesWaitOutAFullOrLockedFileAndAnOwnersEditIsRefused(t *testing.T) {
	for name, c := range map[string]struct {
		onOther     bool
		fault, cure string
		want        Problem
	}{
		"full":   {false, `PRAGMA max_page_count = 1`, `PRAGMA max_page_count = 1000000`, Unwritable},
		"locked": {true, `BEGIN IMMEDIATE`, `ROLLBACK`, InUse},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := openAt(t, t.TempDir())
				ana, held, faulty := local(t, s, "Ana"), hold(t, s, roomOf("ABCD", room.Public, 0)), &s.writer
				if c.onOther {
					faulty = &openAt(t, s.dir).writer
				}
				run := func(query string) {
					synctest.Wait()
					_, err := faulty.conn.ExecContext(t.Context(), query)
					check(t, err)
				}
				run(c.fault)
				held.Begin(table.Setup{Game: "forca"}, []player.Claim{known(ana)}, table.Entry{Events: make([]byte, 50_000)})
				began := time.Now()
				for number := 1; number <= 3; number++ {
					held.Append(number, earning(ana, 1))
					err := held.Await(room.Patience)
					refused(t, err, room.ErrWaiting)
					refused(t, err, c.want)
				}
				if waited := time.Since(began); waited != room.Patience {
					t.Errorf("three moves waited %v, want the first alone to wait", waited)
				}
				refused(t, s.RenamePlayer(ana, "Aninha"), c.want)
				refused(t, s.Health(), c.want)
				if time.Sleep(time.Minute); expectWhole(t, s) != 0 {
					t.Error("a move was stored")
				}

				run(c.cure)
				time.Sleep(longestPause)
				synctest.Wait()
				check(t, errors.Join(held.Await(0), s.Health()))
				if moves, name := expectWhole(t, s), standing(t, s, ana).Name; moves != 3 || name != "Ana" {
					t.Errorf("%s has %d moves, want Ana with 3", name, moves)
				}
			})
		})
	}
}

func TestAStepThatCanNeverBeStoredSpoilsItsMatchAlone(t *testing.T) {
	s := openAt(t, t.TempDir())
	ana, held := local(t, s, "Ana"), hold(t, s, roomOf("ABCD", room.Public, 0))
	held.Begin(table.Setup{Game: "forca"}, []player.Claim{known(ana)}, nothing)
	held.Append(0, earning(ana, 1))
	held.Append(2, earning(ana, 1))
	if err := stored(held); err == nil || errors.Is(err, room.ErrWaiting) {
		t.Errorf("got %v, want a lasting failure", err)
	}
	held.Begin(table.Setup{Game: "forca"}, []player.Claim{known(ana)}, nothing)
	held.Append(1, earning(ana, 1))
	if check(t, stored(held)); expectWhole(t, s) != 1 {
		t.Error("want the second match's move alone")
	}
}

func TestClosingWaitsAFewSecondsForAFailingStoreAndTellsWhatItLost(t *testing.T) {
	for _, mendedAfter := range []time.Duration{lockPatience / 2, 2 * lockPatience} {
		synctest.Test(t, func(t *testing.T) {
			s, full := failing(t)
			full.Store(true)
			refused(t, s.SetPreference("k", []byte("v")), room.ErrWaiting)
			if value, _ := s.Preference("k"); string(value) != "v" {
				t.Errorf("a waiting value reads as %q", value)
			}
			defer time.AfterFunc(mendedAfter, func() { full.Store(false) }).Stop()
			lost, told := errors.AsType[*Lost](s.Close())
			kept := count(t, openAt(t, s.dir), `SELECT count(*) FROM preferences`) == 1
			if kept == told || kept != (mendedAfter < lockPatience) || told && (lost.Writes != 1 || !errors.Is(lost, Unwritable)) {
				t.Errorf("mended after %v: kept is %v, and the loss %v", mendedAfter, kept, lost)
			}
		})
	}
}
