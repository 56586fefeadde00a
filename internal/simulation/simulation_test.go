package simulation

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/store"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	seeds     = flag.Uint64("seeds", 25, "how many seeds to run")
	steps     = flag.Int("steps", 80, "how many steps each takes")
)

// action is one thing that may happen, drawn in proportion to its weight.
type action struct {
	name   string
	weight int
	do     func(*world)
}

var actions = []action{
	{"join", 5, (*world).join},
	{"leave", 1, (*world).leave},
	{"remove", 1, (*world).remove},
	{"lock", 1, (*world).lock},
	{"teams", 3, (*world).teams},
	{"rename", 2, (*world).rename},
	{"start", 8, (*world).start},
	{"stop", 1, (*world).stop},
	{"move", 34, (*world).move},
	{"drop a connection", 2, (*world).dropConnection},
	{"sit down", 6, (*world).sitDown},
	{"hand on", 1, (*world).handOn},
	{"study", 22, (*world).study},
	{"teach", 2, (*world).teach},
	{"change lessons", 2, (*world).changeLessons},
	{"daily", 5, (*world).playDaily},
	{"owner renames", 2, (*world).ownerRenames},
	{"owner merges", 1, (*world).ownerMerges},
	{"owner erases", 1, (*world).ownerErases},
	{"wait", 6, (*world).wait},
	{"everyone goes", 1, (*world).everyoneGoes},
	{"freeze", 1, (*world).freeze},
	{"storage", 7, (*world).toggleFault},
	{"restart", 1, (*world).restart},
	{"crash", 2, (*world).crash},
}

func TestEverythingAgreesAfterAnyHistory(t *testing.T) {
	empty := t.TempDir()
	s, err := store.Open(empty)
	if err != nil || s.Close() != nil {
		t.Fatal(err)
	}
	var counting sync.Mutex
	reached := map[string]int{}
	t.Cleanup(func() {
		// A history that never meets a fault would pass whatever the store did.
		for _, what := range []string{
			"points", "unsaved points", "finished words", "lost in a crash", "merges", "erasures", "teams' points", "removals",
			"pairs' words", "words taken to another desk", "words of later lessons",
		} {
			if t.Log(what, reached[what]); reached[what] == 0 && *seeds >= 25 {
				t.Errorf("no history had %s", what)
			}
		}
	})
	const lanes = 2
	for lane := range uint64(lanes) {
		t.Run(fmt.Sprint("lane ", lane), func(t *testing.T) {
			t.Parallel()
			for seed := *firstSeed + lane; seed < *firstSeed+*seeds && !t.Failed(); seed += lanes {
				synctest.Test(t, func(t *testing.T) {
					w := &world{T: t, seed: seed, random: rand.New(rand.NewPCG(seed, 0)), dir: t.TempDir(), reached: map[string]int{}}
					w.must(os.CopyFS(w.dir, os.DirFS(empty)))
					w.live()
					counting.Lock()
					defer counting.Unlock()
					for what, times := range w.reached {
						reached[what] += times
					}
				})
			}
		})
	}
}

func (w *world) live() {
	defer func() {
		if w.shutDown(); w.Failed() {
			w.Logf("seed %d failed: go test ./internal/simulation -seed %d -seeds 1\n%s", w.seed, w.seed, strings.Join(w.history, "\n"))
		}
	}()
	w.begin()
	for range *steps {
		next := w.drawAction()
		w.history = append(w.history, time.Now().Format("15:04:05.000 ")+next.name)
		next.do(w)
		w.check()
	}
	w.mend()
	w.crash()
	w.last = true
	w.check()
}

func (w *world) drawAction() action {
	total := 0
	for _, a := range actions {
		total += a.weight
	}
	at := w.random.IntN(total)
	for _, a := range actions {
		if at -= a.weight; at < 0 {
			return a
		}
	}
	panic("the weights do not add up")
}

func pick[T any](w *world, from ...T) T { return from[w.random.IntN(len(from))] }

func (w *world) oneIn(n int) bool { return w.random.IntN(n) == 0 }
