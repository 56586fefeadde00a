package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

const holdersName = "running"

// holder is this process as the others see it: a locked file, which the system frees when the
// process dies, however it dies.
type holder struct {
	name string
	dir  string // empty in memory, where there are no others

	mu   sync.Mutex
	lock *flock.Flock
}

func newHolder(dataDir string) *holder {
	h := &holder{name: rand.Text()}
	if dataDir != "" {
		h.dir = filepath.Join(dataDir, holdersName)
	}
	return h
}

// announce takes the lock. It must come before the name is written anywhere.
func (h *holder) announce() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.dir == "" || h.lock != nil {
		return nil
	}
	if err := os.MkdirAll(h.dir, 0o700); err != nil {
		return err
	}
	defer keepOwner(filepath.Dir(h.dir))
	lock := flock.New(filepath.Join(h.dir, h.name))
	if err := lock.Lock(); err != nil {
		return err
	}
	h.lock = lock
	return nil
}

// alive reports whether the process of that name still runs. In doubt, it does.
func (h *holder) alive(name string) bool {
	if name == "" || name == h.name {
		return name != ""
	}
	// A shared lock, so that two who ask at once do not take each other for the holder.
	probe := flock.New(filepath.Join(h.dir, filepath.Base(name)), flock.SetFlag(os.O_RDONLY))
	defer probe.Close()
	free, err := probe.TryRLock()
	return !free && !errors.Is(err, fs.ErrNotExist)
}

func (h *holder) close() error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.lock == nil {
		return nil
	}
	err := h.lock.Close()
	_ = os.Remove(h.lock.Path()) // if another process is looking at it, a sweep removes it later
	h.lock = nil
	return err
}
