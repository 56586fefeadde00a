package appstore

import (
	"errors"
	"strings"
	"sync"
)

// Errors of a Disk.
var (
	// ErrStale means that another tab has written first.
	ErrStale = errors.New("the records have changed")
	// ErrRefused means that the browser keeps nothing for this page.
	ErrRefused = errors.New("storage is refused")
	ErrFull    = errors.New("storage is full")
)

// Records are JSON values by key. Among changes, an empty value removes its key.
type Records map[string]string

// Disk keeps records for all the tabs of a browser. Its revision counts the commits.
type Disk interface {
	// Read returns the record of a key or, if it is a prefix, all that begin so.
	Read(key string, prefix bool) (revision int64, found Records, err error)
	// Commit makes all the changes or none. It fails with ErrStale unless the disk is still at revision.
	Commit(revision int64, changes Records) error
}

// Memory is a Disk that lasts as long as the program. The zero value is empty.
type Memory struct {
	mu       sync.Mutex
	revision int64
	records  Records
}

// Read implements Disk.
func (m *Memory) Read(key string, prefix bool) (int64, Records, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	found := Records{}
	if prefix {
		found.apply(m.records, key)
	} else if value, ok := m.records[key]; ok {
		found[key] = value
	}
	return m.revision, found, nil
}

// Commit implements Disk.
func (m *Memory) Commit(revision int64, changes Records) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if revision != m.revision {
		return ErrStale
	}
	if m.revision++; m.records == nil {
		m.records = Records{}
	}
	m.records.apply(changes, "")
	return nil
}

// apply makes the changes whose keys have a prefix.
func (r Records) apply(changes Records, prefix string) {
	for key, value := range changes {
		if value == "" {
			delete(r, key)
		} else if strings.HasPrefix(key, prefix) {
			r[key] = value
		}
	}
}
