package app

import (
	"sync"

	"suavez/internal/words"
)

// indexer readies lists while she is in the lobby, or typing. A phone takes seconds over a large
// pack, which would else fall on her first misspelt answer.
type indexer struct {
	mu      sync.Mutex
	waiting []*words.Category
	running bool
}

// expect puts some lists in the place of those that wait.
func (x *indexer) expect(lists []*words.Category) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.waiting = lists; !x.running {
		x.running = true
		go func() {
			for list := x.next(); list != nil; list = x.next() {
				list.Index()
			}
		}()
	}
}

func (x *indexer) next() (list *words.Category) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.running = len(x.waiting) > 0; x.running {
		list, x.waiting = x.waiting[0], x.waiting[1:]
	}
	return list
}
