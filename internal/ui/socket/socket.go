// Package socket is a server's end of a WebSocket. Sending never blocks, and on Linux a connection
// costs no goroutine. It knows nothing of what the messages say.
package socket

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gobwas/ws"
)

const (
	// Patience is how long a client has to speak first, to answer a ping or a goodbye, or to take
	// what it is sent.
	Patience = 10 * time.Second
	// quiet is about how long a client may be silent before it is pinged.
	quiet = 15 * time.Second
)

// Goodbye is the code that a connection is closed with.
type Goodbye = ws.StatusCode

// The goodbyes of a server.
const (
	Done       Goodbye = ws.StatusNormalClosure
	Restarting Goodbye = 1012
)

// Config is what a connection is accepted with.
type Config struct {
	// MaxMessage is in bytes. A longer message ends the connection.
	MaxMessage int
	// GaveUp is called if the client is dropped for being "slow" or "silent".
	GaveUp func(reason string)
}

// Handler takes what a client sends, one call at a time.
type Handler interface {
	// Receive returns how long to leave the client unheard. It may block.
	Receive(message []byte) (rest time.Duration)
	// Ended is the last call.
	Ended()
}

// Conn is one client. Send, Close and Drop are safe for concurrent use, and never block.
type Conn struct {
	out     outbox
	in      inbox
	handler Handler
	heard   atomic.Bool
	// failed is set if First failed.
	failed bool
}

// ErrNoUpgrade is for a request that does not ask for a WebSocket. It has not been answered.
var ErrNoUpgrade = errors.New("the request is not for a WebSocket")

// Accept turns a request into a connection, which must then be listened to. It does not check the
// request's Origin.
func Accept(w http.ResponseWriter, r *http.Request, config Config) (*Conn, error) {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") {
		return nil, ErrNoUpgrade
	}
	conn, buffers, _, err := ws.HTTPUpgrader{Timeout: Patience}.Upgrade(r, w)
	if err != nil {
		if conn != nil {
			_ = conn.Close()
		}
		return nil, err
	}
	early, _ := buffers.Peek(buffers.Reader.Buffered())
	return &Conn{
		out: outbox{link: newStream(conn), gaveUp: config.GaveUp},
		in:  inbox{unread: bytes.Clone(early), limit: config.MaxMessage},
	}, nil
}

// Send queues a text message. A failure shows as the end of the connection.
func (c *Conn) Send(message []byte) { c.out.send(ws.OpText, message) }

// Close says goodbye after what was sent. Nothing more is sent or received.
func (c *Conn) Close(why Goodbye) {
	if c.out.send(ws.OpClose, ws.NewCloseFrameBody(why, "")) {
		time.AfterFunc(Patience, c.Drop)
	}
}

// Drop ends the connection at once.
func (c *Conn) Drop() { c.out.hangUp() }

// First waits for the client's first message. If it fails, Listen only ends the connection.
func (c *Conn) First() (message []byte, err error) {
	defer time.AfterFunc(Patience, c.Drop).Stop()
	for message, err = c.next(); errors.Is(err, errShort); message, err = c.next() {
		if err = c.in.fill(c.out.link); err != nil {
			break
		}
	}
	c.failed = err != nil
	return message, err
}

// Listen passes the client's messages to a handler until the connection ends. It does not wait.
func (c *Conn) Listen(handler Handler) {
	if c.handler = handler; c.failed {
		c.finish()
		return
	}
	c.watch()
	if !poll(c) {
		go c.follow()
	}
}

// follow listens with a goroutine of the connection's own.
func (c *Conn) follow() {
	defer c.finish()
	for {
		rest, err := c.digest()
		if time.Sleep(rest); err != nil || rest == 0 && c.in.fill(c.out.link) != nil {
			return
		}
	}
}

// digest handles what has been read, until it runs out or the handler asks for a rest.
func (c *Conn) digest() (rest time.Duration, err error) {
	for rest == 0 {
		message, err := c.next()
		if errors.Is(err, errShort) {
			break
		} else if err != nil {
			return 0, err
		}
		if !c.out.leaving.Load() {
			rest = c.handler.Receive(message)
		}
	}
	return rest, nil
}

// next returns the next message among what has been read, and answers any ping or goodbye before it.
func (c *Conn) next() ([]byte, error) {
	for {
		kind, payload, err := c.in.next()
		switch {
		case c.out.over.Load():
			return nil, io.EOF
		case errors.Is(err, errShort):
			return nil, err
		case errors.Is(err, ErrTooBig):
			c.Close(ws.StatusMessageTooBig)
			return nil, err
		case err != nil:
			c.Close(ws.StatusProtocolError)
			return nil, err
		}
		switch c.heard.Store(true); kind {
		case ws.OpPing:
			c.out.send(ws.OpPong, payload)
		case ws.OpPong:
		case ws.OpClose:
			c.out.send(ws.OpClose, payload[:min(len(payload), 2)&^1])
			return nil, io.EOF
		default:
			return payload, nil
		}
	}
}

// finish is the reader's last act.
func (c *Conn) finish() {
	c.out.close()
	c.handler.Ended()
}

// watch pings a silent client, and drops it if it stays silent. Chance spreads the pings of
// clients that came together.
func (c *Conn) watch() {
	time.AfterFunc(quiet*2/3+rand.N(quiet*2/3), func() {
		if c.heard.Swap(false) {
			c.watch()
		} else if c.out.send(ws.OpPing, nil) {
			time.AfterFunc(Patience, c.expectPong)
		}
	})
}

func (c *Conn) expectPong() {
	if c.heard.Swap(false) {
		c.watch()
	} else {
		c.out.giveUp("silent")
	}
}
