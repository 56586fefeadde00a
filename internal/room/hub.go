package room

import (
	"cmp"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/moby/locker"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/words"
)

// DefaultMaxRooms is how many rooms a server holds at once, unless told otherwise.
const DefaultMaxRooms = 10_000

// Words gives rooms their categories, in a language such as "pt-BR".
type Words interface {
	Catalog(lang string) *words.Catalog
	// Keep adds a word to a category for good.
	Keep(lang, category, word string) error
}

// Config is what a hub is set with.
type Config struct {
	Store    Store
	Words    Words
	BotNames func(lang string) []string
	// Rude, if set, says which names and answers a public room keeps off its screens.
	Rude func(text string) bool
	// Expect, if set, is told which lists a room is about to judge by, the soonest first. It must not block.
	Expect func([]*words.Category)
	Log    *slog.Logger
	// Courses and Organisers are found by the names that their rooms are stored with.
	Courses    map[string]Course
	Organisers map[string]Organiser
	// Seed, if set, makes every room draw the same.
	Seed     *uint64
	MaxRooms int
}

// Hub holds the rooms of one process. It is safe for concurrent use.
type Hub struct {
	Config
	moves, matches, failures atomic.Int64

	// loading has a lock for each code, so that no room is brought into memory twice.
	loading locker.Locker
	mu      sync.Mutex
	rooms   map[string]*Room
	closed  bool
}

// NewHub returns a hub with no room in memory. Stored ones come back when they are asked for.
func NewHub(config Config) *Hub {
	if config.MaxRooms == 0 {
		config.MaxRooms = DefaultMaxRooms
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	return &Hub{Config: config, rooms: map[string]*Room{}}
}

// Spec describes a new room.
type Spec struct {
	Kind Kind
	// Creator hosts. If it has no Device, the first player to join does.
	Creator Visitor
	Lang    string
	// Game is the one that the lobby opens with. If empty, it is the first of the list.
	Game string
	// Preset, if set, is the key of one that starts switched on, in every game that has it.
	Preset string
	// Brisk is for a pipe: bots do not think, and nothing waits for a reader's eyes.
	Brisk bool
}

// Create opens a room.
func (h *Hub) Create(spec Spec) (*Room, error) {
	rules, err := table.Find(cmp.Or(spec.Game, table.Games[0].Name))
	if err != nil {
		return nil, err
	}
	if h.Stats().Rooms >= h.MaxRooms {
		return nil, ErrTooManyRooms
	}
	spec.Game = rules.Name
	for {
		r := h.newRoom(newCode(spec.Kind), spec.Kind, newRecord(spec))
		r.brisk = spec.Brisk
		if r.Host != "" {
			r.hostDue = time.Now().Add(hostGrace)
		}
		unlock := h.lockCode(r.code)
		err := h.open(r)
		if unlock(); !errors.Is(err, ErrCodeTaken) && !errors.Is(err, ErrElsewhere) {
			return r, err
		}
	}
}

func (h *Hub) lockCode(code string) (unlock func()) {
	h.loading.Lock(code)
	return func() { _ = h.loading.Unlock(code) } // it fails only if it is not locked
}

func (h *Hub) newRoom(code string, kind Kind, stored record) *Room {
	r := &Room{hub: h, code: code, kind: kind, record: stored, busy: make(chan struct{}, 1)}
	r.left, r.lastUse = map[string]time.Time{}, time.Now()
	r.setLists(stored.Lists)
	return r
}

// open stores a new room and puts it in memory, or fails with ErrCodeTaken.
func (h *Hub) open(r *Room) (err error) {
	if h.Store.Full() {
		return ErrStoreFull
	}
	if r.lease, err = h.Store.CreateRoom(r.code, r.kind, r.data()); err != nil {
		return err
	}
	if r.kind == Public && r.Creator == AtTerminal.Device {
		r.lease.SetPreference(hostedKey, []byte(r.code))
	}
	return h.hold(r, func() {})
}

// hold puts a room in memory, and runs first before anyone else can use it.
func (h *Hub) hold(r *Room, first func()) error {
	return r.do(func() error {
		h.mu.Lock()
		closed, full := h.closed, len(h.rooms) >= h.MaxRooms
		if !closed && !full {
			h.rooms[r.code] = r
		}
		h.mu.Unlock()
		if closed || full {
			r.shelve()
			return ErrTooManyRooms
		}
		r.store()
		first()
		return nil
	})
}

// Find returns the room with that code, however it was typed. A stored room comes back as it
// was, with the interrupted turn starting afresh.
func (h *Hub) Find(typed string) (*Room, error) {
	code, ok := parseCode(typed)
	if !ok {
		return nil, ErrNotFound
	}
	if r := h.inMemory(code); r != nil {
		return r, nil
	}
	return h.load(code, false)
}

// End ends a room for good, if it is in memory, and tells its screens why.
func (h *Hub) End(code string, why game.Refusal) {
	if r := h.inMemory(code); r != nil {
		_ = r.do(func() error { r.discard(why); return nil })
	}
}

func (h *Hub) inMemory(code string) *Room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[code]
}

func (h *Hub) forget(r *Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[r.code] == r {
		delete(h.rooms, r.code)
	}
}

func (h *Hub) all() []*Room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.rooms))
}

// Close lets every connection go. The rooms stay stored, for the next start.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	var closing sync.WaitGroup
	for _, r := range h.all() {
		closing.Go(func() { _ = r.do(func() error { r.shelve(); return nil }) })
	}
	closing.Wait()
}

// Stats is a hub's figures. All but Rooms count from the start of the process.
type Stats struct {
	Rooms                    int
	Moves, Matches, Failures int64
}

// Stats returns the hub's figures now.
func (h *Hub) Stats() Stats {
	h.mu.Lock()
	defer h.mu.Unlock()
	return Stats{len(h.rooms), h.moves.Load(), h.matches.Load(), h.failures.Load()}
}

// report logs a failure that play goes on without. It names no room: a code lets anyone in.
func (h *Hub) report(doing string, err error) {
	if err != nil {
		h.failures.Add(1)
		h.Log.Error("failed while "+doing, "error", err)
	}
}

// reportUnstored logs that a room's changes have begun to be shown as unsaved.
func (h *Hub) reportUnstored(why error) {
	if errors.Is(why, ErrWaiting) || errors.Is(why, ErrTakenOver) {
		h.failures.Add(1)
		h.Log.Warn("a room is unsaved", "cause", why)
		return
	}
	h.report("saving a room", why)
}
