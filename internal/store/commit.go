package store

import (
	"errors"
	"sync"
)

// committer lets the writes of many tables share one commit. It has no goroutine: a caller that
// finds nobody writing commits for all who wait, so a lone write is never delayed.
type committer struct {
	writer  writer
	file    string
	flusher flusher

	mu      sync.Mutex
	waiting []*job
	busy    bool
}

type job struct {
	work func(batch) error
	err  error
	// lead gets true if it is this job's turn to write, and false if another has done it.
	lead chan bool
}

// errAbandoned is what the other jobs of a batch get if one of them panics.
var errAbandoned = errors.New("the shared commit was abandoned")

// commit returns once work is committed, or has failed and left nothing. work may run twice.
func (c *committer) commit(work func(batch) error) error {
	own := &job{work: work, err: errAbandoned, lead: make(chan bool, 1)}
	c.mu.Lock()
	c.waiting = append(c.waiting, own)
	follow := c.busy
	c.busy = true
	c.mu.Unlock()
	if follow && !<-own.lead {
		return own.err
	}

	c.mu.Lock()
	jobs := c.waiting
	c.waiting = nil
	c.mu.Unlock()
	defer c.handOver(jobs)
	c.run(jobs)
	return own.err
}

func (c *committer) handOver(done []*job) {
	for _, j := range done {
		j.lead <- false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.busy = len(c.waiting) > 0; c.busy {
		c.waiting[0].lead <- true
	}
}

func (c *committer) run(jobs []*job) {
	refused := false
	err := c.writer.batch(func(b batch) error {
		for _, j := range jobs {
			if err := j.work(b); err != nil {
				refused = true
				return err
			}
		}
		return nil
	})
	if refused && len(jobs) > 1 {
		// One job's failure is not the others'. It is rare, and savepoints would cost every move.
		c.run(jobs[:len(jobs)/2])
		c.run(jobs[len(jobs)/2:])
		return
	}
	for _, j := range jobs {
		j.err = fileFault(c.file, err)
	}
	c.flusher.soon()
}

// exec commits one statement.
func (c *committer) exec(query string, args ...any) error {
	return c.commit(func(b batch) error { return b.exec(query, args...) })
}
