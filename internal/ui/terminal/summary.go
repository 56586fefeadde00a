package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
)

// Describe names an interrupted match by its game and its players.
func Describe(texts *i18n.Texts, match room.Interrupted) string {
	return strings.TrimSuffix(narrate.Game(texts, match.Game)+": "+texts.List(match.Players), ": ")
}

// YesNo returns the word for a switch.
func (s *Station) YesNo(on bool) string {
	if on {
		return s.Texts.T("terminal.on")
	}
	return s.Texts.T("terminal.off")
}

// Value returns what a table has for a setting, in words.
func (s *Station) Value(plan Plan, setting game.Setting) string {
	switch value := setting.Get(plan.Options).(type) {
	case bool:
		return s.YesNo(value)
	case string:
		if setting.Kind == game.Letters {
			return game.PickedLetters(value)
		}
		return narrate.Text(s.Texts, setting.Chosen(plan.Options).Label)
	case []string:
		var names []string
		for _, name := range value {
			if setting.Kind == game.Titles {
				names = append(names, s.Title(name))
			} else if category, ok := s.Catalog().Find(name); ok {
				names = append(names, category.Name)
			}
		}
		return strings.Join(names, ", ")
	default:
		return fmt.Sprint(value)
	}
}

// Title returns the name of the category that a heading stands for, or else the heading.
func (s *Station) Title(title string) string {
	if category, ok := s.Catalog().Titled(title); ok {
		return narrate.Category(s.Texts, category.Name)
	}
	return game.Printable(title)
}

// Summary names what a table has changed among the settings that its set-up leaves aside, or is empty.
func (s *Station) Summary(plan Plan) string {
	var parts []string
	usual := Plan{Options: plan.Rules.Defaults(false)}
	for _, setting := range plan.Aside() {
		label, value := s.Texts.T(setting.Label), s.Value(plan, setting)
		switch {
		case value == s.Value(usual, setting):
		case setting.Kind == game.Lists:
			parts = append(parts, value)
		case setting.Get(plan.Options) == true:
			parts = append(parts, label)
		default:
			parts = append(parts, cmp.Or(s.Texts.T(setting.Brief, "n", value), label+": "+value))
		}
	}
	return strings.Join(parts, ", ")
}

// MenuKey returns what picks a game in the main menu. Scripts rely on that menu's numbers, so a
// game that came after they were given out goes by its initial.
func (s *Station) MenuKey(at int, rules game.Rules) string {
	if at < NumberedGames {
		return fmt.Sprint(at + 1)
	}
	return string([]rune(narrate.Game(s.Texts, rules.Name))[:1])
}

// NumberedGames is how many of the main menu's numbers are games.
const NumberedGames = 3
