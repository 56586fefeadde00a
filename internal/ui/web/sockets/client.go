package sockets

import (
	"errors"
	"time"

	"golang.org/x/time/rate"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/socket"
	"suavez/internal/ui/web/serve"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// A message over the limit is refused, but one of this size ends the connection.
const hopelessBytes = 16 * wire.MaxMessageBytes

// client joins one WebSocket to a room. It is the room's sink.
type client struct {
	area      *Area
	socket    *socket.Conn
	seat      *room.Conn // nil if it was turned away
	allowance *rate.Limiter
}

func (a *Area) openSocket(v *site.Visit) error {
	w, r := serve.HTTP(v)
	// The guard has checked the Origin, knowing the public URL.
	conn, err := socket.Accept(w, r, socket.Config{MaxMessage: hopelessBytes, GaveUp: a.countDropped})
	if err != nil {
		return nil // it has been answered
	}
	c := &client{area: a, socket: conn, allowance: rate.NewLimiter(wire.MessagesPerSecond, wire.MessagesPerSecond)}
	if !a.clients.add(c) {
		conn.Drop()
		return nil
	}
	// In a goroutine of its own, so that the request is freed.
	defer func() { go c.listen() }()
	hello, err := conn.First()
	if err != nil {
		return nil // it is told nothing: a phone that slept before its hello should simply try again
	}
	c.seat = a.rooms.Greet(v, v.R.PathValue("code"), hello, c)
	return nil
}

// Deliver implements room.Sink.
func (c *client) Deliver(data []byte) { c.socket.Send(data) }

// Close implements room.Sink.
func (c *client) Close() { c.socket.Close(socket.Done) }

// listen obeys the client until the connection ends.
func (c *client) listen() {
	defer c.area.clients.remove(c)
	if c.seat != nil {
		defer c.seat.Close()
	}
	for data, err := c.socket.Read(); err == nil; data, err = c.socket.Read() {
		var refused bool
		if c.area.runners.run(func() { refused = c.answer(data) }); refused {
			// Refusing at this pace, a flood costs the server no more than a fast player does.
			time.Sleep(time.Second / (5 * wire.MessagesPerSecond))
		}
	}
}

// answer obeys a message, or else tells the client why not.
func (c *client) answer(data []byte) (refused bool) {
	refusal, refused := errors.AsType[game.Refusal](c.obey(data))
	if refused {
		c.area.refusals.WithLabelValues(refusal.Code).Inc()
		c.Deliver(room.Message{Type: room.Refused, Refusal: &refusal}.Encode())
	}
	return refused
}

func (c *client) obey(data []byte) error {
	started := time.Now()
	switch {
	case c.seat == nil:
		return room.ErrNotFound
	case !c.allowance.AllowN(started, 1):
		return wire.ErrTooFast
	case len(data) > wire.MaxMessageBytes:
		return wire.ErrTooBig
	}
	command, err := room.DecodeCommand(data)
	if err != nil {
		return err
	}
	if c.seat.Send(command); command.Type != room.Ping {
		c.area.commands.Observe(time.Since(started).Seconds())
	}
	return nil
}
