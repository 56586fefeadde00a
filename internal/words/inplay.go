package words

import (
	"sync"
	"time"
)

// readPatience is how long play waits for an edit to be read.
const readPatience = 250 * time.Millisecond

// inPlay is the edition that rooms use: the latest whose lists are read and indexed.
type inPlay struct {
	mu    sync.Mutex
	ready *edition
	// reading is closed when a newer one is ready. It is nil unless one is on its way.
	reading chan struct{}
	since   time.Time
}

func (l *Library) playable() *Catalog {
	revision, err := l.shelf.WordsRevision()
	p := &l.inPlay
	p.mu.Lock()
	ready := p.ready
	if ready != nil && (err != nil || ready.revision >= revision) {
		p.mu.Unlock()
		return ready.catalog
	}
	if p.reading == nil {
		p.reading, p.since = make(chan struct{}), time.Now()
		go l.prepare()
	}
	reading, patience := p.reading, time.After(readPatience-time.Since(p.since))
	p.mu.Unlock()
	if ready == nil {
		patience = nil // a restored match may need any list
	}
	select {
	case <-reading:
	case <-patience:
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ready.catalog
}

func (l *Library) prepare() {
	latest, _ := l.refresh()
	for _, list := range latest.lists {
		if list.category != nil && !list.category.BuiltIn {
			list.category.Len() // every lobby asks
		}
	}
	p := &l.inPlay
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.reading)
	p.ready, p.reading = latest, nil
}
