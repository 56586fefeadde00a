package sockets

import (
	"context"
	"sync"

	"suavez/internal/ui/socket"
)

// clientSet is the open WebSockets, which an http.Server no longer tracks.
type clientSet struct {
	mu      sync.Mutex
	open    map[*client]struct{}
	closed  bool
	running sync.WaitGroup
}

func (set *clientSet) add(c *client) bool {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return false
	}
	if set.open == nil {
		set.open = map[*client]struct{}{}
	}
	set.open[c] = struct{}{}
	set.running.Add(1)
	return true
}

func (set *clientSet) remove(c *client) {
	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.open, c)
	set.running.Done()
}

func (set *clientSet) count() int {
	set.mu.Lock()
	defer set.mu.Unlock()
	return len(set.open)
}

func (set *clientSet) each(do func(*client)) {
	set.mu.Lock()
	defer set.mu.Unlock()
	for c := range set.open {
		do(c)
	}
}

// close says goodbye to every client, and drops those that have not answered when ctx ends.
func (set *clientSet) close(ctx context.Context) {
	set.mu.Lock()
	set.closed = true
	set.mu.Unlock()
	set.each(func(c *client) { c.socket.Close(socket.Restarting) })
	defer context.AfterFunc(ctx, func() { set.each(func(c *client) { c.socket.Drop() }) })()
	set.running.Wait()
}
