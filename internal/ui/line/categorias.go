package line

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

func init() {
	scenes[categorias.Name] = func(plain *plainScene) scene { return &categoriasScene{plainScene: plain} }
}

type categoriasScene struct {
	*plainScene
	// category is the latest that was told.
	category string
	// toldOfChallenges keeps the hint to once a match.
	toldOfChallenges bool
}

func (s *categoriasScene) view() categorias.View { return s.match.View.(categorias.View) }

func (s *categoriasScene) show(event game.Event, lines []game.Line) {
	if e := event.(categorias.Event); e.Kind == categorias.Drawn {
		s.category = e.Name
	}
	s.narrate(lines)
}

func (s *categoriasScene) announce() {
	view := s.view()
	if s.category != view.Category {
		s.catchUp(view)
	}
	wait, fresh := s.fresh()
	if !fresh || wait.Kind != categorias.AskAnswer {
		return
	}
	if view.CanRedraw && s.holds(wait.Seat) {
		s.tell("terminal.redrawHint", "word", s.t("terminal.redraw"), "action", s.t("categorias.redraw"))
	}
	if view.Challenge != nil && s.holds(wait.Seat) && !s.toldOfChallenges {
		s.toldOfChallenges = true
		s.tell("categorias.challengeHint", "word", s.t("categorias.challengeWord"))
	}
	s.say("", s.t(narrate.TurnKey(s.match.Players[wait.Seat]), "name", s.match.Name(wait.Seat)))
}

// catchUp is for one who comes in mid-match.
func (s *categoriasScene) catchUp(view categorias.View) {
	s.category = view.Category
	s.say("", s.t("categorias.drawn", "category", view.Category))
	var said []string
	for _, word := range view.Said {
		said = append(said, word.Word)
	}
	if len(said) > 0 {
		s.tell("terminal.said", "words", strings.Join(said, ", "))
	}
}

func (s *categoriasScene) prompt(wait table.Wait) string {
	switch wait.Kind {
	case categorias.AskAppeal:
		return s.t("terminal.appeal", "action", s.t("categorias.appeal"))
	case categorias.AskVote:
		return s.t("terminal.vote", "name", s.match.Name(wait.Seat), "word", s.view().Appeal.Word)
	}
	return s.t("terminal.answer", "category", s.view().Category)
}

func (s *categoriasScene) move(wait table.Wait, answer string) (game.Move, bool) {
	is := func(key string) bool { return words.Fold(answer) == words.Fold(s.t(key)) }
	if answer == "" {
		return game.Move{}, false
	}
	if wait.Kind == categorias.AskAnswer {
		// The short form may be a word of someone's category, so it counts only while it is offered.
		if is("categorias.redraw") || is("terminal.redraw") && s.view().CanRedraw {
			return wait.Answer(categorias.Redraw, ""), true
		}
		if is("categorias.challengeWord") && s.view().Challenge != nil {
			return wait.Answer(categorias.Challenge, ""), true
		}
		if is("categorias.challengeWord") && s.toldOfChallenges {
			s.tell("categorias.noChallenge")
			return game.Move{}, false
		}
		return wait.Answer(categorias.Answer, answer), true
	}
	yes, ok := yesOrNo(answer)
	switch {
	case yes || wait.Kind == categorias.AskAppeal && is("categorias.appeal"):
		return wait.Answer(categorias.Yes, ""), true
	case ok:
		return wait.Answer(categorias.No, ""), true
	}
	s.tell("terminal.yesOrNo")
	return game.Move{}, false
}

// extra offers the owner to add the answers that their categories lacked.
func (s *categoriasScene) extra() (offer, label string, do func() error) {
	if unknown := len(s.view().Unknown); unknown > 0 && s.lobby.You.Owner {
		return s.Texts.N("terminal.keepOffer", unknown, "key", extraKey), s.t("terminal.keepWords"), s.keep
	}
	return "", "", nil
}

func (s *categoriasScene) keep() error {
	for _, word := range s.view().Unknown {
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
