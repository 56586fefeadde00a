package store

import (
	"errors"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

func roomOf(code string, kind room.Kind, match table.MatchID) room.Saved {
	return room.Saved{Code: code, Kind: kind, Match: match, Data: []byte(`{}`)}
}

func TestARoomBelongsToOneCopyUntilReleased(t *testing.T) {
	first := openAt(t, t.TempDir())
	second := openAt(t, first.dir)
	saved := roomOf("ABCD", room.Public, 0)
	check(t, first.CreateRoom(saved))
	saved.Data = []byte(`{"later":true}`)
	check(t, first.SaveRoom(saved))

	refused(t, second.CreateRoom(roomOf("ABCD", room.Public, 0)), room.ErrCodeTaken)
	refused(t, second.SaveRoom(roomOf("ABCD", room.Public, 0)), room.ErrCodeTaken)
	check(t, second.ReleaseRoom("ABCD"))
	check(t, second.DeleteRoom("ABCD"))
	_, err := second.ClaimRoom("ABCD")
	refused(t, err, room.ErrNotStored)

	check(t, first.ReleaseRoom("ABCD"))
	if got, err := second.ClaimRoom("ABCD"); err != nil || !reflect.DeepEqual(got, saved) {
		t.Errorf("got %+v, %v; want %+v", got, err, saved)
	}
	check(t, second.DeleteRoom("ABCD"))
	_, err = second.ClaimRoom("ABCD")
	refused(t, err, room.ErrNotStored)
}

func TestOfCopiesThatStartTogetherOneWinsTheRoom(t *testing.T) {
	dir := t.TempDir()
	copies := make([]*Store, 6)
	var together sync.WaitGroup
	for i := range copies {
		together.Go(func() { copies[i] = openAt(t, dir) })
	}
	together.Wait()
	check(t, copies[0].CreateRoom(roomOf("ABCD", room.Public, 0)))
	check(t, copies[0].Close())

	var winners atomic.Int32
	for _, s := range copies[1:] {
		together.Go(func() {
			if _, err := s.ClaimRoom("ABCD"); err == nil {
				winners.Add(1)
			} else {
				refused(t, err, room.ErrNotStored)
			}
		})
	}
	if together.Wait(); winners.Load() != 1 {
		t.Errorf("%d copies hold the room", winners.Load())
	}
}

func TestOnlyAnUnfinishedTerminalMatchThatNobodyHoldsIsInterrupted(t *testing.T) {
	s := openAt(t, t.TempDir())
	ana := local(t, s, "Ana")
	for _, saved := range []room.Saved{
		roomOf("older", room.Terminal, begin(t, s, "forca", ana)),
		roomOf("latest", room.Terminal, begin(t, s, "forca", ana)),
		roomOf("finished", room.Terminal, play(t, s, "forca", 1, ana)),
		roomOf("public", room.Public, begin(t, s, "forca", ana)),
		roomOf("gathering", room.Terminal, 0),
	} {
		check(t, s.CreateRoom(saved))
	}
	other := openAt(t, s.dir)
	for _, asker := range []*Store{s, other} {
		_, err := asker.InterruptedRoom()
		refused(t, err, room.ErrNotStored)
	}
	check(t, s.Close())
	if got, err := other.InterruptedRoom(); err != nil || got.Code != "latest" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestIdleRoomsAndGuestsJournalsExpireButPointsStay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openAt(t, t.TempDir())
		ana, caio := local(t, s, "Ana"), guest(t, s, "phone", "Caio", true)
		owners, inUse := play(t, s, "forca", 1, caio, ana), play(t, s, "forca", 1, caio)
		for range sweepBatch + 1 {
			check(t, s.Append(begin(t, s, "forca", caio), 1, earning(caio, 1)))
		}
		check(t, s.CreateRoom(roomOf("held", room.Public, inUse)))
		check(t, s.CreateRoom(roomOf("idle", room.Public, 0)))
		check(t, s.ReleaseRoom("idle"))

		var elapsed time.Duration
		for _, c := range []struct {
			at             time.Duration
			rooms, matches int
		}{{7*day - time.Hour, 2, 28}, {7*day + time.Hour, 1, 28}, {30*day - time.Hour, 1, 28}, {30*day + time.Hour, 1, 2}} {
			time.Sleep(c.at - elapsed)
			elapsed = c.at
			rooms, matches := count(t, s, `SELECT count(*) FROM rooms`), count(t, s, `SELECT count(DISTINCT match) FROM steps`)
			if rooms != c.rooms || matches != c.matches {
				t.Errorf("after %v: %d rooms and %d matches, want %d and %d", c.at, rooms, matches, c.rooms, c.matches)
			}
		}
		for _, match := range []table.MatchID{owners, inUse} {
			if _, err := s.Match(match); errors.Is(err, player.ErrNoMatch) {
				t.Errorf("match %d expired", match)
			}
		}
		if got := standing(t, s, caio); got.Points != 28 || got.Wins != 2 {
			t.Errorf("got %+v, want 28 points and 2 wins", got)
		}
	})
}

func TestAPreferenceIsNilUntilSetAndOnceEmptied(t *testing.T) {
	s := openAt(t, t.TempDir())
	for _, want := range [][]byte{nil, []byte("a"), []byte("b"), nil} {
		check(t, s.SetPreference("k", want))
		if got, err := s.Preference("k"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
