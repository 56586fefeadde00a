package web

import (
	"net/http"

	"suavez/internal/daily"
	"suavez/internal/ui/narrate"
)

// Day is a visitor's challenge today. It holds nothing of any answer.
type Day struct {
	daily.Result
	// Share is the result as lines to copy, once both halves are played.
	Share []string `json:"share,omitempty"`
	// Room is where she plays it. Only entering tells it.
	Room string `json:"room,omitempty"`
}

func (s *Server) day(v *visit) (Day, error) {
	read := s.Challenge.Today
	if v.r.URL.Query().Has("latest") {
		read = s.Challenge.Latest
	}
	result, err := read(v.Visitor)
	day := Day{Result: result}
	if result.Done() {
		day.Share = narrate.Daily(v.texts, result)
	}
	return day, err
}

func (s *Server) describeDay(v *visit) error {
	day, err := s.day(v)
	if err != nil {
		return err
	}
	return v.json(http.StatusOK, day)
}

func (s *Server) enterDay(v *visit) error {
	if err := s.allowNewRoom(v); err != nil {
		return err
	}
	entered, barred := s.Challenge.Enter(s.Hub, v.Visitor, string(v.texts.Lang))
	day, err := s.day(v)
	switch {
	case err != nil:
		return err
	case barred == nil:
		day.Room = entered.Code()
	case !day.Done(): // a finished day needs no room, which a terminal may be holding
		return barred
	}
	return v.json(http.StatusOK, day)
}
