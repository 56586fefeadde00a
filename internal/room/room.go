// Package room holds a group of players together from match to match: who is in, who hosts,
// the running score, and coming and going. It knows no screen and no network: commands come in,
// and encoded messages go out.
package room

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Limits of a room.
const (
	MaxWatchers = 100
	MaxLists    = 8
	// maxTabs is how many connections one device may hold. The oldest gives way to a new one.
	maxTabs = 8
)

const (
	// hostGrace lets a host reload her page without losing the room.
	hostGrace = 5 * time.Second
	// restartGrace lets her reconnect after the server has been down.
	restartGrace = 20 * time.Second
	// emptyLife is how long a room with nobody in it, and no clock running, stays in memory.
	// It stays stored.
	emptyLife = time.Minute
	// idleLife is how long a room lasts with screens open and nobody using them.
	idleLife = 12 * time.Hour
)

// Room is one sitting. It is safe for concurrent use.
type Room struct {
	hub   *Hub
	code  string
	kind  Kind
	brisk bool

	mu sync.Mutex
	record
	lists   []*words.Category
	table   *table.Table
	ended   bool // whether the table's end has been told
	conns   []*Conn
	left    map[string]time.Time // when each absent device was last here
	hostDue time.Time            // when an absent host is replaced
	lastUse time.Time
	timer   *time.Timer
	closed  bool
}

// Code returns the name that the room is found by.
func (r *Room) Code() string { return r.code }

// Kind returns who may come in.
func (r *Room) Kind() Kind { return r.kind }

// Language returns that of the room's words, which never changes.
func (r *Room) Language() string { return r.Lang }

// Admits reports whether a visitor may see the room at all.
func (r *Room) Admits(visitor Visitor) bool {
	return r.kind == Public || r.recognise(visitor).Device == r.Creator
}

// recognise lets the owner go on with her own course from any of her screens.
func (r *Room) recognise(visitor Visitor) Visitor {
	if r.kind == Solo && r.Owned && visitor.Owner {
		visitor.Device = r.Creator
	}
	return visitor
}

// do runs change with the room locked, and then sets the timer. A panic ends this room alone.
func (r *Room) do(change func() error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return ErrNotFound
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.hub.report("running a room", fmt.Errorf("%v\n%s", cause, debug.Stack()))
			r.discard(ErrBroken)
			err = ErrBroken
		}
	}()
	err = change()
	if !r.closed {
		r.arm()
	}
	return err
}

// arm sets the room's one timer for the next thing that is due.
func (r *Room) arm() {
	next := r.expiry()
	dues := [...]time.Time{r.hostDue, {}}
	if r.table != nil {
		dues[1] = r.table.Due()
	}
	for _, due := range dues {
		if !due.IsZero() && due.Before(next) {
			next = due
		}
	}
	if r.timer == nil {
		r.timer = time.AfterFunc(time.Until(next), func() { _ = r.do(r.wake) })
		return
	}
	r.timer.Reset(time.Until(next))
}

func (r *Room) expiry() time.Time {
	if len(r.conns) == 0 && (r.table == nil || r.table.Due().IsZero()) {
		return r.lastUse.Add(emptyLife)
	}
	return r.lastUse.Add(idleLife)
}

func (r *Room) wake() error {
	now := time.Now()
	if r.table != nil {
		r.table.Advance()
	}
	if !r.hostDue.IsZero() && !now.Before(r.hostDue) {
		r.hostDue = time.Time{}
		if r.replaceHost() {
			r.changed()
		}
	}
	switch {
	case now.Before(r.expiry()):
	case len(r.conns) == 0 || r.kind == Terminal || r.kind == Solo:
		r.shelve()
	default:
		r.discard(ErrExpired)
	}
	return nil
}

// shelve takes the room out of memory. It comes back from the store when someone asks for it.
func (r *Room) shelve() {
	if r.kind == Terminal && r.phase() != Playing {
		r.hub.report("deleting a room", r.hub.Store.DeleteRoom(r.code))
	} else {
		r.hub.report("releasing a room", r.hub.Store.ReleaseRoom(r.code))
	}
	r.close()
}

// discard ends the room for good, and tells everyone why.
func (r *Room) discard(why game.Refusal) {
	r.hub.report("deleting a room", r.hub.Store.DeleteRoom(r.code))
	for _, conn := range r.conns {
		conn.deliver(Message{Type: Closed, Refusal: &why})
	}
	r.close()
}

func (r *Room) close() {
	r.closed = true
	if r.timer != nil {
		r.timer.Stop()
	}
	for _, conn := range r.conns {
		conn.sink.Close()
	}
	r.conns = nil
	r.hub.forget(r)
}

// SetList gives the room word lists of its own, all or none, each in place of any with its name.
// An empty list removes it. Only the host may.
func (r *Room) SetList(visitor Visitor, brought ...List) error {
	return r.do(func() error {
		if visitor.Device != r.Host {
			return ErrHostOnly
		}
		lists := slices.Clone(r.Lists)
		for _, list := range brought {
			lists = slices.DeleteFunc(lists, func(other List) bool { return words.Slug(other.Name) == words.Slug(list.Name) })
			if len(list.Words) > 0 {
				lists = append(lists, list)
			}
		}
		if len(lists) > MaxLists {
			return ErrTooManyLists.With(MaxLists)
		}
		r.setLists(lists)
		r.changed()
		return nil
	})
}

func (r *Room) setLists(lists []List) {
	r.Lists, r.lists = lists, nil
	if !r.Owned {
		// The owner's own Forca words are for her rooms alone.
		r.lists = append(r.lists, words.NewMine(nil))
	}
	for _, list := range lists {
		r.lists = append(r.lists, list.category())
	}
}

func (r *Room) catalog() *words.Catalog { return r.hub.Words.Catalog(r.Lang).With(r.lists...) }
