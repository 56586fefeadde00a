package line

import (
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// daily plays what is left of the day's challenge, and prints its result.
func (s *session) daily() error {
	s.say("", s.DailyTitle())
	if result, err := s.DailyResult(); err == nil && !result.Done() {
		if err := s.playDaily(); err != nil {
			return err
		}
	}
	result, err := s.PlayedDaily()
	if err == nil && result.Done() {
		s.say("")
		s.say(narrate.Daily(s.Texts, result, "")...)
		s.say("")
		s.say(narrate.DailyChart(s.Texts, result.Chart)...)
		s.say("", s.t("daily.tomorrow"), s.t("daily.pastByFlag"))
	}
	return err
}

func (s *session) playDaily() error {
	seat, err := s.SitDaily()
	if err != nil {
		return err
	}
	defer seat.Close()
	here := &sitting{session: s, seat: seat}
	ok, err := here.send()
	for ok && (here.playing() || !here.lobby.CourseOver()) {
		if !here.playing() {
			ok, err = here.send(room.Command{Type: room.Start})
		} else if err = here.playOut(); err != nil {
			break
		}
	}
	return err
}
