package simulation

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"time"

	"suavez/internal/game"
	"suavez/internal/room"
)

// screen is a connection. Timers deliver to it at any moment, so it only keeps what it is sent.
type screen struct {
	conn *room.Conn
	// watches names the room that the model follows through this screen, if any.
	watches string

	mu    sync.Mutex
	inbox []delivery
	stuck time.Duration
}

type delivery struct {
	at   time.Time
	data []byte
}

func (s *screen) Deliver(data []byte) {
	s.mu.Lock()
	stuck := s.stuck
	if s.stuck = 0; s.watches != "" {
		s.inbox = append(s.inbox, delivery{time.Now(), data})
	}
	s.mu.Unlock()
	time.Sleep(stuck)
}

func (s *screen) Close() {}

func (s *screen) take() (taken []delivery) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken, s.inbox = s.inbox, nil
	return taken
}

// promptly fails if something that a player waits for takes over a second.
func (w *world) promptly(do func()) {
	began := time.Now()
	if do(); time.Since(began) > time.Second {
		w.Fatalf("a player waited %v", time.Since(began))
	}
}

// allowed reports whether something worked. Only a full store may refuse it.
func (w *world) allowed(err error) bool {
	if w.Helper(); err != nil && (!errors.Is(err, room.ErrStoreFull) || w.is(sound)) {
		w.Fatal(err)
	}
	return err == nil
}

// connect returns the screen that someone has in a room, opening it if need be, or nil.
func (w *world) connect(who, code string, visitor room.Visitor, watches string) *screen {
	if w.screens[who] == nil {
		s := &screen{watches: watches}
		w.promptly(func() {
			r, err := w.hub.Find(code)
			if errors.Is(err, room.ErrNotFound) && w.erased && visitor.Screen {
				w.forget(watches)
			} else if w.allowed(err) {
				if s.conn, err = r.Connect(visitor, s); errors.Is(err, room.ErrLocked) && w.stranger(visitor) {
					w.reached["strangers shut out"]++
					return
				}
				w.must(err)
				w.screens[who] = s
			}
		})
	}
	return w.screens[who]
}

// stranger reports whether a locked room may shut a visitor out: neither its TV nor a member.
func (w *world) stranger(visitor room.Visitor) bool {
	return !visitor.Screen && !slices.ContainsFunc(w.rooms["party"].lobby.Members, func(m room.Member) bool {
		return m.Bot == game.Person && personNamed(m.Name).device == visitor.Device
	})
}

// forget drops a room that is gone, with its running score. What was won in it stays in the ranking.
func (w *world) forget(name string) {
	for _, m := range []*model{&w.model, cmp.Or(w.stored, &w.model)} {
		delete(m.rooms, name)
		for i := range m.ledger {
			if m.ledger[i].room == name {
				m.ledger[i].room = ""
			}
		}
	}
}

// send leaves a refusal unread: the model follows what is shown, not what is asked.
func (w *world) send(s *screen, commands ...room.Command) {
	for _, command := range commands {
		if s != nil {
			w.note("%s", command.Type)
			w.promptly(func() { s.conn.Send(command) })
		}
	}
}

// watch makes sure that the model follows a room: a group's by a TV, a course's by its player.
func (w *world) watch(name string) *screen {
	r := w.rooms[name]
	return w.connect("watching "+name, r.code, room.Visitor{Device: r.device, Screen: r.kind != room.Solo}, name)
}

// freeze stops one room for longer than any turn, as SIGSTOP would. Nothing may happen in it.
func (w *world) freeze() {
	if len(w.rooms) == 0 {
		return
	}
	name := pick(w, w.roomNames()...)
	s := w.watch(name)
	if s == nil || w.is(slowDisk) {
		return
	}
	s.conn.Send(room.Command{Type: room.Ping}) // lets a move that is waiting for the store be shown
	w.takeIn()
	before := w.rooms[name].position()
	s.mu.Lock()
	s.stuck = 30 * time.Second
	s.mu.Unlock()
	s.conn.Send(room.Command{Type: room.Ping})
	w.pass(0)
	if w.takeIn(); w.rooms[name].position() != before {
		w.Fatalf("%s went on while it was stopped, from\n%s\nto\n%s", name, before, w.rooms[name].position())
	}
}
