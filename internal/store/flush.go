package store

import (
	"database/sql"
	"sync/atomic"
	"time"
)

// flushDelay is how long a commit may wait in the system's cache, where a power cut can lose it.
const flushDelay = 2 * time.Second

// flusher puts commits on the disk from a connection of its own, so that moves seldom wait for the
// disk: only the one that starts the log afresh does, for its header.
type flusher struct {
	db    *sql.DB // nil in memory
	timer atomic.Pointer[time.Timer]
	due   atomic.Bool
}

// soon asks for a flush, unless one is on its way.
func (f *flusher) soon() {
	if f.db != nil && f.due.CompareAndSwap(false, true) {
		f.timer.Store(time.AfterFunc(flushDelay, f.flush))
	}
}

// flush makes several passes, each shorter, as the log starts afresh only if no move came during
// the last. If they fail, SQLite's own checkpoint still bounds the log.
func (f *flusher) flush() {
	f.due.Store(false)
	for range 3 {
		_, _ = f.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	}
}

func (f *flusher) stop() {
	if timer := f.timer.Load(); timer != nil {
		timer.Stop()
	}
}
