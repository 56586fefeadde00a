package room

import (
	"errors"
	"time"

	"suavez/internal/table"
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
	h.loading.Lock()
	defer h.loading.Unlock()
	if r := h.inMemory(code); r != nil {
		return r, nil
	}
	saved, err := h.Store.ClaimRoom(code)
	if errors.Is(err, ErrNotStored) {
		return nil, ErrNotFound
	}
	if err != nil {
		h.report("claiming a room", err)
		return nil, err
	}
	r, err := h.restore(saved)
	if h.report("restoring a room", err); err != nil || terminal != (saved.Kind == Terminal) {
		h.report("releasing a room", h.Store.ReleaseRoom(code))
		return nil, ErrNotFound
	}
	return r, h.hold(r, func() {
		if r.table != nil && (r.kind != Terminal || r.table.Over()) {
			r.table.Resume(nil)
		}
	})
}

func (h *Hub) restore(saved Saved) (*Room, error) {
	stored, err := decodeRecord(saved)
	if err != nil {
		return nil, err
	}
	r := h.newRoom(saved.Kind, stored)
	r.code, r.hostDue = saved.Code, time.Now().Add(restartGrace)
	for _, m := range r.Members {
		r.left[m.Device] = time.Now()
	}
	if saved.Match == 0 {
		r.Seats = nil
		return r, nil
	}
	match, err := h.Store.Match(saved.Match)
	if err == nil {
		r.table, err = table.Restore(match, r.tableConfig(r.Seats, r.Number, r.catalog()))
	}
	if err != nil {
		// The group is worth keeping even if its match cannot be.
		h.report("restoring a match", err)
		r.table, r.Seats = nil, nil
	}
	return r, nil
}
