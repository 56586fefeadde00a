package simulation

import (
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/game/gametest"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/words"
)

// fault is what is wrong with the storage.
type fault int32

const (
	sound fault = iota
	slowDisk
	fullDisk
	lockedFile
)

// world is one process over one data folder, and the people who use it.
type world struct {
	*testing.T
	seed    uint64
	random  *rand.Rand
	dir     string
	history []string
	reached map[string]int

	store     *store.Store
	hub       *room.Hub
	school    *class.School
	challenge *daily.Challenge
	backlog   int64

	fault     atomic.Int32
	diskDelay atomic.Int64
	unlock    func()

	model
	// stored is the model as it was when the storage began to fail, and so what a crash goes back to.
	stored *model
	// screens has the open connections, by the name of who holds each.
	screens map[string]*screen
	names   int
	last    bool // whether this is the final check
	// erased is set once a room may name an erased player, and so be gone when it is asked for.
	erased bool
}

func (w *world) must(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w *world) note(format string, args ...any) {
	w.history[len(w.history)-1] += " " + fmt.Sprintf(format, args...)
}

var colours = []string{"Azul", "Verde", "Roxo", "Preto", "Cinza", "Rosa"}

type fewWords struct{ room.Words }

var catalog = gametest.Catalog("Cores: Azul, Verde, Roxo, Preto, Cinza, Rosa")

func (fewWords) Catalog(string) *words.Catalog { return catalog }

// Write fails the test for an error that the hub logs: no fault that is drawn should cause one.
func (w *world) Write(line []byte) (int, error) {
	w.Errorf("the hub logged %s", line)
	return len(line), nil
}

func (w *world) begin() {
	w.backlog, w.history = pick[int64](w, 1<<20, 1<<20, 12<<10), []string{"begin"}
	w.model = newModel()
	w.startUp()
	created, err := w.school.Create(room.Visitor{Device: "teacher"}, "", threeColours)
	w.must(err)
	w.class, w.given, w.lessons = created.Code, created.Current, []int64{created.Current}
	for range 6 {
		w.join()
		w.check()
	}
}

func (w *world) startUp() {
	var err error
	w.store, err = store.Open(w.dir, store.WithDisk(w.disk), store.WithBacklog(w.backlog))
	w.must(err)
	w.school, w.screens = &class.School{Store: w.store, Seed: &w.seed}, map[string]*screen{}
	w.challenge = &daily.Challenge{Store: w.store, Zone: time.UTC, Seed: &w.seed}
	w.hub = room.NewHub(room.Config{
		Store: w.store, Words: fewWords{}, Seed: &w.seed,
		Courses:  map[string]room.Course{class.Name: w.school, daily.Name: w.challenge},
		BotNames: func(string) []string { return []string{"Bot"} },
		Log:      slog.New(slog.NewTextHandler(w, &slog.HandlerOptions{Level: slog.LevelError})),
	})
}

func (w *world) shutDown() {
	w.hub.Close()
	err := w.store.Close()
	if _, lost := errors.AsType[*store.Lost](err); err != nil && (!lost || !w.failing()) {
		w.Error(err)
	}
	w.clearFault()
}

func (w *world) disk() error {
	if time.Sleep(time.Duration(w.diskDelay.Load())); w.is(fullDisk) {
		return errors.New("no space left")
	}
	return nil
}

func (w *world) is(f fault) bool { return fault(w.fault.Load()) == f }

// failing reports whether nothing can be stored.
func (w *world) failing() bool { return w.is(fullDisk) || w.is(lockedFile) }

func (w *world) toggleFault() {
	if !w.is(sound) {
		w.mend()
		return
	}
	w.checkRanking(&w.model) // points that are not settled now stay out of the ranking during the fault
	next := pick(w, slowDisk, fullDisk, fullDisk, lockedFile)
	switch w.note("fault %d", next); next {
	case slowDisk:
		w.diskDelay.Store(int64(pick(w, 50, 300, 2000) * int(time.Millisecond)))
	case lockedFile:
		other, err := sql.Open("sqlite", filepath.Join(w.dir, "suavez.db"))
		w.must(err)
		_, err = other.Exec(`BEGIN IMMEDIATE`)
		w.must(err)
		w.unlock = func() { w.must(other.Close()) }
	}
	if w.fault.Store(int32(next)); w.failing() {
		w.stored = w.clone()
	}
}

func (w *world) clearFault() {
	w.fault.Store(int32(sound))
	if w.diskDelay.Store(0); w.unlock != nil {
		w.unlock()
	}
	w.unlock, w.stored = nil, nil
}

// mend ends any fault, and gives the store the time in which it must catch up.
func (w *world) mend() {
	w.takeIn()
	w.clearFault()
	w.pass(3 * time.Second)
}

func (w *world) pass(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func (w *world) wait() {
	w.pass(pick(w, time.Second, 4*time.Second, 12*time.Second))
}

// everyoneGoes leaves the rooms alone for long enough to be put away.
func (w *world) everyoneGoes() {
	w.takeIn()
	for name, s := range w.screens {
		s.conn.Close()
		delete(w.screens, name)
	}
	w.pass(3 * time.Minute)
}

// restart is a clean one, or a crash if the storage is failing.
func (w *world) restart() {
	if w.failing() {
		w.crash()
		return
	}
	w.shutDown()
	w.takeIn()
	w.startUp()
}

// crash lets nothing more be written, as a kill would. Then the fault, if any, ends.
func (w *world) crash() {
	if w.is(slowDisk) {
		w.mend() // the model cannot tell how far a slow disk has got
	}
	w.takeIn()
	if w.stored != nil {
		w.reached["lost in a crash"] += len(w.ledger) - len(w.stored.ledger)
		w.model = *w.stored
	}
	w.fault.Store(int32(fullDisk))
	w.shutDown()
	w.startUp()
	for _, name := range w.roomNames() {
		before := w.rooms[name]
		if w.watch(name) == nil {
			continue
		}
		if w.takeIn(); w.rooms[name].position() != before.position() {
			w.Fatalf("%s came back as\n%s\nand was shown as saved at\n%s", name, w.rooms[name].position(), before.position())
		}
	}
}
