package appstore

import (
	"errors"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"suavez/internal/room"
)

const (
	// mostWaiting bounds the memory of the writes that wait, in bytes.
	mostWaiting = 64 << 20
	writeBytes  = 256
	retryAfter  = time.Second
)

// write is one change, all or nothing.
type write struct {
	work func(*tx) error
	size int
	// failed, if set, is told why the write can never be stored.
	failed func(error)

	posted time.Time
	done   chan struct{}
	err    atomic.Pointer[error]
}

func (w *write) fail(err error) {
	if w.err.Store(&err); w.failed != nil {
		w.failed(err)
	}
}

func (w *write) failure() error {
	if err := w.err.Load(); err != nil {
		return *err
	}
	return nil
}

// post queues a write. It is committed once someone awaits one, so that all of a move goes together.
func (s *Store) post(w *write) *write {
	s.mu.Lock()
	defer s.mu.Unlock()
	w.posted, w.done = time.Now(), make(chan struct{})
	s.queue, s.bytes = append(s.queue, w), s.bytes+writeBytes+w.size
	return w
}

func (s *Store) next() *write {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.applied < len(s.queue) {
		return s.queue[s.applied]
	}
	return nil
}

// Full implements room.Store.
func (s *Store) Full() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failing != nil && s.bytes > mostWaiting
}

// await fails with room.ErrWaiting unless a write is on the disk, or has failed, within patience.
func (s *Store) await(w *write, patience time.Duration) error {
	s.wake()
	if s.Health() == nil {
		late := time.NewTimer(patience - time.Since(w.posted))
		defer late.Stop()
		select {
		case <-w.done:
		case <-late.C:
		}
	}
	select {
	case <-w.done:
		if s.kept() {
			return nil
		}
	default:
	}
	return room.ErrWaiting
}

// kept reports whether a commit outlives the tab.
func (s *Store) kept() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.barred == nil
}

// edit makes a change that she asked for, or refuses it. One that the disk cannot take yet counts as
// made: she sees it, it is in a backup, and Health says that it waits.
func (s *Store) edit(size int, work func(*tx) error) error {
	w := s.post(&write{work: work, size: size})
	if err := s.read(func(*tx) error { return nil }); err != nil {
		w.fail(err)
	}
	_ = s.await(w, room.Patience)
	return w.failure()
}

func (s *Store) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.flushing && len(s.queue) > 0 {
		s.flushing = true
		go s.flush()
	}
}

func (s *Store) flush() {
	err := s.read(func(*tx) error { return s.commit() })
	if s.note(&s.failing, err); err != nil {
		time.AfterFunc(retryAfter, s.flush)
		return
	}
	s.mu.Lock()
	s.flushing = false
	s.mu.Unlock()
	s.wake()
}

func (s *Store) commit() error {
	if len(s.unsaved) > 0 {
		s.unsaved[formatKey] = strconv.Itoa(Format)
		if err := s.disk.Commit(s.revision, s.unsaved); errors.Is(err, ErrStale) {
			s.startOver(-1)
			return err
		} else if err != nil {
			return err
		}
		s.revision++
	}
	for key, value := range s.unsaved {
		s.cache(key, value)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range s.queue[:s.applied] {
		s.bytes -= writeBytes + w.size
		close(w.done)
	}
	s.queue, s.unsaved, s.applied = slices.Delete(s.queue, 0, s.applied), Records{}, 0
	return nil
}
