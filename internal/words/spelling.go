package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// SpeltAs reports whether typed has the very letters and digits of word, accents and Ç included.
// Case, spaces and punctuation do not count.
func SpeltAs(typed, word string) bool {
	letters := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsDigit(r) {
				return unicode.ToLower(r)
			}
			return -1
		}, norm.NFC.String(text))
	}
	return letters(typed) == letters(word)
}

// Misspells reports whether what was typed was heard as a name that is written another way.
func (h Hearing) Misspells(typed string) bool { return h.Match != NoMatch && !SpeltAs(typed, h.Name) }
