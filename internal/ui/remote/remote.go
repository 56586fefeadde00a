// Package remote is a seat in a room of another process, over a WebSocket that comes back by
// itself. It knows no game and no screen.
package remote

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

// Refusals of a remote seat.
var (
	ErrLink = game.Refuse("bad_room_link")
	// ErrUnreadable closes a seat that was sent something it does not know, such as a later game.
	ErrUnreadable = game.Refuse("unreadable")
	// ErrReconnecting comes as a Refused message when the connection is lost, and for each
	// command until it is back. A room message follows when it is.
	ErrReconnecting = game.Refuse("reconnecting")
)

const (
	secretKey       = "device"
	patience        = 10 * time.Second
	maxMessageBytes = 4 << 20
)

// Keeper remembers this device from one run to the next.
type Keeper interface {
	Preference(key string) ([]byte, error)
	SetPreference(key string, value []byte) error
}

// Dial takes a seat in the room at a link such as http://192.168.0.7:8642/s/BCDFG. Its error
// is a game.Refusal, or that of ctx, which bounds only this call.
func Dial(ctx context.Context, link string, keeper Keeper) (room.Seat, error) {
	address, ok := socketAddress(link)
	if !ok {
		return nil, ErrLink.With(game.Printable(link))
	}
	door := door{address.String(), secretFor(address.Host, keeper)}
	ws, first, err := door.open(ctx)
	switch {
	case ctx.Err() != nil && err != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, err
	case first.Refusal != nil:
		_ = ws.CloseNow()
		return nil, *first.Refusal
	}
	return sit(door, ws, first), nil
}

var roomPath = regexp.MustCompile(`^/s/([\w-]+)(/tv)?/?$`)

func socketAddress(link string) (*url.URL, bool) {
	if link = strings.TrimSpace(link); !strings.Contains(link, "://") {
		link = "http://" + link
	}
	parsed, err := url.Parse(link)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, false
	}
	found := roomPath.FindStringSubmatch(parsed.Path)
	if found == nil {
		return nil, false
	}
	return &url.URL{Scheme: parsed.Scheme, Host: strings.ToLower(parsed.Host), Path: "/api/rooms/" + found[1] + "/ws"}, true
}

// secretFor gives each server a secret of its own, so that none can pose as this device to
// another. If it cannot be kept, it still lasts as long as the seat.
func secretFor(host string, keeper Keeper) string {
	master, _ := keeper.Preference(secretKey)
	if len(master) == 0 {
		master = []byte(wire.NewSecret())
		_ = keeper.SetPreference(secretKey, master)
	}
	mac := hmac.New(sha256.New, master)
	mac.Write([]byte(host))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// door is the way into one room.
type door struct {
	address, secret string
}

// line is a socket, and what its patches build on.
type line struct {
	*websocket.Conn
	reader room.Reader
}

// open returns a greeted socket and the first message after the welcome: the room, or a refusal.
func (d door) open(ctx context.Context) (*line, room.Message, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var first room.Message
	conn, response, err := websocket.Dial(ctx, d.address, nil) //nolint:bodyclose // the library closes it
	if err != nil {
		var failure wire.Failure
		if response != nil && response.Body != nil && json.NewDecoder(response.Body).Decode(&failure) == nil && failure.Refusal.Code != "" {
			return nil, first, failure.Refusal.With(game.Printable(failure.Refusal.Value))
		}
		return nil, first, wire.ErrUnreachable
	}
	ws := &line{Conn: conn}
	ws.SetReadLimit(maxMessageBytes)
	err = wsjson.Write(ctx, conn, wire.Hello{Type: wire.HelloType, Version: room.ProtocolVersion, Secret: d.secret, Patches: true})
	for err == nil && (first.Type == "" || first.Type == wire.WelcomeType) {
		first, err = receive(ctx, ws)
	}
	if err != nil {
		_ = ws.CloseNow()
		return nil, first, wire.ErrUnreachable
	}
	return ws, first, nil
}

// escaped finds what would command a terminal, as JSON may write it. An honest server sends none.
var escaped = regexp.MustCompile(`\\\\|\\u00[0189][[:xdigit:]]|\\u007[fF]|\\[bfnrt]|[\x{7f}-\x{9f}]`)

func receive(ctx context.Context, ws *line) (message room.Message, err error) {
	_, data, err := ws.Read(ctx)
	if err != nil {
		return message, err
	}
	data = escaped.ReplaceAllFunc(data, func(found []byte) []byte {
		if string(found) == `\\` {
			return found
		}
		return []byte(" ")
	})
	if message, err = ws.reader.Read(data); err != nil {
		return room.Message{Type: room.Closed, Refusal: new(ErrUnreadable)}, nil
	}
	return message, nil
}
