package store

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

// crashDirVariable turns the test binary into a process that plays until it is killed.
const crashDirVariable = "SUAVEZ_TEST_CRASH_DIR"

func TestMain(m *testing.M) {
	if dir := os.Getenv(crashDirVariable); dir != "" {
		s, err := Open(dir)
		if err == nil {
			_, err = s.CreateRoom(fmt.Sprint(os.Getpid()), room.Public, []byte(`{}`))
		}
		if err == nil {
			err = load(s, func(match table.MatchID, step int) bool {
				fmt.Println(match, step)
				return true
			})
		}
		panic(err)
	}
	m.Run()
}

// load plays at eight tables, a point a move, for as long as acknowledged says.
func load(s *Store, acknowledged func(table.MatchID, int) bool) error {
	errs := make([]error, 8)
	var tables sync.WaitGroup
	for i := range errs {
		tables.Go(func() { errs[i] = loadTable(s, fmt.Sprint("Player ", i), acknowledged) })
	}
	tables.Wait()
	return errors.Join(errs...)
}

func loadTable(s *Store, name string, acknowledged func(table.MatchID, int) bool) error {
	held, err := s.CreateRoom(room.DrawCode(12), room.Public, []byte(`{}`))
	if err != nil {
		return err
	}
	who := player.Claim{Name: name}
	held.Begin(table.Setup{Game: "forca"}, []player.Claim{who}, nothing)
	for number := 1; err == nil; number++ {
		held.Append(number, table.Entry{Events: nothing.Events, Earned: []table.Earning{{Player: who, Points: 1}}})
		if err = stored(held); err == nil && !acknowledged(held.(*lease).match.id, number) {
			break
		}
	}
	return err
}

// expectWhole checks a store that load wrote, and returns how many moves it has.
func expectWhole(t *testing.T, s *Store) int {
	t.Helper()
	check(t, verdictOf(s.reader, `PRAGMA integrity_check`))
	_, err := s.Ranking("", 1)
	check(t, err)
	moves := count(t, s, `SELECT count(*) FROM steps WHERE step > 0`)
	if points := count(t, s, `SELECT coalesce(sum(points * players), 0) FROM scores`); points != moves {
		t.Errorf("%d points for %d moves", points, moves)
	}
	if n := count(t, s, `SELECT count(*) FROM (SELECT 1 FROM steps GROUP BY match HAVING count(*) != max(step) + 1)`); n != 0 {
		t.Errorf("%d journals have gaps", n)
	}
	if n := count(t, s, miscounted); n != 0 {
		t.Errorf("%d totals differ from a recount", n)
	}
	return moves
}

func TestAKilledProcessLosesNoAcknowledgedMoveAndFreesItsRooms(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
	for range 5 {
		child := exec.CommandContext(t.Context(), os.Args[0])
		child.Env, child.Stderr = append(os.Environ(), crashDirVariable+"="+dir), os.Stderr
		output, err := child.StdoutPipe()
		check(t, err)
		check(t, child.Start())
		code, last := fmt.Sprint(child.Process.Pid), map[table.MatchID]int{}
		for lines, left := bufio.NewScanner(output), 1+random.IntN(300); lines.Scan(); {
			var match table.MatchID
			var step int
			_, err := fmt.Sscan(lines.Text(), &match, &step)
			check(t, err)
			last[match] = step
			if left--; left == 0 {
				s := openAt(t, dir)
				_, _, err := s.ClaimRoom(code)
				refused(t, err, room.ErrNotStored)
				check(t, s.Close())
				check(t, child.Process.Kill())
			}
		}
		if child.Wait() == nil || len(last) == 0 {
			t.Fatal("the process did not play until it was killed")
		}

		s := openAt(t, dir)
		for match, step := range last {
			if saved, err := s.Match(match); err != nil || len(saved.Steps) <= step {
				t.Errorf("match %d has %d steps, %v; step %d was acknowledged", match, len(saved.Steps), err, step)
			}
		}
		expectWhole(t, s)
		_, _, err = claim(s, code)
		check(t, err)
		s.holder.sweep(time.Now().Add(day))
		if locks, err := os.ReadDir(s.holder.dir); err != nil || len(locks) != 1 {
			t.Errorf("locks after a sweep: %v, %v; want the live one alone", locks, err)
		}
		check(t, s.Close())
	}
}

func TestTwoCopiesWriteAtOnce(t *testing.T) {
	first := openAt(t, t.TempDir())
	var copies sync.WaitGroup
	for _, s := range []*Store{first, openAt(t, first.dir)} {
		copies.Go(func() {
			if err := load(s, func(_ table.MatchID, step int) bool { return step < 20 }); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if moves := expectWhole(t, first); moves != 2*8*20 {
		t.Errorf("%d moves, want %d", moves, 2*8*20)
	}
}

func TestACommitReachesTheMainFileWithinSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openAt(t, t.TempDir())
		for _, name := range []string{"Zenóbia", "Quitéria"} {
			local(t, s, name)
			time.Sleep(3 * time.Second)
			if !bytes.Contains(contents(t, s.path()), []byte(name)) {
				t.Errorf("%s is only in the log, which a power cut can lose", name)
			}
		}
	})
}
