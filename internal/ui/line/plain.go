package line

import (
	"maps"
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// scene is one match of one game, as lines.
type scene interface {
	// show prints an event, which these lines narrate.
	show(game.Event, []game.Line)
	// announce prints the state of play, once the latest events have been told.
	announce()
	prompt(table.Wait) string
	// shape adjusts how the prompt is asked.
	shape(*question, table.Wait)
	// move reads an answer. If it is no move, the question is asked again.
	move(wait table.Wait, answer string) (game.Move, bool)
	// extra returns what extraKey does after the match, if anything.
	extra() (offer, label string, do func() error)
}

// scenes has the games that add a scene of their own to the plain one.
var scenes = map[string]func(*plainScene) scene{}

func newScene(s *sitting) scene {
	plain := &plainScene{sitting: s}
	if own, ok := scenes[s.match.Game]; ok {
		return own(plain)
	}
	return plain
}

// plainScene plays any game from its description. It asks a form's fields one at a time.
type plainScene struct {
	*sitting
	announced table.Wait
	filled    map[string]string
	ended     bool
}

// fresh returns the wait to announce, once: this keyboard's, or else the first.
func (s *plainScene) fresh() (wait table.Wait, fresh bool) {
	wait, mine := s.myWait()
	if len(s.match.Waits) == 0 {
		return wait, false
	} else if !mine {
		wait = s.match.Waits[0]
	}
	fresh = wait.Prompt != s.announced.Prompt || mine && wait.Seat != s.announced.Seat
	if fresh {
		s.announced = wait
	}
	return wait, fresh
}

func (s *plainScene) show(_ game.Event, lines []game.Line) {
	for _, line := range terminal.Hear(s.narrator(), s.lobby, lines) {
		s.print(line)
	}
}

func (s *plainScene) announce() {
	if s.match.Result != nil && !s.ended {
		s.ended = true
		s.say(terminal.Outcomes(s.narrator(), s.match)...)
		if !slices.ContainsFunc(s.match.Lines, func(line game.Line) bool { return line.Closing }) && len(s.match.Result.Winners) > 0 {
			s.say("", s.text(game.Victory(s.match.Result.Winners), game.Nobody))
		}
	}
	wait, fresh := s.fresh()
	if !fresh {
		return
	}
	s.say("")
	for _, text := range s.match.Summary {
		s.say(s.text(text, game.Nobody))
	}
	if len(s.match.Players) > 1 && wait.Seat != game.Nobody && (s.holds(wait.Seat) || len(s.match.Asked()) == 1) {
		s.tell(narrate.TurnKey(s.match.Players[wait.Seat]), "name", s.match.Name(wait.Seat))
	}
	if form := s.match.Form(wait); s.holds(wait.Seat) {
		if s.filled = terminal.Draft(s.match); len(form.Fields) > 0 {
			s.say(s.text(form.Prompt, wait.Seat))
		}
		s.list(s.offer(form.Choices, form.Move != ""))
		s.offerField(form)
	}
}

// offer lists some choices. Where a number could be an answer, it takes a slash.
func (s *plainScene) offer(choices []game.Choice, besideText bool) (offered []choice) {
	for i, c := range choices {
		key := strconv.Itoa(i + 1)
		if besideText {
			key = "/" + key
		}
		offered = append(offered, choice{key: key, name: s.text(c.Label, game.Nobody), value: c.Value})
	}
	return offered
}

// field returns the one to ask: the first with no answer yet, or else the last.
func (s *plainScene) field(form game.Form) game.Field {
	for _, field := range form.Fields {
		if _, done := s.filled[field.Name]; !done {
			return field
		}
	}
	return form.Fields[len(form.Fields)-1]
}

func (s *plainScene) offerField(form game.Form) {
	if len(form.Fields) > 0 {
		s.list(s.offer(s.field(form).Choices, false))
	}
}

func (s *plainScene) prompt(wait table.Wait) string {
	form := s.match.Form(wait)
	if len(form.Fields) > 0 {
		return s.text(s.field(form).Label, wait.Seat) + ":"
	}
	return s.text(form.Prompt, wait.Seat)
}

func (*plainScene) shape(*question, table.Wait) {}

func (s *plainScene) move(wait table.Wait, answer string) (game.Move, bool) {
	form := s.match.Form(wait)
	picked, complaint := s.pick(s.offer(form.Choices, form.Move != ""), answer)
	switch {
	case complaint == "" && (form.Move == "" || words.Fold(answer) == picked.key):
		return wait.Answer(picked.value, ""), true
	case form.Move == "":
		s.say(complaint)
		return game.Move{}, false
	case len(form.Fields) == 0:
		return wait.Answer(form.Move, answer), true
	}
	return s.fill(wait, form, answer)
}

// fill takes one field. The last answers the wait, and each of the others is a draft.
func (s *plainScene) fill(wait table.Wait, form game.Form, answer string) (game.Move, bool) {
	field := s.field(form)
	if len(field.Choices) > 0 && answer != "" {
		picked, complaint := s.pick(s.offer(field.Choices, false), answer)
		if answer = picked.value; complaint != "" {
			s.say(complaint)
			return game.Move{}, false
		}
	}
	s.filled[field.Name] = answer
	move := wait.Answer(form.Draft, "")
	move.Fields = maps.Clone(s.filled)
	if slices.ContainsFunc(form.Fields, func(f game.Field) bool { _, done := s.filled[f.Name]; return !done }) {
		s.offerField(form)
		return move, form.Draft != ""
	}
	// If it is refused, every field is asked again.
	move.Kind = form.Move
	clear(s.filled)
	return move, true
}

func (*plainScene) extra() (offer, label string, do func() error) { return "", "", nil }
