package web

import (
	"encoding/binary"
	"errors"
	"math"
	"net"
	"os"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// maxBacklog is how many bytes may wait for one client. It gets the whole state when it returns.
const maxBacklog = 1 << 20

var frames = sync.Pool{New: func() any { return new([]byte) }}

// outbox is a connection whose Write never blocks, so that a room can write to it while locked.
// The system nearly always takes the bytes at once; only what it does not costs a goroutine.
type outbox struct {
	net.Conn
	direct  directWriter
	dropped *prometheus.CounterVec

	mu       sync.Mutex
	backlog  []byte
	draining bool
	// closing is set if Close came while there was a backlog.
	closing bool
}

func (o *outbox) attach(conn net.Conn) {
	o.Conn = conn
	o.direct.attach(conn)
}

// Write reports no failure: the connection's reader finds it out.
func (o *outbox) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.send(data)
	return len(data), nil
}

// writeText sends a WebSocket text message. The library does all else, but its locks would cost
// a fifth as much again as the system call.
func (o *outbox) writeText(data []byte) {
	const finalText, length16, length64 = 0x81, 126, 127
	reused := frames.Get().(*[]byte)
	defer frames.Put(reused)
	frame := (*reused)[:0]
	switch length := len(data); {
	case length < length16:
		frame = append(frame, finalText, byte(length))
	case length <= math.MaxUint16:
		frame = binary.BigEndian.AppendUint16(append(frame, finalText, length16), uint16(length))
	default:
		frame = binary.BigEndian.AppendUint64(append(frame, finalText, length64), uint64(length))
	}
	frame = append(frame, data...)
	_, _ = o.Write(frame)
	*reused = frame
}

func (o *outbox) send(data []byte) {
	if !o.draining && len(data) > 0 {
		data = data[o.direct.write(data):]
	}
	if len(data) == 0 {
		return
	}
	if o.backlog = append(o.backlog, data...); len(o.backlog) > maxBacklog {
		o.backlog = nil
		o.giveUp("slow")
	} else if !o.draining {
		o.draining = true
		go o.drain()
	}
}

func (o *outbox) drain() {
	for {
		o.mu.Lock()
		waiting, closing := o.backlog, o.closing
		o.backlog, o.draining = nil, len(waiting) > 0
		if !o.draining {
			_ = o.SetWriteDeadline(time.Time{})
		}
		if o.mu.Unlock(); len(waiting) == 0 {
			if closing {
				o.drop()
			}
			return
		}
		_ = o.SetWriteDeadline(time.Now().Add(patience))
		if _, err := o.Conn.Write(waiting); errors.Is(err, os.ErrDeadlineExceeded) {
			o.giveUp("slow")
		} else if err != nil {
			o.drop()
		}
	}
}

// Close ends the connection after what is waiting, which may be a goodbye.
func (o *outbox) Close() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closing = true; o.draining {
		return o.SetReadDeadline(time.Now())
	}
	return o.Conn.Close()
}

// drop ends the connection at once.
func (o *outbox) drop() { _ = o.Conn.Close() }

func (o *outbox) giveUp(reason string) {
	if o.Conn.Close() == nil {
		o.dropped.WithLabelValues(reason).Inc()
	}
}
