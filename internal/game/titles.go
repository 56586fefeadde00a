package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"suavez/internal/words"
)

// MaxTitle is the longest free title, in characters.
const MaxTitle = 40

// Refusals of the settings that are typed.
var (
	ErrTitleCount = Refuse("title_count")
	ErrTitle      = Refuse("title")
	ErrTitleTwice = Refuse("title_twice")
	ErrLetters    = Refuse("letters")
)

func (s Setting) checkTitles(titles []string, catalog *words.Catalog) error {
	if len(titles) > 0 && (len(titles) < s.Least || len(titles) > s.Most) {
		return ErrTitleCount.With(fmt.Sprint(s.Least, "–", s.Most))
	}
	seen := map[string]bool{}
	for _, title := range titles {
		key := words.Key(title)
		if category, ok := catalog.Titled(title); ok {
			key = words.Key(category.ID)
		} else if key == "" || utf8.RuneCountInString(title) > MaxTitle {
			return ErrTitle.With(MaxTitle)
		}
		if seen[key] {
			return ErrTitleTwice.With(Printable(title))
		}
		seen[key] = true
	}
	return nil
}

// PickedLetters returns what a Letters setting holds, in capitals, in order and once each: "c, á b" is "ABC".
func PickedLetters(typed string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]rune(strings.ToUpper(words.Key(typed)))))))
}

// checkLetters refuses "A-F", which would be taken for two letters.
func checkLetters(typed string) error {
	if len(typed) > 200 || strings.Trim(words.Fold(typed), "abcdefghijklmnopqrstuvwxyz,; ") != "" {
		return ErrLetters
	}
	return nil
}
