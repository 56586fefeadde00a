package room_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/gametest"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/table"
	"suavez/internal/words"
)

// world is a hub over a real store, on a fake clock.
type world struct {
	*testing.T
	dir     string
	store   *store.Store
	hub     *room.Hub
	devices []*device
	// delivering orders a test's reads before what a timer delivers later.
	delivering sync.Mutex
	// diskFull fails every commit while it is set, and diskDelay slows each.
	diskFull  atomic.Bool
	diskDelay atomic.Int64
}

type fixedWords struct{ *words.Libraries }

var catalog = gametest.Catalog("Cores: Azul, Verde, Roxo, Preto, Branco, Cinza, Rosa, Bege", "Minhas palavras: Segredo")

func (fixedWords) Catalog(string) *words.Catalog { return catalog }

func inWorld(t *testing.T, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, dir: t.TempDir()}
		w.open()
		defer w.close()
		test(w)
	})
}

const backlog = 64 << 10

func (w *world) disk() error {
	if time.Sleep(time.Duration(w.diskDelay.Load())); w.diskFull.Load() {
		return errors.New("the disk is full")
	}
	return nil
}

func (w *world) open() {
	var err error
	w.store, err = store.Open(w.dir, store.WithDisk(w.disk), store.WithBacklog(backlog))
	w.must(err)
	config := room.Config{Store: w.store, Words: fixedWords{words.NewLibraries(w.store)}, Seed: new(uint64(1)), MaxRooms: 3}
	config.BotNames = func(string) []string { return []string{"Tico", "Teco"} }
	config.Rude = func(text string) bool { return strings.Contains(strings.ToLower(text), "feio") }
	w.hub = room.NewHub(config)
}

func (w *world) close() {
	w.hub.Close()
	w.must(w.store.Close())
}

func (w *world) restart() {
	w.close()
	w.open()
}

func (w *world) must(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w *world) pass(duration time.Duration) {
	w.delivering.Lock()
	until := time.Now().Add(duration)
	w.delivering.Unlock()
	time.Sleep(time.Until(until))
	synctest.Wait()
}

// device is a screen that keeps the latest of what it is sent.
type device struct {
	w      *world
	conn   *room.Conn
	reader room.Reader
	// bytes is how much it has been sent, and raw, if set, sees them. One that skims reads none.
	bytes int
	raw   func([]byte)
	skims bool

	lobby     room.Lobby
	match     table.Update
	refusal   error
	closed    bool
	reactions []room.Reaction
	// check, if set, sees each message as it is delivered.
	check func(room.Message)
}

func (d *device) Deliver(data []byte) {
	d.w.delivering.Lock()
	defer d.w.delivering.Unlock()
	if d.bytes += len(data); d.raw != nil {
		d.raw(data)
	}
	if d.skims {
		return
	}
	message, err := d.reader.Read(data)
	if err != nil {
		d.w.Error(err)
	}
	switch {
	case message.Room != nil:
		d.lobby = *message.Room
	case message.Match != nil:
		d.match = *message.Match
	case message.Reactions != nil:
		d.reactions = append(d.reactions, message.Reactions...)
	case message.Refusal != nil:
		d.refusal = *message.Refusal
	}
	if d.check != nil {
		d.check(message)
	}
}

func (d *device) Close() {
	d.w.delivering.Lock()
	defer d.w.delivering.Unlock()
	d.closed = true
}

func (w *world) connect(r *room.Room, visitor room.Visitor) *device {
	w.Helper()
	d := &device{w: w}
	var err error
	d.conn, err = r.Connect(visitor, d)
	w.must(err)
	w.devices = append(w.devices, d)
	return d
}

// public opens a room with one device for each name. The first hosts.
func (w *world) public(names ...string) (*room.Room, []*device) {
	w.Helper()
	r, err := w.hub.Create(room.Spec{Kind: room.Public, Creator: room.Visitor{Device: names[0]}})
	w.must(err)
	var devices []*device
	for _, name := range names {
		devices = append(devices, w.enter(r, name))
	}
	return r, devices
}

func (w *world) enter(r *room.Room, name string) *device {
	w.Helper()
	d := w.connect(r, room.Visitor{Device: name, Patches: true})
	d.do(room.Command{Type: room.Join, Name: name})
	return d
}

// terminal seats every name at the owner's keyboard.
func (w *world) terminal(names ...string) *device {
	w.Helper()
	r, err := w.hub.Create(room.Spec{Kind: room.Terminal, Creator: room.AtTerminal})
	w.must(err)
	d := w.connect(r, room.AtTerminal)
	for _, name := range names {
		d.do(room.Command{Type: room.Join, Name: name})
	}
	return d
}

func (d *device) try(command room.Command) error {
	d.refusal = nil
	d.conn.Send(command)
	return d.refusal
}

// do is try, for a command that must work. In a crowd, everyone then catches up.
func (d *device) do(command room.Command) {
	d.w.Helper()
	if d.w.must(d.try(command)); len(d.lobby.Members) > game.MaxSeats {
		for _, other := range d.w.devices {
			other.conn.Send(room.Command{Type: room.Ping})
		}
	}
}

func (d *device) refuses(command room.Command, want error) {
	if d.w.Helper(); !errors.Is(d.try(command), want) {
		d.w.Fatalf("%+v: got %v, want %v", command, d.refusal, want)
	}
}

func (d *device) start(name, options string) {
	d.w.Helper()
	d.do(room.Command{Type: room.Configure, Game: name, Options: json.RawMessage(options)})
	d.do(room.Command{Type: room.Start})
}

func (d *device) wait() table.Wait {
	d.w.Helper()
	at := slices.IndexFunc(d.match.Waits, func(wait table.Wait) bool { return slices.Contains(d.lobby.You.Seats, wait.Seat) })
	if at < 0 {
		d.w.Fatalf("the seats %v are not asked; the waits are %+v", d.lobby.You.Seats, d.match.Waits)
	}
	return d.match.Waits[at]
}

func (d *device) play(kind, text string) {
	d.w.Helper()
	d.do(room.Moving(d.wait().Answer(kind, text)))
}

// asked fails the test unless the table waits for just this seat, with this much time left.
func (d *device) asked(seat game.Seat, left time.Duration) {
	d.w.Helper()
	if waits := d.match.Waits; len(waits) != 1 || waits[0].Seat != seat || waits[0].LeftMs != left.Milliseconds() {
		d.w.Fatalf("the waits are %+v, want seat %d with %v", waits, seat, left)
	}
}

func (d *device) scores(want ...int) {
	d.w.Helper()
	var got []int
	for _, member := range d.lobby.Members {
		got = append(got, member.Score)
	}
	if !slices.Equal(got, want) {
		d.w.Fatalf("the scores are %v, want %v", got, want)
	}
}

// ranked returns each stored player's points by name, with a guest's name in brackets.
func (w *world) ranked() map[string]int {
	standings, err := w.store.Ranking("", 100)
	w.must(err)
	points := map[string]int{}
	for _, standing := range standings {
		if standing.Guest {
			standing.Name = "(" + standing.Name + ")"
		}
		points[standing.Name] = standing.Points
	}
	return points
}
