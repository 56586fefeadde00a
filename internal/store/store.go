// Package store keeps players, matches, the ranking, rooms and added words in
// one SQLite file. It knows no rule of any game and no screen: events are
// bytes to it, and so are rooms, but for the ids of their players.
package store

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"suavez/internal/room"
)

const (
	databaseName = "suavez.db"
	inUseName    = "in-use.lock"
	upgradeName  = "upgrade.lock"
	maxReaders   = 4
)

// Store is one process's handle on the data. It is safe for concurrent use, and
// several processes may each hold one on the same folder.
type Store struct {
	dir    string  // empty in memory
	reader *sql.DB // nil in memory
	inUse  *flock.Flock
	holder *holder
	queue

	leasing sync.Mutex
	leases  map[string]*lease // by code, until the last write of each is over

	sweeping sync.Mutex
	sweeper  *time.Timer
	closed   bool
}

var _ room.Store = (*Store)(nil)

// Option changes how a store works, for a simulation.
type Option func(*Store)

// WithBacklog sets how many bytes of writes may wait.
func WithBacklog(bytes int64) Option { return func(s *Store) { s.backlog = bytes } }

// WithDisk has disk called before each commit, which waits for it and fails if it does.
func WithDisk(disk func() error) Option {
	return func(s *Store) { s.writer.disk = func() error { return explain(s.path(), disk()) } }
}

// Open opens the store in dir, creating or upgrading it if need be. It fails
// with an [*Error], and then has changed no file that was there.
func Open(dir string, options ...Option) (*Store, error) {
	s := &Store{dir: dir, holder: newHolder(dir), inUse: flock.New(filepath.Join(dir, inUseName))}
	if err := s.open(); err != nil {
		_ = s.Close()
		return nil, explain(s.path(), err)
	}
	return s.start(options...), nil
}

func (s *Store) open() (err error) {
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	defer keepOwner(s.dir)
	if err := s.inUse.RLock(); err != nil {
		return err
	}
	if err := makeCurrent(s.path()); err != nil {
		return err
	}
	pool, err := connect(s.path(), readWrite, 1)
	if err != nil {
		return err
	}
	if err := s.writer.open(pool); err != nil {
		return err
	}
	if s.reader, err = connect(s.path(), readOnly, maxReaders); err != nil {
		return err
	}
	s.flusher.db, err = connect(s.path(), readWrite, 1)
	return err
}

// InMemory returns an empty store that is forgotten on Close.
func InMemory() (*Store, error) {
	pool, err := connect("", inMemory, 1)
	if err != nil {
		return nil, err
	}
	if err := migrate(pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	s := &Store{holder: newHolder("")}
	if err := s.writer.open(pool); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s.start(), nil
}

func (s *Store) start(options ...Option) *Store {
	s.file, s.backlog, s.leases = s.path(), defaultBacklog, map[string]*lease{}
	for _, option := range options {
		option(s)
	}
	s.queue.start()
	s.sweepAfter(firstSweep)
	return s
}

// errInMemory is the health of a store that has no file.
var errInMemory = errors.New("nothing is being saved: the data folder could not be used at the start")

// Health returns why what is played now would not be saved promptly, or nil.
func (s *Store) Health() error {
	switch late, fault := s.lateness(); {
	case s.dir == "":
		return errInMemory
	case late >= room.Patience:
		return errors.Join(room.ErrWaiting, fault)
	}
	return nil
}

// Close stores the writes that are waiting and frees the files. It fails with a [*Lost] if the
// store goes on failing for a few seconds.
func (s *Store) Close() error {
	s.stopSweeping()
	errs := []error{s.stop()}
	s.flusher.stop()
	for _, db := range []*sql.DB{s.reader, s.flusher.db} {
		if db != nil {
			errs = append(errs, db.Close())
		}
	}
	// The writer goes last, so that it folds the write-ahead log into the file.
	errs = append(errs, s.writer.close(), s.holder.close())
	if s.inUse != nil {
		errs = append(errs, s.inUse.Close())
	}
	return errors.Join(errs...)
}

func (s *Store) path() string { return filepath.Join(s.dir, databaseName) }
