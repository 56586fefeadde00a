package room

import (
	"errors"
	"time"

	"suavez/internal/table"
	"suavez/internal/words"
)

// Interrupted is a match at the terminal that was cut off.
type Interrupted struct {
	Code    string
	Game    string
	Players []string
}

// Interrupted returns the latest match that can be continued, if there is one.
func (h *Hub) Interrupted() (Interrupted, bool) {
	saved, err := h.Store.InterruptedRoom()
	if err != nil {
		return Interrupted{}, false
	}
	stored, err := decodeRecord(saved)
	found := Interrupted{Code: saved.Code, Game: stored.Game}
	for _, m := range stored.Seats {
		if m.Name != "" {
			found.Players = append(found.Players, m.Name)
		}
	}
	return found, err == nil
}

// Continue returns the room of an interrupted match, paused. brisk is as in Spec.
func (h *Hub) Continue(match Interrupted, brisk bool) (*Room, error) {
	r, err := h.load(match.Code, true)
	if err != nil {
		return nil, err
	}
	return r, r.do(func() error {
		if r.brisk = brisk; r.table != nil {
			r.table.Brisk = brisk
		}
		return nil
	})
}

// load brings a stored room into memory. A terminal's room is found by Continue alone.
func (h *Hub) load(code string, terminal bool) (*Room, error) {
	defer h.lockCode(code)()
	return h.claim(code, terminal)
}

func (h *Hub) claim(code string, terminal bool) (*Room, error) {
	if r := h.inMemory(code); r != nil {
		return r, nil
	}
	if h.Store.Full() {
		return nil, ErrStoreFull
	}
	saved, lease, err := h.Store.ClaimRoom(code)
	if errors.Is(err, ErrNotStored) {
		return nil, ErrNotFound
	}
	if err != nil {
		h.report("claiming a room", err)
		return nil, err
	}
	stored, err := decodeRecord(saved)
	if h.report("restoring a room", err); err != nil || terminal != (saved.Kind == Terminal) {
		lease.Release()
		_ = lease.Await(Patience)
		return nil, ErrNotFound
	}
	r := h.newRoom(code, saved.Kind, stored)
	r.lease = lease
	return r, h.hold(r, func() { r.restore(saved.Match) })
}

// restore puts a stored room's match back on the table, with the interrupted turn afresh.
func (r *Room) restore(id table.MatchID) {
	r.hostDue = time.Now().Add(restartGrace)
	for _, m := range r.Members {
		if r.left[m.Device] = time.Now(); m.Avatar == 0 {
			r.giveAvatar(m)
		}
	}
	r.checkNames()
	if id != 0 {
		match, err := r.hub.Store.Match(id)
		if err == nil {
			r.table, err = table.Restore(match, r.tableConfig(match.Setup, r.Seats, r.Number, r.restoredWords()))
		}
		// The group is worth keeping even if its match cannot be.
		r.hub.report("restoring a match", err)
	}
	switch r.veil(); {
	case r.table == nil:
		r.Seats = nil
	case r.kind == Public || r.kind == Solo || r.table.Over():
		r.table.Resume(nil)
		r.attend()
	case r.kind == Private:
		r.deserted = true
	}
}

// restoredWords returns those of a course's stage, or else the room's.
func (r *Room) restoredWords() *words.Catalog {
	if course, ok := r.course(); ok {
		if stage, err := course.Next(r.run()); err == nil && stage.Progress == r.Enrolment.Progress {
			return stage.Words
		}
	}
	return r.catalog()
}
