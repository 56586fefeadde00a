// Package room holds a group of players together from match to match: who is in, who hosts,
// the running score, and coming and going. It knows no screen and no network: commands come in,
// and encoded messages go out.
package room

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Limits of a room.
const (
	// MaxPlayers is how many play at once. Members beyond that take turns to watch.
	MaxPlayers  = 60
	MaxWatchers = 100
	MaxTeams    = game.MaxSeats
	// maxOnDevice is how many people share any device but the host's.
	maxOnDevice = 8
	MaxLists    = 8
	// maxTabs is how many connections one device may hold. The oldest gives way to a new one.
	maxTabs = 8
)

// Room is one sitting. It is safe for concurrent use.
type Room struct {
	hub   *Hub
	code  string
	kind  Kind
	brisk bool

	// busy is the room's lock. Its holder may wait for the store, and a fake clock moves on only
	// while all others wait on a channel.
	busy chan struct{}
	record
	lists  []*words.Category
	table  *table.Table
	ended  bool // whether the table's end has been told
	conns  []*Conn
	closed bool

	programme Programme // of an organised room
	shuffles  uint64

	lease    Lease
	unstored error // why some of what was shown is not stored, or nil
	learnt   int   // the latest match whose players it has learnt
	marked   bool  // whether a screen may be showing that
	held     bool  // whether play waits because the store is full

	left     map[string]time.Time // when each absent device was last here
	deserted bool                 // whether the match is paused because everyone left
	hostDue  time.Time            // when an absent host is replaced
	lastUse  time.Time
	awake    time.Time // when the room last knew that the process ran
	alarm    time.Time // when it must wake, if a clock is running
	timer    *time.Timer

	intermissionEnd time.Time // when a championship's next game begins
	reactions       []Reaction
	reactionsDue    time.Time

	acting  *Conn // whose command is being carried out
	scene   scene // as everyone was last told
	crowd   crowd
	ticks   int // since changes began to be gathered
	tickDue time.Time
}

func (r *Room) lock() (unlock func()) {
	r.busy <- struct{}{}
	return func() { <-r.busy }
}

// Code returns the name that the room is found by.
func (r *Room) Code() string { return r.code }

// Kind returns who may come in.
func (r *Room) Kind() Kind { return r.kind }

// Language returns that of the room's words.
func (r *Room) Language() string {
	defer r.lock()()
	return r.Lang
}

// Admits reports whether a visitor may see the room at all.
func (r *Room) Admits(visitor Visitor) bool {
	defer r.lock()()
	return r.admits(visitor)
}

func (r *Room) admits(visitor Visitor) bool {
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
	defer r.lock()()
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
	r.keepTime()
	err = change()
	switch r.acting = nil; {
	case r.closed:
	case errors.Is(r.unstored, ErrTakenOver):
		r.discard(ErrElsewhere)
		return ErrElsewhere
	default:
		r.clearMark()
		r.arm()
	}
	return err
}

// shelve takes the room out of memory. It comes back from the store when someone asks for it.
func (r *Room) shelve() {
	if r.kind == Terminal && r.phase() != Playing {
		r.lease.Delete()
	} else {
		r.lease.Release()
	}
	r.close()
}

// discard ends the room for good, and tells everyone why.
func (r *Room) discard(why game.Refusal) {
	r.lease.Delete()
	for _, conn := range r.conns {
		conn.deliver(Message{Type: Closed, Refusal: &why})
	}
	r.close()
}

func (r *Room) close() {
	r.closed = true
	_ = r.lease.Await(Patience) // what still waits outlives the room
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
		if r.Charter != nil {
			return ErrOrganised
		}
		if r.held {
			return ErrStoreFull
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
		if r.table != nil {
			// A match goes on with the words that it began with, and takes those that it had lost.
			r.table.Words = r.catalog().With(r.table.Words.All()...)
		}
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

func (r *Room) catalog() *words.Catalog {
	if r.programme.Words != nil {
		return r.programme.Words
	}
	return r.hub.Words.Catalog(r.Lang).With(r.lists...)
}
