package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"suavez/internal/words"
)

// Limits that hold in every game.
const (
	MaxSeconds = 600
	MaxAnswer  = 60 // characters
)

// CheckAnswer refuses an answer that is empty or longer than any word.
func CheckAnswer(text string) error {
	if text == "" {
		return ErrEmpty
	}
	if utf8.RuneCountInString(text) > MaxAnswer {
		return ErrTooLong.With(MaxAnswer)
	}
	return nil
}

// Categories returns the named categories, or refuses a name that is unknown or has no words.
func Categories(catalog *words.Catalog, names []string) ([]*words.Category, error) {
	var found []*words.Category
	seen := map[string]bool{}
	for _, name := range names {
		category, ok := catalog.Find(name)
		switch {
		case !ok:
			return nil, ErrUnknownCategory.With(Printable(name))
		case category.Len() == 0:
			return nil, ErrEmptyCategory.With(category.Name)
		case !seen[category.ID]:
			seen[category.ID] = true
			found = append(found, category)
		}
	}
	return found, nil
}

// Printable returns text that is safe to show anywhere: composed, on one line, with single
// spaces, and with nothing that commands a terminal or reverses the text around it.
func Printable(text string) string {
	shown := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF', r == '\u200B':
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(shown), " "))
}
