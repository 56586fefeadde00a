package terminal

import (
	"suavez/internal/daily"
	"suavez/internal/room"
)

// Today returns how the owner's challenge of the day stands.
func (s *Station) Today() (daily.Result, error) { return s.Challenge.Today(room.AtTerminal) }

// Latest returns how the owner's last challenge stands, even if midnight has passed.
func (s *Station) Latest() (daily.Result, error) { return s.Challenge.Latest(room.AtTerminal) }

// SitDaily returns the seat of today's challenge. room.Start plays its next half, unless one is
// being played.
func (s *Station) SitDaily() (room.Seat, error) {
	opened, err := s.Challenge.Enter(s.Hub, room.AtTerminal, s.lang())
	if err != nil {
		return nil, err
	}
	return opened.Sit(room.AtTerminal)
}
