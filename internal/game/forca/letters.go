package forca

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"suavez/internal/game"
	"suavez/internal/words"
)

// The length of a word that a player adds or sets, in letters.
const (
	MinLetters = 3
	MaxLetters = 20
)

// ErrWord refuses a word that a player adds or sets.
var ErrWord = game.Refuse("forca_word")

// keyOf returns the key from A to Z that reveals r, or "" if r is shown from the start.
func keyOf(r rune) string {
	if r > unicode.MaxASCII {
		r = []rune(norm.NFD.String(string(r)))[0]
	}
	if r = unicode.ToUpper(r); r >= 'A' && r <= 'Z' {
		return string(r)
	}
	return ""
}

// Accents are the letters that strict spelling gives keys of their own.
const Accents = "ÁÀÂÃÉÊÍÓÔÕÚÇ"

// keyboard returns the key that reveals a character, or "" if it is shown from the start.
type keyboard func(rune) string

func strictKeyOf(r rune) string {
	if upper := unicode.ToUpper(r); strings.ContainsRune(Accents, upper) {
		return string(upper)
	}
	return keyOf(r)
}

func (o Options) keyboard() keyboard {
	if o.Strict {
		return strictKeyOf
	}
	return keyOf
}

// keysOf returns the key from A to Z of each hidden place of a word.
func keysOf(word string) []string { return keyboard(keyOf).keys(word) }

func (k keyboard) keys(word string) []string {
	var keys []string
	for _, r := range word {
		if key := k(r); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

// Playable reports whether a word has any letter to guess.
func Playable(word string) bool { return len(keysOf(word)) > 0 }

// pattern returns each character of word in upper case, or "" where its key is not among found.
func (k keyboard) pattern(word string, found []string, revealed bool) []string {
	places := []string{}
	for _, r := range word {
		if key := k(r); revealed || key == "" || slices.Contains(found, key) {
			places = append(places, string(unicode.ToUpper(r)))
		} else {
			places = append(places, "")
		}
	}
	return places
}

// CleanWord returns a word that a player adds or sets, or refuses it. Besides its letters, it may
// have the spaces, hyphens and apostrophes of a compound.
func CleanWord(typed string) (string, error) {
	word, err := words.Clean(typed)
	letters := len(keysOf(word))
	stray := strings.ContainsFunc(word, func(r rune) bool { return keyOf(r) == "" && !strings.ContainsRune(" -'’", r) })
	if err != nil || stray || letters < MinLetters || letters > MaxLetters {
		return "", ErrWord
	}
	return word, nil
}
