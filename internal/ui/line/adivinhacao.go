package line

import (
	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/table"
)

type adivinhacaoScene struct {
	*sitting
	introduced game.Seat
}

func (s *adivinhacaoScene) view() adivinhacao.View { return s.match.View.(adivinhacao.View) }

// show leaves out the guesses of others in a room, where all guess at once.
func (s *adivinhacaoScene) show(event game.Event) {
	e := event.(adivinhacao.Event)
	switch {
	case e.Seat == game.Nobody:
	case s.holds(e.Seat):
		s.narrate(e)
	case !s.view().Together:
		if s.introduce(e.Seat); e.Guess != 0 {
			s.tell("terminal.guessed", "name", s.match.Name(e.Seat), "guess", e.Guess)
		}
		s.narrate(e)
	case e.Kind != adivinhacao.Missed:
		for _, line := range s.narrator.Tell(e) {
			s.say(s.match.Name(e.Seat) + ": " + line.Text)
		}
	}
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
	s.say(s.t("adivinhacao.title"), s.t("adivinhacao.goal"), s.Texts.N("adivinhacao.tries", s.view().Tries-len(search.Guesses)))
	if name != "" {
		s.tell("adivinhacao.hello", "name", name)
	}
	if len(search.Guesses) > 0 {
		s.tell("terminal.range", "low", search.Low, "high", search.High)
	}
}

func (s *adivinhacaoScene) prompt(table.Wait) string { return s.t("adivinhacao.guess") }

func (s *adivinhacaoScene) move(wait table.Wait, answer string) (game.Move, bool) {
	return wait.Answer(adivinhacao.Guess, answer), true
}
