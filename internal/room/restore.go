package room

import (
	"errors"
	"slices"
	"time"

	"suavez/internal/table"
	"suavez/internal/words"
)

// hostedKey is the preference that holds the code of the latest room that the terminal opened for phones.
const hostedKey = "terminal/room"

// Interrupted is a match at the terminal that was cut off, or a room for phones that it never left.
type Interrupted struct {
	Code    string
	Game    string
	Players []string
	Public  bool
}

// Interrupted returns the latest match that can be continued, if there is one.
func (h *Hub) Interrupted() (Interrupted, bool) {
	saved, err := h.Store.InterruptedRoom()
	if hosted, ok := h.hosted(); ok && (err != nil || hosted.Match > saved.Match) {
		saved, err = hosted, nil
	}
	if err != nil {
		return Interrupted{}, false
	}
	stored, err := decodeRecord(saved)
	found := Interrupted{Code: saved.Code, Game: stored.Game, Public: saved.Kind == Public}
	for _, m := range stored.Seats {
		if m.Name != "" && !found.Public {
			found.Players = append(found.Players, m.Name)
		}
	}
	return found, err == nil
}

// hosted returns the room that the terminal opened, while it has a player there, or runs it for others.
// Its group and its score are worth going back to even between matches.
func (h *Hub) hosted() (Saved, bool) {
	code, _ := h.Store.Preference(hostedKey) // with none, no room is found
	saved, err := h.Store.FreeRoom(string(code))
	if err != nil {
		return saved, false
	}
	stored, err := decodeRecord(saved)
	runs := stored.Host == AtTerminal.Device || stored.Chair == AtTerminal.Device
	return saved, err == nil && slices.ContainsFunc(stored.Members, func(m *member) bool {
		return m.person() && (runs || m.Device == AtTerminal.Device)
	})
}

// Continue returns the room of an interrupted match, paused unless it is public. brisk is as in Spec.
func (h *Hub) Continue(match Interrupted, brisk bool) (*Room, error) {
	if match.Public {
		return h.Find(match.Code)
	}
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
	if r.lease = lease; r.Charter != nil {
		if err := r.recall(); err != nil {
			lease.Release()
			_ = lease.Await(Patience)
			return nil, err
		}
	}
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
