// Package socket is a server's end of a WebSocket, over coder/websocket. It adds what a room needs:
// sending that never blocks, heartbeats, and an end to slow clients. It knows nothing of what the
// messages say.
package socket

import (
	"context"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

const (
	// Patience is how long a client has to speak first, to answer a ping, or to take a message.
	Patience = 10 * time.Second
	// quiet is about how long a client may be silent before it is pinged.
	quiet = 15 * time.Second
)

// Goodbye is the code that a connection is closed with.
type Goodbye = websocket.StatusCode

// The goodbyes of a server.
const (
	Done       = websocket.StatusNormalClosure
	Restarting = websocket.StatusServiceRestart
)

// Config is what a connection is accepted with.
type Config struct {
	// MaxMessage is in bytes. A longer message ends the connection.
	MaxMessage int64
	// GaveUp is called if the client is dropped for being "slow" or "silent".
	GaveUp func(reason string)
}

// Conn is one client. Send, Close and Drop are safe for concurrent use, and never block.
type Conn struct {
	ws     *websocket.Conn
	out    outbox
	gaveUp func(reason string)
	// alive ends with the connection. The library hangs up when a read's context ends.
	alive       context.Context
	end         context.CancelFunc
	heard, over atomic.Bool
}

// Accept turns a request into a connection, which must then be read until it fails. If Accept fails,
// the request has been answered. It does not check the request's Origin.
func Accept(w http.ResponseWriter, r *http.Request, config Config) (c *Conn, err error) {
	c = &Conn{gaveUp: config.GaveUp}
	c.ws, err = websocket.Accept(thrifty{w}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true,
		OnPingReceived:     func(context.Context, []byte) bool { c.heard.Store(true); return true },
	})
	if err != nil {
		return nil, err
	}
	c.ws.SetReadLimit(config.MaxMessage)
	c.alive, c.end = context.WithCancel(context.Background())
	c.out.stall = newDeadline(func() { c.giveUp("slow") })
	c.watch()
	return c, nil
}

// First is Read for a client that must speak within Patience.
func (c *Conn) First() ([]byte, error) {
	defer newDeadline(c.Drop).start().stop()
	return c.Read()
}

// Read waits for the next message, answering pings meanwhile. An error means that the connection
// has ended.
func (c *Conn) Read() ([]byte, error) {
	for {
		_, message, err := c.ws.Read(c.alive)
		if err == nil {
			err = c.alive.Err()
		}
		if err != nil {
			c.Drop()
			return nil, err
		}
		if c.heard.Store(true); !c.out.leaving() {
			return message, nil
		}
	}
}

// Drop ends the connection at once.
func (c *Conn) Drop() { c.hangUp() }

// hangUp reports whether it was the first to.
func (c *Conn) hangUp() bool {
	if c.over.Swap(true) {
		return false
	}
	c.end()
	go func() { _ = c.ws.CloseNow() }() // which waits for a goodbye that is under way
	return true
}

func (c *Conn) giveUp(reason string) {
	if c.hangUp() {
		c.gaveUp(reason)
	}
}

// watch pings a silent client, and drops it if it stays silent. Chance spreads the pings of
// clients that came together.
func (c *Conn) watch() {
	time.AfterFunc(quiet*2/3+rand.N(quiet*2/3), func() {
		switch {
		case c.over.Load():
		case c.heard.Swap(false) || c.answersPing() || c.heard.Swap(false):
			c.watch()
		default:
			c.giveUp("silent")
		}
	})
}

// answersPing leaves a ping that could not be sent to the reader or the writer, who meet the same cause.
func (c *Conn) answersPing() bool {
	waiting, stopWaiting := context.WithCancel(context.Background())
	defer stopWaiting()
	defer newDeadline(stopWaiting).start().stop()
	return c.ws.Ping(waiting) == nil || waiting.Err() == nil
}
