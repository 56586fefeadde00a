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
	held := hold(t, first, saved)
	saved.Data = []byte(`{"later":true}`)
	held.Save(saved.Data, false)

	for _, s := range []*Store{first, second} {
		_, err := s.CreateRoom("ABCD", room.Public, saved.Data)
		refused(t, err, room.ErrCodeTaken)
		_, _, err = s.ClaimRoom("ABCD")
		refused(t, err, room.ErrNotStored)
	}

	release(t, held)
	got, held, err := claim(second, "ABCD")
	if err != nil || !reflect.DeepEqual(got, saved) {
		t.Fatalf("got %+v, %v; want %+v", got, err, saved)
	}
	held.Delete()
	check(t, stored(held))
	_, _, err = second.ClaimRoom("ABCD")
	refused(t, err, room.ErrNotStored)
}

func TestARoomThatAnotherCopyTookIsNeverWrittenTwice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		late, disk := failing(t)
		prompt, ana := openAt(t, late.dir), local(t, late, "Ana")
		release(t, hold(t, prompt, roomOf("ABCD", room.Public, begin(t, prompt, "forca", ana))))

		disk.Store(true)
		_, loser, err := late.ClaimRoom("ABCD")
		check(t, err)
		loser.Append(1, earning(ana, 100))
		loser.Append(2, earning(ana, 100))
		loser.Save([]byte(`{"by":"loser"}`), true)
		late.PostPreference("ABCD", "daily/owner", []byte(`{}`))
		refused(t, loser.Await(time.Second), room.ErrWaiting)

		_, winner, err := claim(prompt, "ABCD")
		check(t, err)
		winner.Append(1, earning(ana, 1))
		release(t, winner)

		disk.Store(false)
		refused(t, stored(loser), room.ErrTakenOver)
		saved, _, err := claim(prompt, "ABCD")
		check(t, err)
		if points := standing(t, late, ana).Points; points != 1 || string(saved.Data) != `{}` || count(t, late, `SELECT count(*) FROM preferences`) != 0 {
			t.Errorf("Ana has %d points and the room is %s; want the winner's writes alone", points, saved.Data)
		}
	})
}

func TestOfCopiesThatStartTogetherOneWinsTheRoom(t *testing.T) {
	dir := t.TempDir()
	copies := make([]*Store, 6)
	var together sync.WaitGroup
	for i := range copies {
		together.Go(func() { copies[i] = openAt(t, dir) })
	}
	together.Wait()
	hold(t, copies[0], roomOf("ABCD", room.Public, 0))
	check(t, copies[0].Close())

	var winners atomic.Int32
	for _, s := range copies[1:] {
		together.Go(func() {
			if _, _, err := claim(s, "ABCD"); err == nil {
				winners.Add(1)
			} else if !errors.Is(err, room.ErrTakenOver) {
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
		hold(t, s, saved)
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
			check(t, step(s, begin(t, s, "forca", caio), 1, earning(caio, 1)))
		}
		hold(t, s, roomOf("held", room.Public, inUse))
		release(t, hold(t, s, roomOf("idle", room.Public, 0)))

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

func TestAGuestsDailyRecordExpiresSoonerIfSheNeverFinishedADay(t *testing.T) {
	s, began := openAt(t, t.TempDir()), time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	for key, value := range map[string]string{
		"daily/device/looked": `{"day":"2030-01-01","best":0}`, "daily/device/played": `{"day":"2030-01-01","best":1}`,
		"daily/owner": `{"day":"2030-01-01","best":0}`, "daily/device/damaged": `{"day`,
		"daily/device/late": `{"day":"2030-01-01","best":0,"chart":{"played":1}}`,
	} {
		check(t, s.SetPreference(key, []byte(value)))
	}
	for _, c := range []struct{ days, left int }{{7, 5}, {8, 4}, {400, 4}, {401, 2}} {
		check(t, s.expire(began.AddDate(0, 0, c.days)))
		if left := count(t, s, `SELECT count(*) FROM preferences`); left != c.left {
			t.Errorf("%d records after %d days, want %d", left, c.days, c.left)
		}
	}
}
