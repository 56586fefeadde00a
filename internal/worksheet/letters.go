package worksheet

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"suavez/internal/words"
)

// gapTries is how many choices of gaps are tried, for each number of them.
const gapTries = 16

// Gapped is a word to fill in.
type Gapped struct {
	Hint string
	// Signs is the word in capitals, with its accents and spaces, and Hidden marks its gaps.
	Signs  []rune
	Hidden []bool
}

func (g Gapped) fits(other []rune) bool {
	if len(other) != len(g.Signs) {
		return false
	}
	for at, sign := range g.Signs {
		if !g.Hidden[at] && other[at] != sign {
			return false
		}
	}
	return true
}

func (g Gapped) threeInARow() bool {
	for at := 2; at < len(g.Hidden); at++ {
		if g.Hidden[at-2] && g.Hidden[at-1] && g.Hidden[at] {
			return true
		}
	}
	return false
}

func gapAll(entries []words.Entry, random *rand.Rand) (gapped []Gapped, omitted []Omission) {
	var all [][]rune
	for _, entry := range entries {
		all = append(all, []rune(strings.ToUpper(entry.Word)))
	}
	for _, at := range random.Perm(len(entries)) {
		if word, ok := gap(all[at], all, random); ok {
			word.Hint = hintOf(entries[at])
			gapped = append(gapped, word)
		} else {
			omitted = append(omitted, Omission{entries[at].Word, TooShort})
		}
	}
	return gapped, omitted
}

// gap hides two letters in five, but not the first nor three in a row, and fewer if another word would
// fit the gaps too.
func gap(signs []rune, all [][]rune, random *rand.Rand) (word Gapped, ok bool) {
	var letters []int
	for at, sign := range signs {
		if unicode.IsLetter(sign) {
			letters = append(letters, at)
		}
	}
	if len(letters) < 2 {
		return word, false
	}
	rival := func(other []rune) bool { return word.fits(other) && !slices.Equal(other, signs) }
	for gaps := (2*len(letters) + 2) / 5; gaps > 0; gaps-- {
		for range gapTries {
			word = Gapped{Signs: signs, Hidden: make([]bool, len(signs))}
			for _, at := range shuffled(letters[1:], random)[:gaps] {
				word.Hidden[at] = true
			}
			if !word.threeInARow() && !slices.ContainsFunc(all, rival) {
				return word, true
			}
		}
	}
	return word, true // as with BA and BE, which no gap tells apart
}
