package store

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"suavez/internal/room"
)

const (
	// defaultBacklog is how many bytes may wait: about 100,000 moves.
	defaultBacklog = 64 << 20
	// writeOverhead is what a waiting write takes besides its data.
	writeOverhead = 512
	// mostAtOnce bounds a commit, so that catching up leaves gaps for other processes.
	mostAtOnce = 256
	// lockPatience is how long a write that can be refused waits for another process's lock, and
	// how long Close waits for a failing store.
	lockPatience = 3 * time.Second
	// longestPause is the longest wait between two tries.
	longestPause = 250 * time.Millisecond
)

// queue is the one way to change the data. One goroutine commits its writes in the order that they
// came, as many together as are waiting. While the disk or a lock is in the way it tries again.
type queue struct {
	writer  writer
	file    string
	flusher flusher
	backlog int64

	kick, stopped chan struct{}
	bytes         atomic.Int64

	mu      sync.Mutex
	writes  []*write
	byKey   map[string][]*write
	fault   error     // of the latest try
	closing time.Time // zero until Close
	lost    int
}

// write is one change. Its work may run many times, but is committed once.
type write struct {
	work func(batch) error
	size int
	// key and value let a reader see the change while it waits.
	key   string
	value any
	// refusable is set if the caller would rather be told of a fault than wait it out.
	refusable bool
	// minor is set if no player loses anything without it.
	minor bool
	// ended, if set, is told the outcome before any later write runs.
	ended func(error)

	posted time.Time
	done   chan struct{}
	err    error
}

func (w *write) over() bool {
	select {
	case <-w.done:
		return true
	default:
		return false
	}
}

var errClosed = errors.New("the store is closed")

func (q *queue) start() {
	q.kick, q.stopped, q.byKey = make(chan struct{}, 1), make(chan struct{}), map[string][]*write{}
	go func() {
		defer close(q.stopped)
		for range q.kick {
			if q.drain() {
				return
			}
		}
	}()
}

// post adds a write. The writer is not woken until someone awaits, so a move and all that comes
// with it share a commit.
func (q *queue) post(w *write) *write {
	w.posted, w.done = time.Now(), make(chan struct{})
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.closing.IsZero() {
		w.err = errClosed
		close(w.done)
		return w
	}
	q.writes = append(q.writes, w)
	if q.bytes.Add(int64(w.size + writeOverhead)); w.key != "" {
		q.byKey[w.key] = append(q.byKey[w.key], w)
	}
	return w
}

func (q *queue) wake() {
	select {
	case q.kick <- struct{}{}:
	default:
	}
}

// await returns a write's outcome, or room.ErrWaiting. Patience runs from the oldest waiting
// write, so of all who come while the store is stuck only the first few are kept waiting.
func (q *queue) await(w *write, patience time.Duration) error {
	if w.over() {
		return w.err
	}
	q.wake()
	late, _ := q.lateness()
	timer := time.NewTimer(patience - late)
	defer timer.Stop()
	select {
	case <-w.done:
		return w.err
	case <-timer.C:
	}
	if _, fault := q.lateness(); fault != nil {
		return fmt.Errorf("%w: %w", room.ErrWaiting, fault)
	}
	return room.ErrWaiting
}

// lateness returns how long the oldest write has waited, and why if the latest try failed.
func (q *queue) lateness() (time.Duration, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.writes) == 0 {
		return 0, nil
	}
	return time.Since(q.writes[0].posted), q.fault
}

// commit returns once work is committed, after every earlier write, or has failed and left nothing.
func (q *queue) commit(work func(batch) error) error {
	w := q.post(&write{work: work, refusable: true})
	q.wake()
	<-w.done
	return w.err
}

// exec commits one statement.
func (q *queue) exec(query string, args ...any) error { return q.commit(statement(query, args...)) }

func statement(query string, args ...any) func(batch) error {
	return func(b batch) error { return b.exec(query, args...) }
}

// waiting returns the values of the waiting writes with a key, oldest first. A reader takes them
// before it reads the file, or one that is committed in between would be missed.
func waiting[T any](q *queue, key string) []T {
	q.mu.Lock()
	defer q.mu.Unlock()
	var values []T
	for _, w := range q.byKey[key] {
		values = append(values, w.value.(T))
	}
	return values
}

// Full reports whether so many writes are waiting that no more may be added.
func (q *queue) Full() bool { return q.bytes.Load() >= q.backlog }

// drain commits until nothing waits, and reports whether the queue is closed.
func (q *queue) drain() (closed bool) {
	for most := mostAtOnce; ; {
		q.mu.Lock()
		writes, closed := q.writes[:min(len(q.writes), most)], !q.closing.IsZero()
		q.mu.Unlock()
		if len(writes) == 0 {
			return closed
		}
		sound, err := q.try(writes)
		switch most = mostAtOnce; {
		case err == nil:
			q.end(len(writes), nil)
			q.flusher.soon()
		case passes(err):
			time.Sleep(q.stall(err))
		case sound == 0 || len(writes) == 1:
			q.end(1, err)
		default:
			// One write's failure is not the others'. It is rare, and savepoints would cost every move.
			most = min(sound, len(writes)-1)
		}
	}
}

// try commits writes, or else returns how many of them had worked.
func (q *queue) try(writes []*write) (sound int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	err = q.writer.batch(func(b batch) error {
		for _, w := range writes {
			if err := w.work(b); err != nil {
				return err
			}
			sound++
		}
		return nil
	})
	return sound, fileFault(q.file, err)
}

// end takes the first n writes out.
func (q *queue) end(n int, err error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, w := range q.writes[:n] {
		q.settle(w, err)
	}
	clear(q.writes[:n])
	q.writes, q.fault = q.writes[n:], nil
}

func (q *queue) settle(w *write, err error) {
	if q.bytes.Add(-int64(w.size + writeOverhead)); w.key != "" {
		if q.byKey[w.key] = q.byKey[w.key][1:]; len(q.byKey[w.key]) == 0 {
			delete(q.byKey, w.key)
		}
	}
	if w.err = err; w.ended != nil {
		w.ended(err)
	}
	close(w.done)
}

// stall gives up the writes that will not wait out a fault, and returns how long to pause.
func (q *queue) stall(fault error) time.Duration {
	q.mu.Lock()
	defer q.mu.Unlock()
	waited := time.Since(q.writes[0].posted)
	hopeless := !errors.Is(fault, InUse) || waited >= lockPatience
	closing := !q.closing.IsZero()
	abandon := closing && (time.Since(q.closing) >= lockPatience ||
		hopeless && !slices.ContainsFunc(q.writes, func(w *write) bool { return !w.minor }))
	q.fault = fault
	q.writes = slices.DeleteFunc(q.writes, func(w *write) bool {
		if givenUp := abandon || w.refusable && hopeless; !givenUp {
			return false
		}
		if q.settle(w, fault); !w.minor && !w.refusable {
			q.lost++
		}
		return true
	})
	if len(q.writes) == 0 {
		return 0
	}
	if !errors.Is(fault, InUse) {
		return longestPause
	}
	return min(max(waited/10, time.Millisecond), longestPause) // most locks are brief
}

// Lost is how Close fails when it has given up on writes that were still waiting.
type Lost struct {
	Writes int
	Cause  error
}

func (l *Lost) Error() string { return fmt.Sprintf("%d writes were lost: %v", l.Writes, l.Cause) }

func (l *Lost) Unwrap() error { return l.Cause }

// stop commits all that waits, unless the store goes on failing.
func (q *queue) stop() error {
	q.mu.Lock()
	running := q.kick != nil && q.closing.IsZero()
	q.closing = time.Now()
	q.mu.Unlock()
	if !running {
		return nil
	}
	q.wake()
	if <-q.stopped; q.lost > 0 {
		return &Lost{q.lost, q.fault}
	}
	return nil
}
