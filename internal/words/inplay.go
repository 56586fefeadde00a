package words

import (
	"sync"
	"time"
)

// readPatience is how long play waits for an edit to be read.
const readPatience = 250 * time.Millisecond

// longList is how many words take too long to index while a move waits.
const longList = 5000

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
	first := p.ready == nil
	p.mu.Unlock()
	if first {
		defer latest.index() // every room is waiting for this one, and has no older one to play with
	} else {
		latest.index()
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.reading)
	p.ready, p.reading = latest, nil
}

// index builds what an unlisted answer needs of each long list, which would else be built under a room's lock.
func (e *edition) index() {
	for _, list := range e.lists {
		if c := list.category; c != nil && len(list.Items) > longList {
			c.Index()
		}
	}
}
