package rooms

import (
	"encoding/json"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// Greet answers a socket's first message, and seats it in the room of that code. If it returns nil,
// the sink has been told why and closed.
func (a *Area) Greet(v *site.Visit, code string, hello []byte, sink room.Sink) *room.Conn {
	seat, err := a.greet(v, code, hello, sink)
	if err != nil {
		_, failure := v.Explain(err)
		turnAway(sink, failure.Refusal)
	}
	return seat
}

func (a *Area) greet(v *site.Visit, code string, data []byte, sink room.Sink) (*room.Conn, error) {
	var hello wire.Hello
	switch {
	case len(data) > wire.MaxMessageBytes || json.Unmarshal(data, &hello) != nil || hello.Type != wire.HelloType:
		return nil, room.ErrBadCommand
	case hello.Version != room.ProtocolVersion:
		return nil, wire.ErrVersion
	case hello.Secret != "" && !v.UseSecret(hello.Secret):
		return nil, wire.ErrSecret
	}
	found, err := a.Find(v, code)
	if err != nil {
		return nil, err
	}
	welcome := wire.Welcome{Type: wire.WelcomeType, Version: room.ProtocolVersion}
	if v.Device == "" {
		welcome.Secret = wire.NewSecret()
		v.UseSecret(welcome.Secret)
	}
	data, _ = json.Marshal(welcome) // a plain struct cannot fail
	sink.Deliver(data)
	v.Screen, v.Patches = hello.Screen, hello.Patches
	return found.Connect(v.Visitor, sink)
}

// turnAway ends a connection that never got in. If a later try may work, it says so.
func turnAway(sink room.Sink, why game.Refusal) {
	kind := room.Closed
	if why.Is(wire.ErrGuessing) || why.Is(room.ErrTooManyRooms) || why.Is(room.ErrStoreFull) || why.Is(wire.ErrServerFailed) {
		kind = room.Refused
	}
	sink.Deliver(room.Message{Type: kind, Refusal: &why}.Encode())
	sink.Close()
}
