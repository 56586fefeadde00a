package sockets

import (
	"iter"
	"sync"
)

// mostIdle is how many runners are kept between commands.
const mostIdle = 16

// runners carry out commands on a few shared stacks. A move takes ten times the stack that waiting
// for one does, and on a socket's own goroutine that would be most of the server's memory. They are
// coroutines, so that handing over wakes no thread.
type runners struct {
	mu   sync.Mutex
	idle []*runner
}

type runner struct {
	work   func()
	resume func() (struct{}, bool)
	stop   func()
}

// run returns once work has. Work may block, and holds up no other.
func (all *runners) run(work func()) {
	r := all.take()
	r.work = work
	r.resume()
	r.work = nil
	all.mu.Lock()
	defer all.mu.Unlock()
	if len(all.idle) < mostIdle {
		all.idle = append(all.idle, r)
	} else {
		r.stop()
	}
}

func (all *runners) take() *runner {
	all.mu.Lock()
	defer all.mu.Unlock()
	if last := len(all.idle) - 1; last >= 0 {
		r := all.idle[last]
		all.idle = all.idle[:last]
		return r
	}
	r := &runner{}
	r.resume, r.stop = iter.Pull(func(yield func(struct{}) bool) {
		for going := true; going; going = yield(struct{}{}) {
			r.work()
		}
	})
	return r
}

// stop ends those that are idle.
func (all *runners) stop() {
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, r := range all.idle {
		r.stop()
	}
	all.idle = nil
}
