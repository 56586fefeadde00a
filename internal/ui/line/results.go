package line

import (
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// extraKey answers the rematch offer with a wish for the coach, or to keep the unknown words.
const extraKey = "+"

// showScores prints the running score of the sitting, and any all-time places.
func (s *sitting) showScores() {
	members := s.lobby.Ranked()
	if s.match.Game == adivinhacao.Name {
		s.say("", s.t("terminal.ranking"))
	} else if len(members) > 0 {
		s.say("", s.t("terminal.scores"))
	}
	for _, member := range members {
		s.say(narrate.Standing(s.Texts, member.Place, member.Name, member.Score))
	}
	for _, member := range members {
		if all := member.AllTime; all != nil {
			s.say(narrate.AllTime(s.Texts, member.Name, all.Place, all.Points))
		}
	}
}

// unknownWords returns the answers of the last match that the owner may add to their categories.
func (s *sitting) unknownWords() []categorias.UnknownWord {
	if view, ok := s.match.View.(categorias.View); ok && s.lobby.You.Owner {
		return view.Unknown
	}
	return nil
}

// extra returns what extraKey does after the last match, and the sentence that offers it.
func (s *sitting) extra() (offer string, do func() error) {
	if s.match.Game == adivinhacao.Name {
		return s.t("coach.offer", "key", extraKey), func() error { s.coach(); return nil }
	}
	if unknown := s.unknownWords(); len(unknown) > 0 {
		return s.Texts.N("terminal.keepOffer", len(unknown), "key", extraKey), s.keep
	}
	return "", nil
}

func (s *sitting) offerRematch() (again bool, err error) {
	prompt := s.t("terminal.rematch")
	if s.match.Game == adivinhacao.Name {
		prompt = s.t("terminal.anotherRound")
	} else if s.piped() {
		return false, nil
	}
	offer, extra := s.extra()
	if extra != nil && !s.piped() {
		s.say(offer)
	}
	for {
		answer, err := s.ask(prompt)
		again, ok := yesOrNo(answer)
		if err != nil || ok {
			return again, err
		}
		if answer != extraKey || extra == nil {
			s.tell("terminal.yesOrNo")
		} else if err := extra(); err != nil {
			return false, err
		}
	}
}

// coach prints each guess of the people at this keyboard beside what was open, and its chance.
func (s *sitting) coach() {
	for _, seat := range s.lobby.You.Seats {
		s.say("", s.t("coach.title")+": "+s.match.Name(seat))
		for _, lesson := range s.match.View.(adivinhacao.View).Searches[seat].Lessons {
			s.tell("coach.line", "guess", lesson.Guess, "low", lesson.Low, "high", lesson.High,
				"chance", narrate.Chance(s.Texts, lesson.Best), "remark", narrate.Lesson(s.Texts, lesson).Text)
		}
	}
	s.tell("coach.method")
}

// keep asks about each unknown word in turn.
func (s *sitting) keep() error {
	for _, word := range s.unknownWords() {
		yes, err := s.confirm(s.t("terminal.keep", "word", word.Word, "category", word.Name))
		if yes {
			_, err = s.send(room.Command{Type: room.Keep, Category: word.Category, Word: word.Word})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
