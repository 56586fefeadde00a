package line

import (
	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/ui/narrate"
)

func init() {
	scenes[adivinhacao.Name] = func(plain *plainScene) scene { return &adivinhacaoScene{plain, game.Nobody} }
}

type adivinhacaoScene struct {
	*plainScene
	introduced game.Seat
}

func (s *adivinhacaoScene) view() adivinhacao.View {
	return s.match.View.(adivinhacao.View).With(s.match.Secrets())
}

// show leaves out the guesses of others in a room, where all guess at once. In a crowd it also leaves
// out how they end while this keyboard is guessing, which would push its own clues off the screen.
func (s *adivinhacaoScene) show(event game.Event, lines []game.Line) {
	e := event.(adivinhacao.Event)
	switch {
	case e.Seat == game.Nobody:
	case s.holds(e.Seat):
		s.narrate(lines)
	case !s.view().Together:
		if s.introduce(e.Seat); e.Guess != 0 {
			s.tell("terminal.guessed", "name", s.match.Name(e.Seat), "guess", e.Guess)
		}
		s.narrate(lines)
	case e.Kind != adivinhacao.Missed && !s.drowned():
		for _, line := range lines {
			s.say(s.match.Name(e.Seat) + ": " + s.text(line.Text, e.Seat))
		}
	}
}

func (s *adivinhacaoScene) drowned() bool {
	_, mine := s.myWait()
	return mine && len(s.match.Players) > game.MaxSeats
}

func (s *adivinhacaoScene) announce() {
	if wait, mine := s.myWait(); mine {
		s.introduce(wait.Seat)
	}
}

func (s *adivinhacaoScene) introduce(seat game.Seat) {
	if seat == s.introduced {
		return
	}
	s.introduced = seat
	name, search := s.match.Name(seat), s.view().Searches[seat]
	if s.say(""); name != "" {
		s.tell("terminal.guesser", "name", name)
	}
	if !s.holds(seat) {
		return
	}
	s.say(s.t("adivinhacao.title"), narrate.Text(s.Texts, s.view().Span.Goal()), s.Texts.N("adivinhacao.tries", s.view().Tries-len(search.Guesses)))
	if name != "" {
		s.tell("adivinhacao.hello", "name", name)
	}
	if len(search.Guesses) > 0 {
		s.tell("terminal.range", "low", search.Low, "high", search.High)
	}
}

func (s *adivinhacaoScene) extra() (offer, label string, do func() error) {
	return s.t("coach.offer", "key", extraKey), "", s.coach
}

// coach prints each guess of the people at this keyboard beside what was open, and its chance.
func (s *adivinhacaoScene) coach() error {
	for _, seat := range s.lobby.You.Seats {
		s.say("", s.t("coach.title")+": "+s.match.Name(seat))
		for _, lesson := range s.view().Searches[seat].Lessons {
			s.tell("coach.line", "guess", lesson.Guess, "low", lesson.Low, "high", lesson.High,
				"chance", s.text(lesson.Best.Text(), seat), "remark", s.text(lesson.Remark().Text, seat))
		}
	}
	s.tell("coach.method")
	return nil
}
