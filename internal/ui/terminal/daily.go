package terminal

import (
	"suavez/internal/daily"
	"suavez/internal/room"
)

// Today returns how the owner's challenge of the day stands.
func (d *Desk) Today() (daily.Result, error) { return d.Challenge.Today(room.AtTerminal) }

// Latest returns how the owner's last challenge stands, even if midnight has passed.
func (d *Desk) Latest() (daily.Result, error) { return d.Challenge.Latest(room.AtTerminal) }

// SitDaily returns the seat of today's challenge. room.Start plays its next half, unless one is
// being played.
func (d *Desk) SitDaily() (room.Seat, error) {
	opened, err := d.Challenge.Enter(d.Hub, room.AtTerminal, d.lang())
	if err != nil {
		return nil, err
	}
	return opened.Sit(room.AtTerminal)
}
