// Package appstore is the app's store: what package store keeps in SQLite, as JSON records that a
// browser keeps. All its players are the owner's. It knows no browser, only a Disk.
//
// A write is a function over the records. It runs in memory, where readers see it at once, and
// runs again if another tab commits before this one does.
package appstore

import (
	"encoding/json"
	"errors"
	"maps"
	"strconv"
	"sync"
)

// Format is the version of the records, and of a backup.
const Format = 1

// ErrNewer means that the records are a later release's. They are left alone.
var ErrNewer = errors.New("the records have a later format")

const (
	formatKey = "format"
	// mostCached bounds the records that are kept after they were read.
	mostCached = 256
)

// Store is safe for concurrent use.
type Store struct {
	// turn is held across I/O, and guards the fields down to mu.
	turn     chan struct{}
	disk     Disk
	revision int64
	// cached is as on the disk at that revision, and unsaved what the first applied writes make of it.
	cached, unsaved Records
	applied         int

	mu       sync.Mutex
	queue    []*write
	bytes    int
	flushing bool
	// failing is why the last commit failed, and barred why the store has gone over to memory for good.
	failing, barred error
	tell            func(trouble error)
	leases          map[string]*lease
}

// Open reads nothing yet. tell, unless nil, is told whenever Health changes, and must not call back.
func Open(disk Disk, tell func(trouble error)) *Store {
	s := &Store{turn: make(chan struct{}, 1), disk: disk, tell: tell, leases: map[string]*lease{}}
	s.startOver(0)
	return s
}

// Health returns why things are not being kept, or nil.
func (s *Store) Health() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble()
}

func (s *Store) trouble() error {
	if s.barred != nil {
		return s.barred
	}
	return s.failing
}

func (s *Store) note(trouble *error, why error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.trouble()
	if *trouble = why; s.tell != nil && !errors.Is(s.trouble(), before) {
		s.tell(s.trouble())
	}
}

func (s *Store) startOver(revision int64) {
	s.revision, s.cached, s.unsaved, s.applied = revision, Records{}, Records{}, 0
}

// read runs look on the records as they are now, with every write that was posted.
func (s *Store) read(look func(*tx) error) error {
	s.turn <- struct{}{}
	defer func() { <-s.turn }()
	for {
		err := s.catchUp()
		if err == nil {
			_, err = s.run(look)
		}
		if !errors.Is(err, ErrStale) {
			return err
		}
	}
}

// catchUp takes in what other tabs have committed, and then this one's writes.
func (s *Store) catchUp() error {
	revision, found, err := s.disk.Read(formatKey, false)
	if format, _ := strconv.Atoi(found[formatKey]); format > Format {
		err = ErrNewer
	}
	switch {
	case errors.Is(err, ErrRefused) || errors.Is(err, ErrNewer):
		s.disk = &Memory{}
		s.startOver(0)
		s.note(&s.barred, err)
	case err != nil: // what is cached may be enough
	case revision != s.revision:
		s.startOver(revision)
	}
	for w := s.next(); w != nil; w = s.next() {
		if w.failure() == nil {
			changes, err := s.run(w.work)
			if _, unread := errors.AsType[diskError](err); unread {
				return err
			} else if err != nil {
				w.fail(err)
			} else {
				maps.Copy(s.unsaved, changes)
			}
		}
		s.applied++
	}
	return nil
}

func (s *Store) run(work func(*tx) error) (Records, error) {
	t := &tx{store: s, changes: Records{}}
	if err := work(t); t.err == nil {
		t.err = err
	}
	return t.changes, t.err
}

// diskError is a failure to read, which says nothing of the write that met it.
type diskError struct{ error }

func (e diskError) Unwrap() error { return e.error }

// tx is one reading or writing of the records. Its first error overrules what its work returns.
type tx struct {
	store   *Store
	changes Records
	err     error
}

func (t *tx) fetch(key string, prefix bool) Records {
	if t.err != nil {
		return Records{}
	}
	revision, found, err := t.store.disk.Read(key, prefix)
	if err == nil && revision != t.store.revision {
		err = ErrStale
	}
	if err != nil {
		t.err = diskError{err}
		return Records{}
	}
	return found
}

// raw returns a record, or "".
func (t *tx) raw(key string) string {
	s := t.store
	for _, records := range []Records{t.changes, s.unsaved, s.cached} {
		if value, ok := records[key]; ok {
			return value
		}
	}
	value := t.fetch(key, false)[key]
	if t.err == nil {
		s.cache(key, value)
	}
	return value
}

func (s *Store) cache(key, value string) {
	if len(s.cached) >= mostCached {
		clear(s.cached)
	}
	if delete(s.cached, key); len(value) < 64<<10 {
		s.cached[key] = value
	}
}

// get decodes a record, and reports whether there is one.
func (t *tx) get(key string, into any) bool { return t.decode(key, t.raw(key), into) }

func (t *tx) decode(key, value string, into any) bool {
	if value == "" {
		return false
	}
	err := json.Unmarshal([]byte(value), into)
	if err != nil && t.err == nil {
		t.err = errors.New("the record " + key + " is damaged: " + err.Error())
	}
	return err == nil
}

// all returns the records whose keys have a prefix.
func (t *tx) all(prefix string) Records {
	found := t.fetch(prefix, true)
	found.apply(t.store.unsaved, prefix)
	found.apply(t.changes, prefix)
	return found
}

func (t *tx) put(key string, value any) {
	data, err := json.Marshal(value)
	if t.changes[key] = string(data); t.err == nil {
		t.err = err
	}
}

func (t *tx) remove(key string) { t.changes[key] = "" }

func (t *tx) removeAll(prefix string) {
	for key := range t.all(prefix) {
		t.remove(key)
	}
}

// draw returns the next number of a counter. Rooms remember ids, so none is used twice.
func (t *tx) draw(counter string) (id int64) {
	t.get(counter, &id)
	t.put(counter, id+1)
	return id + 1
}
