package words

import (
	"runtime/debug"
	"sync"
)

var sparing struct {
	sync.Mutex
	limit       int64
	jobs, usual int
}

// Sparingly has garbage collected more often until done is called, if a job is large.
// By default Go lets the heap grow to twice what is in use, which for the largest list is too much.
func Sparingly(isLarge bool) (done func()) {
	if !isLarge {
		return func() {}
	}
	sparing.Lock()
	defer sparing.Unlock()
	if sparing.jobs++; sparing.jobs == 1 {
		sparing.usual = debug.SetGCPercent(15)
		// Near this soft limit, freed memory also goes back to the system at once.
		sparing.limit = debug.SetMemoryLimit(-1)
		debug.SetMemoryLimit(min(sparing.limit, 200<<20))
	}
	return func() {
		sparing.Lock()
		defer sparing.Unlock()
		if sparing.jobs--; sparing.jobs == 0 {
			debug.SetGCPercent(sparing.usual)
			debug.SetMemoryLimit(sparing.limit)
		}
	}
}
