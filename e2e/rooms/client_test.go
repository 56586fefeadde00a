package rooms_test

import (
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/wire"
)

// patience only bounds a test that has failed.
const patience = time.Minute

// client is one device, written from docs/protocol.md.
type client struct {
	t            *testing.T
	server       *server
	code, secret string
	screen       bool

	ws       *websocket.Conn
	incoming chan []byte
	// ended is why incoming was closed.
	ended error
	pace  *rate.Limiter

	room     *room.Lobby
	match    *table.Update
	news     []game.Event
	refusals []string
	closed   string
	received [][]byte
}

// gather opens a public room, and has everyone join it. The first hosts.
func (s *server) gather(names ...string) []*client {
	s.t.Helper()
	secret := wire.NewSecret()
	status, body := s.request(secret, http.MethodPost, "/api/rooms", wire.NewRoom{Public: true})
	var address wire.RoomAddress
	if json.Unmarshal(body, &address) != nil || status != http.StatusCreated {
		s.t.Fatalf("creating a room: %d %s", status, body)
	}
	var group []*client
	for _, name := range names {
		c := &client{t: s.t, server: s, code: address.Code, secret: secret}
		c.connect().do(room.Command{Type: room.Join, Name: name})
		group, secret = append(group, c), wire.NewSecret()
	}
	return group
}

// stranger returns another device, which has the code and has not connected.
func (c *client) stranger() *client {
	return &client{t: c.t, server: c.server, code: c.code, secret: wire.NewSecret()}
}

// tab returns another connection of the same device.
func (c *client) tab() *client {
	other := c.stranger()
	other.secret = c.secret
	return other.connect()
}

func (c *client) tv() *client {
	tv := c.stranger()
	tv.screen = true
	return tv.connect()
}

func (c *client) dial() {
	c.t.Helper()
	ws, _, err := websocket.Dial(c.t.Context(), c.server.url+"/api/rooms/"+c.code+"/ws", nil) //nolint:bodyclose // the library closes it
	if err != nil {
		c.t.Fatal(err)
	}
	ws.SetReadLimit(-1)
	incoming := make(chan []byte, 4096)
	c.ws, c.incoming, c.room, c.match = ws, incoming, nil, nil
	c.pace = rate.NewLimiter(wire.MessagesPerSecond*3/4, wire.MessagesPerSecond/2)
	go func() {
		defer close(incoming)
		for {
			_, data, err := ws.Read(c.t.Context())
			if err != nil {
				c.ended = err
				return
			}
			incoming <- data
		}
	}()
}

// connect returns once the room and any match have arrived, or the door was shut.
func (c *client) connect() *client {
	c.t.Helper()
	if c.ws != nil {
		c.vanish()
	}
	c.dial()
	c.send(wire.Hello{Type: wire.HelloType, Version: room.ProtocolVersion, Secret: c.secret, Screen: c.screen})
	return c.until(func() bool {
		return c.closed != "" || c.room != nil && (c.room.Phase == room.Gathering || c.match != nil)
	})
}

// vanish drops the connection with no goodbye.
func (c *client) vanish() {
	_ = c.ws.CloseNow()
	c.drain()
}

// drain reads to the end of the connection, and returns its close code.
func (c *client) drain() websocket.StatusCode {
	for c.next() != "" { //nolint:revive // next does the work
	}
	return websocket.CloseStatus(c.ended)
}

func (c *client) send(message any) {
	_ = c.pace.Wait(c.t.Context())
	c.sendRaw(string(must(json.Marshal(message))))
}

// sendRaw leaves a failure for the next read to find.
func (c *client) sendRaw(text string) {
	_ = c.ws.Write(c.t.Context(), websocket.MessageText, []byte(text))
}

// next takes in one message and returns its type, or "" at the end of the connection.
func (c *client) next() string {
	c.t.Helper()
	var data []byte
	select {
	case data = <-c.incoming:
	case <-time.After(patience):
		c.t.Fatalf("nothing came after %s", c.received[max(0, len(c.received)-1):])
	}
	if data == nil {
		return ""
	}
	var message room.Message
	if err := json.Unmarshal(data, &message); err != nil {
		c.t.Fatalf("%v in %s", err, data)
	}
	c.received = append(c.received, data)
	switch message.Type {
	case room.RoomMessage:
		c.room = message.Room
	case room.MatchMessage:
		c.match, c.news = message.Match, append(c.news, message.Match.News...)
	case room.Refused:
		c.refusals = append(c.refusals, message.Refusal.Code)
	case room.Closed:
		c.closed = message.Refusal.Code
	}
	return message.Type
}

func (c *client) until(done func() bool) *client {
	c.t.Helper()
	for !done() {
		if c.next() == "" {
			c.t.Fatalf("the connection ended: %v, after %s", c.ended, c.received[max(0, len(c.received)-1):])
		}
	}
	return c
}

// settle takes in all that has happened so far.
func (c *client) settle() *client {
	c.t.Helper()
	seen := len(c.received)
	c.send(room.Command{Type: room.Ping})
	return c.until(func() bool {
		return len(c.received) > seen && string(c.received[len(c.received)-1]) == `{"type":"pong"}`
	})
}

// try sends commands, and returns the codes of their refusals.
func (c *client) try(commands ...room.Command) []string {
	c.t.Helper()
	c.refusals = nil
	for _, command := range commands {
		c.send(command)
	}
	return c.settle().refusals
}

func (c *client) do(commands ...room.Command) *client {
	c.t.Helper()
	if refusals := c.try(commands...); len(refusals) > 0 {
		c.t.Fatalf("%+v was refused: %v", commands, refusals)
	}
	return c
}

func (c *client) start(name, options string) {
	c.t.Helper()
	c.do(room.Command{Type: room.Configure, Game: name, Options: json.RawMessage(options)}, room.Command{Type: room.Start})
}

func (c *client) bring(name string, words ...string) {
	c.t.Helper()
	list := room.List{Name: name}
	for _, word := range words {
		list.Words = append(list.Words, room.ListWord{Word: word})
	}
	if status, body := c.server.request(c.secret, http.MethodPut, "/api/rooms/"+c.code+"/lists", list); status != http.StatusOK {
		c.t.Fatalf("bringing a list: %d %s", status, body)
	}
}

// turn waits until this device is asked something.
func (c *client) turn() table.Wait {
	c.t.Helper()
	mine := func(wait table.Wait) bool { return slices.Contains(c.room.You.Seats, wait.Seat) }
	c.settle().until(func() bool { return c.match != nil && slices.ContainsFunc(c.match.Waits, mine) })
	return c.match.Waits[slices.IndexFunc(c.match.Waits, mine)]
}

func (c *client) play(kind, text string) *client {
	c.t.Helper()
	return c.do(room.Moving(c.turn().Answer(kind, text)))
}

func (c *client) awaitEnd() *client {
	c.t.Helper()
	return c.until(func() bool { return c.room.Phase == room.Finished })
}

// told returns the seats of the news of one kind.
func (c *client) told(kind string) (seats []game.Seat) {
	for _, event := range c.news {
		if event.About().Kind == kind {
			seats = append(seats, event.About().Seat)
		}
	}
	return seats
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
