package socket

import (
	"context"
	"sync"

	"github.com/coder/websocket"
)

// MaxBacklog is how many bytes may wait for one client.
const MaxBacklog = 1 << 20

// outbox is what waits to be written, so that a room can send while locked. It has a goroutine only
// while it is not empty.
type outbox struct {
	mu       sync.Mutex
	messages [][]byte
	bytes    int
	// goodbye, unless it is zero, follows the messages.
	goodbye Goodbye
	writing bool
	// stall runs while a message is being written.
	stall *deadline
}

// Send queues a text message, which must not be changed afterwards. A failure shows as the end of
// the connection.
func (c *Conn) Send(message []byte) {
	o := &c.out
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye != 0 || c.over.Load() {
		return
	}
	if o.bytes += len(message); o.bytes > MaxBacklog {
		c.giveUp("slow")
		return
	}
	o.messages = append(o.messages, message)
	c.startWriting()
}

// Close says goodbye after what was sent. Nothing more is sent or received.
func (c *Conn) Close(why Goodbye) {
	c.out.mu.Lock()
	defer c.out.mu.Unlock()
	if c.out.goodbye == 0 {
		c.out.goodbye = why
		c.startWriting()
	}
}

func (c *Conn) startWriting() {
	if !c.out.writing {
		c.out.writing = true
		go c.write()
	}
}

func (c *Conn) write() {
	for {
		message, ok, goodbye := c.out.next()
		if !ok {
			if goodbye != 0 {
				_ = c.ws.Close(goodbye, "")
			}
			return
		}
		c.out.stall.start()
		err := c.ws.Write(context.Background(), websocket.MessageText, message)
		if c.out.stall.stop(); err != nil {
			c.Drop()
			return
		}
	}
}

// next takes the oldest message. If there is none, the writer must end, after any goodbye.
func (o *outbox) next() (message []byte, ok bool, goodbye Goodbye) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.messages) == 0 {
		o.writing = false
		return nil, false, o.goodbye
	}
	message, o.messages[0] = o.messages[0], nil
	o.messages, o.bytes = o.messages[1:], o.bytes-len(message)
	return message, true, 0
}

func (o *outbox) leaving() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.goodbye != 0
}
