package socket

import (
	"bytes"
	"errors"
	"os"
	"sync"
	"sync/atomic"

	"github.com/gobwas/ws"
)

// MaxBacklog is how many bytes may wait for one client.
const MaxBacklog = 1 << 20

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// outbox writes without blocking, so that a room can send while locked. The system nearly always
// takes the bytes at once; only what it does not costs a goroutine.
type outbox struct {
	gaveUp func(reason string)
	// leaving is set once a goodbye has been queued, and over once the link has been hung up.
	leaving, over atomic.Bool

	mu       sync.Mutex
	link     link
	backlog  []byte
	draining bool
	closed   bool
}

// send queues a frame, unless it is too late.
func (o *outbox) send(kind ws.OpCode, payload []byte) bool {
	frame := frames.Get().(*bytes.Buffer)
	defer frames.Put(frame)
	frame.Reset()
	_ = ws.WriteFrame(frame, ws.NewFrame(kind, true, payload)) // a buffer takes it all

	o.mu.Lock()
	defer o.mu.Unlock()
	if o.over.Load() || o.leaving.Load() {
		return false
	}
	o.leaving.Store(kind == ws.OpClose)
	o.write(frame.Bytes())
	return true
}

func (o *outbox) write(data []byte) {
	if !o.draining {
		data = data[o.link.offer(data):]
	}
	if len(data) == 0 {
		return
	}
	if o.backlog = append(o.backlog, data...); len(o.backlog) > MaxBacklog {
		o.end()
		o.gaveUp("slow")
	} else if !o.draining {
		o.draining = true
		go o.drain()
	}
}

func (o *outbox) drain() {
	for {
		o.mu.Lock()
		waiting := o.backlog
		o.backlog, o.draining = nil, len(waiting) > 0
		if !o.draining {
			o.release()
		}
		if o.mu.Unlock(); len(waiting) == 0 {
			return
		}
		if err := o.link.push(waiting); errors.Is(err, os.ErrDeadlineExceeded) {
			o.giveUp("slow")
		} else if err != nil {
			o.hangUp()
		}
	}
}

// relink lets the link be replaced, unless it is in use or over.
func (o *outbox) relink(replace func(link) (link, bool)) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.draining || o.over.Load() {
		return false
	}
	next, ok := replace(o.link)
	if ok {
		o.link = next
	}
	return ok
}

func (o *outbox) giveUp(reason string) {
	if o.hangUp() {
		o.gaveUp(reason)
	}
}

// hangUp makes the reader find the end. It reports whether it was the first to.
func (o *outbox) hangUp() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.end()
}

func (o *outbox) end() bool {
	first := !o.over.Swap(true)
	if o.backlog = nil; first {
		o.link.hangUp()
	}
	return first
}

// close is called once the reader is done with the link. A backlog may hold the answer to a
// goodbye, so it has its chance first.
func (o *outbox) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.leaving.Store(true)
	if o.closed = true; !o.draining {
		o.release()
	}
}

func (o *outbox) release() {
	if o.closed {
		o.over.Store(true)
		_ = o.link.Close()
	}
}
