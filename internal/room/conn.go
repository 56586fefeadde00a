package room

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"suavez/internal/game"
)

// Visitor is who is behind a connection.
type Visitor struct {
	// Device tells one device from another. It is stored, so it is a hash of the device's
	// secret, never the secret.
	Device string
	Owner  bool
	// Screen is set for a TV, which only watches and is shown no secret.
	Screen bool
	// Patches is set if it reads its messages as a Reader does.
	Patches bool
}

// AtTerminal is the owner at her terminal.
var AtTerminal = Visitor{Device: "terminal", Owner: true}

// Sink takes a connection's messages. Its methods are called with the room locked, so they
// must not block nor call back. The bytes are shared, and must not be changed.
type Sink interface {
	Deliver([]byte)
	// Close is called once, when the room lets go of the connection.
	Close()
}

// Conn is one screen's connection to a room.
type Conn struct {
	room *Room
	Visitor
	sink Sink
	// reacting is the pace of its device's reactions, once it has sent one.
	reacting *rate.Limiter

	lobby, match feed
	heard        int // how much of a crowd's news is behind it
	// seats are its own in the match of the number seatedIn.
	seats    []game.Seat
	seatedIn int
}

// Connect lets a screen in, and sends it the room and any match. A device that was here before
// has its seats again.
func (r *Room) Connect(visitor Visitor, sink Sink) (*Conn, error) {
	visitor = r.recognise(visitor)
	conn := &Conn{room: r, Visitor: visitor, sink: sink}
	err := r.do(func() error {
		known := len(r.membersOf(visitor.Device)) > 0 || visitor.Device == r.Host
		switch {
		case !r.admits(visitor):
			return ErrNotFound
		case slices.Contains(r.Banned, visitor.Device):
			return ErrRemoved
		case r.Locked && !visitor.Owner && !r.knows(visitor.Device):
			return ErrLocked
		case !known && r.strangers()+len(r.Members) >= MaxPlayers+MaxWatchers:
			return ErrFull
		}
		r.admit(conn)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return conn, nil
}

func (r *Room) admit(conn *Conn) {
	if tabs := r.connsOf(conn.Device); len(tabs) > 0 {
		if conn.reacting = tabs[0].reacting; len(tabs) >= maxTabs {
			r.dismiss(tabs[0], ErrTooManyTabs)
		}
	}
	returning := !r.present(conn.Device)
	r.conns, r.lastUse, r.acting = append(r.conns, conn), time.Now(), conn
	conn.heard = r.crowd.forgotten + len(r.crowd.news)
	if !conn.Screen {
		delete(r.left, conn.Device)
		if conn.Device == r.Host {
			r.hostDue = time.Time{}
		}
	}
	switch r.beginIntermission(); {
	case r.restoreChair(conn) || r.hostDue.IsZero() && r.replaceHost():
		r.changed()
	case returning && len(r.membersOf(conn.Device)) > 0:
		r.showLobby(r.conns)
	default:
		r.showLobby([]*Conn{conn})
	}
	if r.deserted && r.present(r.Creator) {
		r.attend()
	} else if r.table != nil {
		r.showMatch([]*Conn{conn}, nil)
	}
}

// strangers counts the connections of devices that have no player here.
func (r *Room) strangers() int {
	playing := map[string]bool{}
	for _, m := range r.Members {
		playing[m.Device] = playing[m.Device] || m.person()
	}
	count := 0
	for _, conn := range r.conns {
		if !playing[conn.Device] {
			count++
		}
	}
	return count
}

func (r *Room) connsOf(device string) []*Conn {
	return slices.DeleteFunc(slices.Clone(r.conns), func(conn *Conn) bool { return conn.Device != device })
}

func (r *Room) present(device string) bool {
	return slices.ContainsFunc(r.conns, func(conn *Conn) bool { return conn.Device == device && !conn.Screen })
}

// presentDevices is present for every device at once.
func (r *Room) presentDevices() map[string]bool {
	devices := make(map[string]bool, len(r.conns))
	for _, conn := range r.conns {
		if !conn.Screen {
			devices[conn.Device] = true
		}
	}
	return devices
}

// Send carries out a command. A refusal goes to this connection alone.
func (c *Conn) Send(command Command) {
	_ = c.room.do(func() error {
		if !slices.Contains(c.room.conns, c) {
			return nil
		}
		if c.room.acting = c; command.Type != Ping {
			c.room.lastUse = time.Now()
		}
		if refusal, ok := errors.AsType[game.Refusal](c.room.obey(c, command)); ok {
			c.deliver(Message{Type: Refused, Refusal: &refusal})
		}
		return nil
	})
}

// Close lets the connection go. The device keeps its seats.
func (c *Conn) Close() {
	r := c.room
	_ = r.do(func() error {
		if !r.drop(c) || r.present(c.Device) {
			return nil
		}
		if r.kind == Terminal {
			r.shelve()
			return nil
		}
		r.lastUse = time.Now()
		if c.Screen {
			return nil
		}
		if r.attend(); c.Device == r.Host {
			r.hostDue = time.Now().Add(hostGrace)
		}
		if len(r.membersOf(c.Device)) > 0 {
			r.left[c.Device] = time.Now()
			r.showLobby(r.conns)
		}
		return nil
	})
}

// dismiss ends a connection, and tells it why.
func (r *Room) dismiss(conn *Conn, why game.Refusal) {
	conn.deliver(Message{Type: Closed, Refusal: &why})
	r.drop(conn)
}

func (r *Room) drop(conn *Conn) bool {
	at := slices.Index(r.conns, conn)
	if at >= 0 {
		r.conns = slices.Delete(r.conns, at, at+1)
		conn.sink.Close()
	}
	return at >= 0
}

func (c *Conn) deliver(message Message) { c.sink.Deliver(message.Encode()) }

// Knows reports whether a visitor's device has been let into the room.
func (r *Room) Knows(visitor Visitor) bool {
	defer r.lock()()
	return r.knows(visitor.Device)
}

// HostedBy reports whether a visitor's device is the host's.
func (r *Room) HostedBy(visitor Visitor) bool {
	defer r.lock()()
	return visitor.Device == r.Host
}
