package terminal

import "strings"

// SplitWords cuts a typed list at its commas and semicolons.
func SplitWords(typed string) (given []string) {
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		if word = strings.TrimSpace(word); word != "" {
			given = append(given, word)
		}
	}
	return given
}
