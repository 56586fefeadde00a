package room

import (
	"errors"
	"slices"

	"suavez/internal/game"
)

// ErrHandedOn closes the screens of a device that no longer holds a run.
var ErrHandedOn = game.Refuse("handed_on")

// Nobody is a device that no visitor has.
const Nobody = "-"

// Hand gives the room of a run, if it has one, to a device, and takes it from any other. A match
// under way goes on from where it is. One that is over is put away, so the next device does not see it.
// Handing it to Nobody does not wait for the store: it is committed with the caller's next write.
func (h *Hub) Hand(course, tag, device string) error {
	r, err := h.load(RunCode(course, tag), false)
	if err == nil {
		err = r.do(func() error { return r.hand(device) })
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

func (r *Room) hand(device string) error {
	if r.Creator == device {
		return nil
	}
	if r.held {
		return ErrStoreFull
	}
	for _, conn := range slices.Clone(r.conns) {
		r.dismiss(conn, ErrHandedOn)
	}
	if r.Creator, r.Host = device, device; r.phase() == Finished {
		r.bank()
	}
	for place := range r.Seats {
		r.Seats[place].Device = device
	}
	if r.attend(); device == Nobody {
		r.save()
	} else {
		r.changed()
	}
	return nil
}
