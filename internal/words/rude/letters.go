package rude

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"suavez/internal/words"
)

// letter is one character of a text, as a reader would take it.
type letter struct {
	start, end int32 // in the text
	is         byte  // a to z, a digit that looks like no letter, blank or foreign
	digit      bool
	opens      bool // a word may begin here
	apart      bool // a space or punctuation comes before it
}

const (
	blank   = '*' // typed in place of a vowel
	foreign = '?'
	// longestRun of one letter is kept. No listed word has more.
	longestRun = 3
)

var lookalikes = map[rune]byte{
	'0': 'o', '1': 'i', '3': 'e', '4': 'a', '5': 's', '7': 't', '8': 'b', '9': 'g', '2': '2', '6': '6',
	'@': 'a', '$': 's', '!': 'i', '€': 'e', '*': blank,
	'а': 'a', 'е': 'e', 'і': 'i', 'к': 'k', 'о': 'o', 'р': 'p', 'с': 'c', 'т': 't', 'у': 'y', 'х': 'x', 'α': 'a', 'ο': 'o', 'υ': 'u',
}

// reads reports whether l may stand for a letter of a listed word.
func (l letter) reads(listed byte) bool {
	switch l.is {
	case listed:
		return true
	case blank:
		return strings.IndexByte("aeiou", listed) >= 0
	}
	return l.is == 'k' && listed == 'c' || l.is == 'y' && listed == 'i' || l.digit && l.is == 'i' && listed == 'l'
}

// spell appends the letters of a text.
func spell(letters []letter, text string) []letter {
	apart, wasSign := true, false
	for i, r := range text {
		is, sign := read(r)
		if is == 0 {
			apart = apart || sign
			continue
		}
		end := i + utf8.RuneLen(r) // a stray byte is no letter, and does not come this far
		// A sign may be a letter or may part two words: p0rra, porra10.
		opens := apart || sign != wasSign || startsHump(text, i, end)
		if !apart && endsInRun(letters, is) {
			letters = letters[:len(letters)-1]
		}
		letters = append(letters, letter{int32(i), int32(end), is, unicode.IsDigit(r), opens, apart})
		apart, wasSign = false, sign
	}
	joinSpaced(letters)
	return letters
}

// read returns what a character looks like, or 0, and whether it is a sign rather than part of a word.
func read(r rune) (is byte, sign bool) {
	if r >= utf8.RuneSelf {
		if unicode.In(r, unicode.Mn, unicode.Cf) || r == '’' {
			return 0, false
		}
		r, _ = utf8.DecodeRuneInString(words.Fold(string(r)))
	}
	switch r = unicode.ToLower(r); {
	case r >= 'a' && r <= 'z':
		return byte(r), false
	case lookalikes[r] != 0:
		return lookalikes[r], !unicode.IsLetter(r)
	case unicode.IsLetter(r):
		return foreign, false
	}
	return 0, r != '\'' && (!unicode.IsControl(r) || unicode.IsSpace(r))
}

// startsHump finds the second word of AnaMaria, and none in aNaMaRiA.
func startsHump(text string, start, end int) bool {
	if first, _ := utf8.DecodeRuneInString(text[start:]); !unicode.IsUpper(first) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	second, size := utf8.DecodeRuneInString(text[end:])
	third, _ := utf8.DecodeRuneInString(text[end+size:])
	return unicode.IsLower(before) && unicode.IsLower(second) && !unicode.IsUpper(third)
}

func endsInRun(letters []letter, is byte) bool {
	for i := len(letters) - longestRun; i < len(letters); i++ {
		if i < 0 || letters[i].is != is || letters[i].apart {
			return false
		}
	}
	return true
}

// joinSpaced makes one word of letters that stand alone: c u s c u z. A first vowel may be a word itself.
func joinSpaced(letters []letter) {
	run := 0
	for i := range letters {
		if !letters[i].apart || i+1 < len(letters) && !letters[i+1].apart {
			run = 0
		} else if run++; run > 1 {
			letters[i].apart, letters[i].opens = false, run == 2 && strings.IndexByte("aeo", letters[i-1].is) >= 0
		}
	}
}
