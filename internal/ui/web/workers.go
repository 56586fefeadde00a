package web

import "sync"

// spareWorkers is about how many commands wait for one shared commit on a busy server.
const spareWorkers = 128

// workers runs commands off their sockets' goroutines. Rules and storage need a deep stack, which
// an idle reader should not keep, and which is costly to grow anew for each move.
type workers struct {
	mu     sync.Mutex
	idle   []*worker
	closed bool
}

type worker struct {
	jobs chan func()
	done chan struct{}
}

// run returns once job is done. It never waits for a worker: there are as many as there is work.
func (pool *workers) run(job func()) {
	w := pool.take()
	w.jobs <- job
	<-w.done
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if pool.closed || len(pool.idle) == spareWorkers {
		close(w.jobs)
	} else {
		pool.idle = append(pool.idle, w)
	}
}

func (pool *workers) take() *worker {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	if last := len(pool.idle) - 1; last >= 0 {
		w := pool.idle[last]
		pool.idle = pool.idle[:last]
		return w
	}
	w := &worker{make(chan func(), 1), make(chan struct{}, 1)}
	go func() {
		for job := range w.jobs {
			job()
			w.done <- struct{}{}
		}
	}()
	return w
}

func (pool *workers) close() {
	pool.mu.Lock()
	defer pool.mu.Unlock()
	for _, w := range pool.idle {
		close(w.jobs)
	}
	pool.idle, pool.closed = nil, true
}
