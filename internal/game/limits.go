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

// CheckSeconds refuses a time limit out of range. Only a local table may have none.
func CheckSeconds(seconds int, apart bool) error {
	if seconds < 0 || seconds > MaxSeconds {
		return ErrSeconds.With(MaxSeconds)
	}
	if seconds == 0 && apart {
		return ErrNeedsClock.With(MaxSeconds)
	}
	return nil
}

// CheckSeats refuses a table with fewer seats than least, or more than most.
func (s Seating) CheckSeats(least, most int) error {
	if len(s.Bots) < least {
		return ErrTooFewPlayers.With(least)
	}
	if len(s.Bots) > most {
		return ErrTooManyPlayers.With(most)
	}
	return nil
}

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
