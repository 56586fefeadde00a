package terminal

import (
	"suavez/internal/daily"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// DailyTitle names the challenge that is played.
func (s *Station) DailyTitle() string {
	if s.DailyDay == "" {
		return s.Texts.T("daily.title")
	}
	return s.Texts.T("daily.titleOn", "date", narrate.DailyDate(s.Texts, s.DailyDay))
}

// DailyResult returns how the owner's challenge stands: that of DailyDay, or else today's.
func (s *Station) DailyResult() (daily.Result, error) {
	return s.Challenge.On(room.AtTerminal, s.DailyDay)
}

// PlayedDaily is DailyResult after playing, when midnight may have passed.
func (s *Station) PlayedDaily() (daily.Result, error) {
	if s.DailyDay != "" {
		return s.DailyResult()
	}
	return s.Challenge.Latest(room.AtTerminal)
}

// SitDaily returns the seat of the challenge. room.Start plays its next half, unless one is
// being played.
func (s *Station) SitDaily() (room.Seat, error) {
	opened, err := s.Challenge.EnterOn(s.Hub, room.AtTerminal, s.lang(), s.DailyDay)
	if err != nil {
		return nil, err
	}
	return opened.Sit(room.AtTerminal)
}
