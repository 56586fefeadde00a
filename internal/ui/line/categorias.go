package line

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/table"
	"suavez/internal/words"
)

type categoriasScene struct {
	*sitting
	turns
}

func (s *categoriasScene) view() categorias.View { return s.match.View.(categorias.View) }

func (s *categoriasScene) show(event game.Event) { s.narrate(event) }

func (s *categoriasScene) announce() {
	view := s.view()
	if s.narrator.Category != view.Category {
		s.catchUp(view)
	}
	wait, fresh := s.fresh(s.match)
	if !fresh || wait.Kind != categorias.AskAnswer {
		return
	}
	if view.CanRedraw && s.holds(wait.Seat) {
		s.tell("terminal.redrawHint", "word", s.t("terminal.redraw"), "action", s.t("categorias.redraw"))
	}
	s.say("", s.t("common.turn", "name", s.match.Name(wait.Seat)))
}

// catchUp is for one who comes in mid-match.
func (s *categoriasScene) catchUp(view categorias.View) {
	s.narrator.Category = view.Category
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
