package line

import (
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

// keepKey answers the rematch offer with a wish to keep the words that were refused.
const keepKey = "+"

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

func (s *sitting) offerRematch() (again bool, err error) {
	if s.match.Game == adivinhacao.Name {
		return s.confirm(s.t("terminal.anotherRound"))
	}
	if s.piped() {
		return false, nil
	}
	unknown := s.unknownWords()
	if len(unknown) > 0 {
		s.say(s.Texts.N("terminal.keepOffer", len(unknown), "key", keepKey))
	}
	for {
		answer, err := s.ask(s.t("terminal.rematch"))
		again, ok := yesOrNo(answer)
		switch {
		case err != nil || ok:
			return again, err
		case words.Fold(answer) != keepKey || len(unknown) == 0:
			s.tell("terminal.yesOrNo")
		default:
			if err := s.keep(); err != nil {
				return false, err
			}
			unknown = nil
		}
	}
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
