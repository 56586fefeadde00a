package web

import (
	"context"
	"sync"

	"github.com/coder/websocket"
)

// socketSet is the open WebSockets, which an http.Server no longer tracks.
type socketSet struct {
	mu      sync.Mutex
	open    map[*socket]struct{}
	closed  bool
	running sync.WaitGroup
	workers workers
}

func (set *socketSet) add(k *socket) bool {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return false
	}
	if set.open == nil {
		set.open = map[*socket]struct{}{}
	}
	set.open[k] = struct{}{}
	set.running.Add(1)
	return true
}

func (set *socketSet) remove(k *socket) {
	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.open, k)
	set.running.Done()
}

func (set *socketSet) count() int {
	set.mu.Lock()
	defer set.mu.Unlock()
	return len(set.open)
}

func (set *socketSet) each(do func(*socket)) {
	set.mu.Lock()
	defer set.mu.Unlock()
	for k := range set.open {
		do(k)
	}
}

// close says goodbye to every client, and drops those that have not answered when ctx ends.
func (set *socketSet) close(ctx context.Context) {
	set.mu.Lock()
	set.closed = true
	set.mu.Unlock()
	set.each(func(k *socket) { k.end(websocket.StatusServiceRestart) })
	defer context.AfterFunc(ctx, func() { set.each(func(k *socket) { k.wire.drop() }) })()
	set.running.Wait()
	set.workers.close()
}
