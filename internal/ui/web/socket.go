package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

const (
	// patience is how long a client has to say hello, to answer a ping, or to take what it is sent.
	patience = 10 * time.Second
	// quiet is about how long a client may be silent before it is pinged.
	quiet = 15 * time.Second
	// A message over the limit is refused, but one of this size ends the connection.
	hopelessBytes = 16 * wire.MaxMessageBytes
)

// socket is one WebSocket. While idle it costs one goroutine, which reads.
type socket struct {
	ws    *websocket.Conn
	wire  outbox
	heard atomic.Bool
	gone  atomic.Bool
	ended atomic.Bool
}

// Deliver makes a socket a room.Sink. It never blocks.
func (k *socket) Deliver(data []byte) {
	if !k.ended.Load() {
		k.wire.writeText(data)
	}
}

// Close says goodbye after what was delivered.
func (k *socket) Close() { k.end(websocket.StatusNormalClosure) }

func (k *socket) end(goodbye websocket.StatusCode) {
	if !k.ended.Swap(true) {
		go func() { _ = k.ws.Close(goodbye, "") }()
	}
}

func (s *Server) openSocket(v *visit) error {
	k := &socket{wire: outbox{dropped: s.metrics.dropped}}
	upgrade := &leanUpgrade{v.w, &k.wire}
	// The guard has checked the Origin, knowing the public URL.
	ws, err := websocket.Accept(upgrade, v.r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil // Accept has answered
	}
	ws.SetReadLimit(hopelessBytes)
	k.ws = ws
	if !s.sockets.add(k) {
		_ = ws.CloseNow()
		return nil
	}
	conn, err := s.greet(v, k)
	switch {
	case err == nil:
		// A new goroutine, so that the request, its buffers and its deep stack are freed.
		go s.listen(k, conn)
		return nil
	case errors.Is(err, errNoHello):
		_ = ws.CloseNow()
	default:
		_, failure := s.explain(v, err)
		k.turnAway(failure.Refusal)
	}
	s.sockets.remove(k)
	return nil
}

// errNoHello is told to nobody: a phone that slept before its hello should simply try again.
var errNoHello = errors.New("no hello came")

func (s *Server) greet(v *visit, k *socket) (*room.Conn, error) {
	_ = k.wire.SetReadDeadline(time.Now().Add(patience))
	data, err := k.read()
	var hello wire.Hello
	switch {
	case err != nil && !errors.Is(err, wire.ErrTooBig):
		return nil, errNoHello
	case err != nil || json.Unmarshal(data, &hello) != nil || hello.Type != wire.HelloType:
		return nil, room.ErrBadCommand
	case hello.Version != room.ProtocolVersion:
		return nil, wire.ErrVersion
	case hello.Secret != "" && !v.useSecret(hello.Secret):
		return nil, wire.ErrSecret
	}
	_ = k.wire.SetReadDeadline(time.Time{})
	found, err := s.findRoom(v, v.r.PathValue("code"))
	if err != nil {
		return nil, err
	}
	welcome := wire.Welcome{Type: wire.WelcomeType, Version: room.ProtocolVersion}
	if v.Device == "" {
		welcome.Secret = wire.NewSecret()
		v.useSecret(welcome.Secret)
	}
	data, _ = json.Marshal(welcome) // a plain struct cannot fail
	k.Deliver(data)
	v.Screen = hello.Screen
	return found.Connect(v.Visitor, k)
}

// turnAway ends a connection that never got in. If a later try may work, it says so.
func (k *socket) turnAway(why game.Refusal) {
	kind := room.Closed
	if why.Is(wire.ErrGuessing) || why.Is(room.ErrTooManyRooms) || why.Is(wire.ErrServerFailed) {
		kind = room.Refused
	}
	k.Deliver(room.Message{Type: kind, Refusal: &why}.Encode())
	k.Close()
}

// listen passes commands to the room until the connection ends.
func (s *Server) listen(k *socket, conn *room.Conn) {
	defer s.sockets.remove(k)
	defer conn.Close()
	defer k.ws.CloseNow() //nolint:errcheck // it may be closed already, but unless it is, it is never freed
	k.watch()
	defer k.gone.Store(true)
	allowance := rate.NewLimiter(wire.MessagesPerSecond, wire.MessagesPerSecond)
	for {
		data, err := k.read()
		if err != nil && !errors.Is(err, wire.ErrTooBig) {
			k.wire.drop()
			return
		}
		k.heard.Store(true)
		if !allowance.Allow() {
			err = wire.ErrTooFast
		}
		if err == nil {
			err = s.obey(conn, data)
		}
		if refusal, ok := errors.AsType[game.Refusal](err); ok {
			s.metrics.refusals.WithLabelValues(refusal.Code).Inc()
			k.Deliver(room.Message{Type: room.Refused, Refusal: &refusal}.Encode())
			// Refusing at this pace, a flood costs the server no more than a fast player does.
			time.Sleep(time.Second / (5 * wire.MessagesPerSecond))
		}
	}
}

func (s *Server) obey(conn *room.Conn, data []byte) error {
	command, err := room.DecodeCommand(data)
	if err != nil {
		return err
	}
	started := time.Now()
	s.sockets.workers.run(func() { conn.Send(command) })
	if command.Type != room.Ping {
		s.metrics.commands.Observe(time.Since(started).Seconds())
	}
	return nil
}

func (k *socket) read() ([]byte, error) {
	_, message, err := k.ws.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(message)
	if err == nil && len(data) > wire.MaxMessageBytes {
		return nil, wire.ErrTooBig
	}
	return data, err
}

// watch pings a silent client, and drops it if it stays silent. Chance spreads the pings of
// clients that came together.
func (k *socket) watch() {
	time.AfterFunc(quiet*2/3+rand.N(quiet*2/3), func() {
		if k.gone.Load() {
			return
		}
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		if k.heard.Swap(false) || k.ws.Ping(ctx) == nil {
			k.watch()
		} else if ctx.Err() != nil {
			k.wire.giveUp("silent")
		}
	})
}
