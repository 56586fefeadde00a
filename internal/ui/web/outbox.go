package web

import (
	"context"
	"errors"
	"os"
	"sync"

	"github.com/coder/websocket"
	"github.com/prometheus/client_golang/prometheus"
)

// maxBacklog is how many bytes may wait for one client. It gets the whole state when it returns.
const maxBacklog = 1 << 20

// outbox is a socket as a room sees it, a room.Sink. It never blocks, and has a goroutine only
// while there is something to write.
type outbox struct {
	ws      *websocket.Conn
	wire    *batchedConn
	dropped *prometheus.CounterVec

	mu      sync.Mutex
	queue   [][]byte
	backlog int
	writing bool
	// goodbye is set once nothing more may be queued.
	goodbye websocket.StatusCode
}

func (o *outbox) Deliver(data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye != 0 {
		return
	}
	if o.backlog += len(data); o.backlog > maxBacklog {
		o.queue, o.goodbye = nil, websocket.StatusTryAgainLater
		go o.giveUp("slow")
		return
	}
	o.queue = append(o.queue, data)
	o.wake()
}

// Close ends the connection after what is queued.
func (o *outbox) Close() { o.end(websocket.StatusNormalClosure) }

func (o *outbox) end(goodbye websocket.StatusCode) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.goodbye == 0 {
		o.goodbye = goodbye
		o.wake()
	}
}

func (o *outbox) wake() {
	if !o.writing {
		o.writing = true
		go o.write()
	}
}

func (o *outbox) write() {
	for {
		o.mu.Lock()
		batch, goodbye := o.queue, o.goodbye
		o.queue, o.backlog, o.writing = nil, 0, len(batch) > 0
		o.mu.Unlock()
		if len(batch) == 0 {
			if goodbye != 0 {
				_ = o.ws.Close(goodbye, "")
			}
			return
		}
		o.wire.hold()
		for _, data := range batch {
			_ = o.ws.Write(context.Background(), websocket.MessageText, data) // it fails only once closed
		}
		if err := o.wire.release(); errors.Is(err, os.ErrDeadlineExceeded) {
			o.giveUp("slow")
		} else if err != nil {
			o.drop()
		}
	}
}

// drop ends the connection at once.
func (o *outbox) drop() { _ = o.wire.Close() }

func (o *outbox) giveUp(reason string) {
	if o.wire.Close() == nil {
		o.dropped.WithLabelValues(reason).Inc()
	}
}
