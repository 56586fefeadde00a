package room

import "time"

const (
	// hostGrace lets a host reload her page without losing the room.
	hostGrace = 5 * time.Second
	// restartGrace lets her reconnect after the server has been down.
	restartGrace = 20 * time.Second
	// emptyLife is how long a room with nobody in it, and no clock running, stays in memory.
	// It stays stored.
	emptyLife = time.Minute
	// idleLife is how long a room lasts with screens open and nobody using them.
	idleLife = 12 * time.Hour

	// pulse is the longest that a room sleeps while a clock runs, so that it notices a lapse.
	pulse = time.Second
	// lateness is how late a room may wake before it takes it that the process was stopped.
	lateness = 750 * time.Millisecond
)

// due returns when the next clock runs out, or zero.
func (r *Room) due() time.Time {
	due := earliest(earliest(r.hostDue, r.intermissionEnd), earliest(r.reactionsDue, r.tickDue))
	if r.table == nil {
		return due
	}
	return earliest(due, r.table.Due())
}

// reached reports whether a time is set, and has come.
func (r *Room) reached(at time.Time) bool { return !at.IsZero() && !r.awake.Before(at) }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// arm sets the room's one timer for the next thing that is due.
func (r *Room) arm() {
	r.alarm = time.Time{}
	if due := r.due(); !due.IsZero() {
		r.alarm = r.awake.Add(min(max(due.Sub(r.awake), 0), pulse))
	}
	next := earliest(r.alarm, r.expiry())
	if r.held {
		next = r.awake.Add(recheck)
	} else if r.behind() || r.untold() {
		next = earliest(r.alarm, r.awake.Add(recheck))
	}
	// Not Reset: in WebAssembly, Go 1.26 can sleep past a timer that was reset to an earlier time.
	if r.timer != nil {
		r.timer.Stop()
	}
	r.timer = time.AfterFunc(time.Until(next), func() { _ = r.do(r.wake) })
}

// longPast reports whether a moment at which the room should have acted has gone by unnoticed: the
// process was frozen, or the computer slept. On some systems only the wall clock counts sleep.
func longPast(at time.Time) bool {
	return !at.IsZero() && max(time.Since(at), time.Since(at.Round(0))) > lateness
}

// keepTime comes before all else that a room does. Time in which nobody could play, because the
// process was stopped or the store was full, is held against nobody.
func (r *Room) keepTime() {
	r.awake = time.Now()
	wasHeld := r.held
	if r.held = r.hub.Store.Full(); r.held || !wasHeld && !longPast(r.alarm) {
		return
	}
	r.forgiveAbsences()
	if r.table != nil {
		r.table.Afresh()
	}
}

// forgiveAbsences gives whoever is away the time to reconnect.
func (r *Room) forgiveAbsences() {
	now := time.Now()
	if r.lastUse = now; !r.hostDue.IsZero() {
		r.hostDue = now.Add(restartGrace)
	}
	if !r.intermissionEnd.IsZero() {
		r.intermissionEnd = now.Add(intermission)
	}
	for device := range r.left {
		r.left[device] = now
	}
}

func (r *Room) expiry() time.Time {
	if len(r.conns) == 0 && (r.table == nil || r.table.Due().IsZero()) {
		return r.lastUse.Add(emptyLife)
	}
	return r.lastUse.Add(idleLife)
}

func (r *Room) wake() error {
	if r.catchUp(); r.reached(r.tickDue) {
		r.tick()
	}
	if r.held {
		return nil
	}
	if r.untold() && r.tellOrganiser() == nil {
		r.store()
	}
	if r.table != nil {
		r.table.Advance()
	}
	if r.reached(r.reactionsDue) {
		r.showReactions()
	}
	if r.reached(r.intermissionEnd) {
		r.endIntermission()
	}
	if r.reached(r.hostDue) {
		r.hostDue = time.Time{}
		if r.replaceHost() {
			r.changed()
		}
	}
	switch {
	case r.awake.Before(r.expiry()) || r.behind() || r.untold(): // only memory has it whole
	case len(r.conns) == 0 || r.kind == Terminal || r.kind == Solo:
		r.shelve()
	default:
		r.discard(ErrExpired)
	}
	return nil
}

// attend stops the clock of a local match that everyone has left, and starts the turn afresh when
// somebody is back.
func (r *Room) attend() {
	if r.kind == Public || r.kind == Terminal || r.table == nil {
		return
	}
	switch here := r.present(r.Creator); {
	case !here && !r.table.Due().IsZero():
		r.deserted = true
		r.table.Pause()
	case here && r.deserted:
		r.deserted = false
		r.table.Resume(nil)
	}
}
