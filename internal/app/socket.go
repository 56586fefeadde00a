package app

import (
	"context"
	"errors"

	"suavez/internal/game"
	"suavez/internal/room"
)

// Socket carries the room protocol, as a server's WebSocket does. Its methods are called one at a time.
type Socket struct {
	app     *App
	code    string
	sink    room.Sink
	greeted bool
	seat    *room.Conn // nil if it was turned away
}

// Open returns a socket to the room of a code, whose messages go to sink.
func (a *App) Open(code string, sink room.Sink) *Socket {
	return &Socket{app: a, code: room.TidyCode(code), sink: sink}
}

// Send takes a message of the page, the first of which is its hello.
func (s *Socket) Send(data []byte) {
	if !s.greeted {
		s.greet(data)
		return
	}
	command, err := room.DecodeCommand(data)
	if refusal, refused := errors.AsType[game.Refusal](err); refused {
		s.sink.Deliver(room.Message{Type: room.Refused, Refusal: &refusal}.Encode())
	} else if s.seat != nil {
		s.seat.Send(command)
	}
}

// greet brings the room to this tab from any other: she is at the one that she opened last.
func (s *Socket) greet(hello []byte) {
	a := s.app
	s.greeted = true
	_ = a.store.Seize(s.code) // records that cannot be read leave the room as it is
	a.Refresh()
	carried := &exchange{app: a, ctx: context.Background(), request: Request{Path: "/"}}
	s.seat = a.rooms.Greet(carried.visit(), s.code, hello, s.sink)
}

// Close lets the room go. She keeps her seats.
func (s *Socket) Close() {
	if s.seat != nil {
		s.seat.Close()
	}
}
