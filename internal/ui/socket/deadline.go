package socket

import (
	"sync/atomic"
	"time"
)

// lastMoment is the end of Patience, which is timed apart. When a laptop wakes, every timer is due
// at once, and what a client did in time has yet to be noticed.
const lastMoment = time.Second

// deadline calls a function if Patience passes between a start and its stop.
type deadline struct {
	timer *time.Timer
	// due is nil while it is stopped.
	due atomic.Pointer[time.Time]
}

func newDeadline(missed func()) *deadline {
	d := &deadline{}
	d.timer = time.AfterFunc(Patience, func() {
		time.AfterFunc(lastMoment, func() {
			if due := d.due.Load(); due != nil && time.Until(*due) <= 0 {
				missed()
			}
		})
	})
	d.timer.Stop()
	return d
}

func (d *deadline) start() *deadline {
	d.due.Store(new(time.Now().Add(Patience)))
	d.timer.Reset(Patience - lastMoment)
	return d
}

func (d *deadline) stop() {
	d.timer.Stop()
	d.due.Store(nil)
}
