package remote

import (
	"context"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

const (
	heartbeat                = 5 * time.Second
	firstPause, longestPause = 250 * time.Millisecond, 4 * time.Second
	// backlog lets a screen that is busy for a while stay connected.
	backlog = 1024
	// farewell is the type of the command that Close queues. It is never sent.
	farewell = "farewell"
)

type seat struct {
	door     door
	commands chan room.Command
	messages chan room.Message
	life     context.Context
	leave    context.CancelFunc
	leaving  atomic.Bool
	// pings are those not yet answered. They are sent again, so that no screen waits for ever.
	pings atomic.Int32
}

func sit(door door, ws *line, first room.Message) *seat {
	s := &seat{door: door, commands: make(chan room.Command, backlog), messages: make(chan room.Message, backlog)}
	s.life, s.leave = context.WithCancel(context.Background())
	go func() {
		defer close(s.messages)
		defer s.leave()
		for ws != nil && s.talk(ws, first) {
			ws, first = s.reconnect()
		}
	}()
	return s
}

func (s *seat) Send(command room.Command) {
	select {
	case s.commands <- command:
	case <-s.life.Done():
	}
}

func (s *seat) Messages() <-chan room.Message { return s.messages }

// Close lets what was sent go out first, so that a last command is not lost.
func (s *seat) Close() {
	s.Send(room.Command{Type: farewell})
	select {
	case <-s.life.Done():
	case <-time.After(time.Second):
		s.leave()
	}
}

// talk carries messages both ways until the socket ends, and reports whether to come back.
func (s *seat) talk(ws *line, message room.Message) bool {
	ctx, hangUp := context.WithCancel(s.life)
	var writing sync.WaitGroup
	defer writing.Wait()
	defer hangUp()
	defer func() { _ = ws.CloseNow() }()
	writing.Go(func() {
		defer hangUp()
		s.write(ctx, ws)
	})
	for err := error(nil); err == nil; message, err = receive(ctx, ws) {
		if message.Type == room.Pong {
			s.pings.Add(-1)
		}
		if s.tell(message); message.Type == room.Closed {
			return false
		}
	}
	return s.life.Err() == nil && !s.leaving.Load()
}

func (s *seat) write(ctx context.Context, ws *line) {
	// Below the limit, since a network may bunch messages up.
	pace := rate.NewLimiter(wire.MessagesPerSecond*3/4, wire.MessagesPerSecond/2)
	send := func(command room.Command) bool {
		return pace.Wait(ctx) == nil && wsjson.Write(ctx, ws.Conn, command) == nil
	}
	alive := true
	for range s.pings.Load() {
		alive = alive && send(room.Command{Type: room.Ping})
	}
	for alive {
		select {
		case command := <-s.commands:
			if command.Type == farewell {
				s.leaving.Store(true)
				_ = ws.Close(websocket.StatusNormalClosure, "")
				return
			}
			if command.Type == room.Ping {
				s.pings.Add(1)
			}
			alive = send(command)
		case <-time.After(heartbeat):
			answer, cancel := context.WithTimeout(ctx, heartbeat)
			alive = ws.Ping(answer) == nil
			cancel()
		case <-ctx.Done():
			return
		}
	}
}

// reconnect returns no socket if the seat is closed first.
func (s *seat) reconnect() (*line, room.Message) {
	lost := room.Message{Type: room.Refused, Refusal: &ErrReconnecting}
	s.tell(lost)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		for retry := time.After(pause/2 + rand.N(pause/2)); retry != nil; {
			select {
			case <-retry:
				retry = nil
			case <-s.life.Done():
				return nil, room.Message{}
			case command := <-s.commands:
				switch command.Type {
				case farewell:
					return nil, room.Message{}
				case room.Ping:
					s.pings.Add(1)
				default:
					s.tell(lost)
				}
			}
		}
		if ws, first, err := s.door.open(s.life); err == nil && first.Type != room.Refused {
			return ws, first
		} else if err == nil {
			_ = ws.CloseNow()
		}
	}
}

func (s *seat) tell(message room.Message) {
	select {
	case s.messages <- message:
	case <-s.life.Done():
	}
}
