package line

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// ask returns the next line, trimmed.
func (s *session) ask(prompt string) (string, error) {
	answer, err := s.wait(question{prompt: prompt}, nil)
	return game.Printable(answer.line), err
}

// askUntil asks again for as long as take has a complaint.
func (s *session) askUntil(prompt string, take func(answer string) (complaint string)) error {
	for {
		answer, err := s.ask(prompt)
		if err != nil {
			return err
		}
		complaint := take(answer)
		if complaint == "" {
			return nil
		}
		s.say(complaint)
	}
}

// complaint is the sentence for a refusal, or "" if there is none.
func (s *session) complaint(refusal error) string {
	if refusal == nil {
		return ""
	}
	return narrate.Refusal(s.Texts, refusal)
}

// yesOrNo understands both languages, whichever is being spoken.
func yesOrNo(answer string) (yes, ok bool) {
	answer = words.Fold(answer)
	yes = slices.Contains([]string{"s", "sim", "y", "yes"}, answer)
	return yes, yes || slices.Contains([]string{"n", "nao", "no"}, answer)
}

func (s *session) confirm(prompt string) (yes bool, err error) {
	err = s.askUntil(prompt, func(answer string) string {
		var ok bool
		if yes, ok = yesOrNo(answer); !ok {
			return s.t("terminal.yesOrNo")
		}
		return ""
	})
	return yes, err
}

func (s *session) askNumber(prompt string, least, most int) (number int, err error) {
	err = s.askUntil(prompt, func(answer string) (complaint string) {
		number, complaint = terminal.ReadNumber(s.Texts, game.Setting{Least: least, Most: most}, answer)
		return complaint
	})
	return number, err
}

// askName asks for a name that is not among taken.
func (s *session) askName(prompt string, taken []string) (name string, err error) {
	err = s.askUntil(prompt, func(answer string) string {
		var refusal error
		name, refusal = player.CleanName(answer, taken...)
		return s.complaint(refusal)
	})
	return name, err
}

// choice is a line of a menu. It is picked by its key, its name or its other name.
type choice struct {
	key, name, also string
	// about follows the name, in brackets.
	about string
	// value is that of a form's choice, which has nothing to do.
	value string
	do    func() error
}

// numbered gives choices their keys, counting from first.
func numbered(first int, choices []choice) []choice {
	for i := range choices {
		choices[i].key = strconv.Itoa(first + i)
	}
	return choices
}

func (s *session) list(choices []choice) { s.say(lines(choices)...) }

func lines(choices []choice) (listed []string) {
	for _, c := range choices {
		if c.about != "" {
			c.name += " (" + c.about + ")"
		}
		listed = append(listed, fmt.Sprint(c.key, " - ", c.name))
	}
	return listed
}

// pick returns the choice that an answer names, or else what is allowed.
func (s *session) pick(choices []choice, answer string) (picked choice, complaint string) {
	var keys []string
	for _, c := range choices {
		short, _, _ := strings.Cut(c.name, " (")
		names := []string{words.Fold(c.key), words.Fold(c.name), words.Fold(short), words.Fold(c.also)}
		if answer != "" && slices.Contains(names, words.Fold(answer)) {
			return c, ""
		}
		keys = append(keys, c.key)
	}
	return choice{}, s.t("terminal.oneOf", "keys", strings.Join(keys, ", "))
}

// choose lists the choices, and does the one that is picked.
func (s *session) choose(prompt string, choices []choice) error {
	s.list(choices)
	var picked choice
	err := s.askUntil(prompt, func(answer string) (complaint string) {
		picked, complaint = s.pick(choices, answer)
		return complaint
	})
	if err != nil {
		return err
	}
	return picked.do()
}

// repeat offers a menu again and again, until its last choice, which it adds, is picked.
func (s *session) repeat(title, leave string, choices func() []choice) error {
	for done := false; !done; {
		s.say("", s.t(title))
		out := choice{key: "0", name: s.t(leave), do: func() error { done = true; return nil }}
		if err := s.choose(s.t("terminal.choose"), append(choices(), out)); err != nil {
			return err
		}
	}
	return nil
}
