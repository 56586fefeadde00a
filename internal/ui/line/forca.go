package line

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

func init() {
	scenes[forca.Name] = func(plain *plainScene) scene { return &forcaScene{plainScene: plain} }
}

type forcaScene struct {
	*plainScene
	// began is set once the word's category has been told, and guessed until he has reacted.
	began, guessed bool
}

func (s *forcaScene) view() forca.View { return s.match.View.(forca.View) }

func (s *forcaScene) show(event game.Event, lines []game.Line) {
	kind := event.About().Kind
	s.began = s.began || kind == forca.Drawn
	s.guessed = s.guessed || kind != forca.Drawn && kind != forca.Asked && kind != forca.Silent && kind != forca.Hinted
	if s.view().Outcome != "" && slices.Contains([]string{forca.Saved, forca.Hanged, forca.Abandoned}, kind) {
		s.react()
		s.board()
	}
	s.narrate(lines)
}

func (s *forcaScene) announce() {
	view := s.view()
	wait, fresh := s.fresh()
	if !fresh || wait.Kind != forca.AskGuess {
		return
	}
	if !s.began && view.Category != "" {
		s.say("", s.text(forca.Announce(view.Category), game.Nobody))
	}
	s.began = true
	s.react()
	if s.board(); len(s.match.Players) > 1 {
		s.tell(narrate.TurnKey(s.match.Players[wait.Seat]), "name", s.match.Name(wait.Seat))
	}
}

func (s *forcaScene) react() {
	if s.guessed {
		s.say("“" + s.t("forca.says."+s.view().Mood) + "”")
	}
	s.guessed = false
}

func (s *forcaScene) board() {
	view := s.view()
	if len(view.Pattern) == 0 {
		return
	}
	places := make([]string, len(view.Pattern))
	for i, place := range view.Pattern {
		places[i] = cmp.Or(place, "_")
	}
	s.say("", "  "+strings.Join(places, " "), "")
	if view.Hint != "" && view.Outcome == "" {
		s.tell("terminal.hint", "hint", view.Hint)
	} else if view.HintOffered {
		s.tell("daily.hint.type")
	}
	left := view.MaxErrors - view.Errors
	s.say(s.Texts.N("terminal.platform", left, "pieces", strings.Repeat("=", left)+strings.Repeat(" ", view.Errors)))
	if buried := slices.Concat(view.Wrong, view.WrongWords); len(buried) > 0 {
		s.say(s.t("forca.cemetery") + ": " + strings.Join(buried, " "))
	}
}

// move takes a line with one letter, even held down or after a stray accent, as that letter.
func (s *forcaScene) move(wait table.Wait, answer string) (game.Move, bool) {
	if wait.Kind == forca.AskWord {
		return wait.Answer(forca.Set, answer), true
	}
	if strings.TrimSpace(answer) == "!" && s.view().HintOffered {
		return wait.Answer(forca.Hint, ""), true
	}
	letters := slices.DeleteFunc([]rune(s.view().Fold(answer)), func(r rune) bool { return !unicode.IsLetter(r) })
	if letters = slices.Compact(letters); len(letters) > 1 {
		return wait.Answer(forca.Word, answer), true
	}
	return wait.Answer(forca.Letter, string(letters)), true
}
