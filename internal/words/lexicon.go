package words

import (
	"iter"
	"slices"
	"sort"
	"strings"
)

// lexicon is keys in order, each with the place of an entry. A key may have several.
type lexicon []term

type term struct {
	key   string
	place int32
}

func sorted(terms []term) lexicon {
	slices.SortFunc(terms, func(a, b term) int {
		Pause()
		return strings.Compare(a.key, b.key)
	})
	return slices.Clip(terms)
}

// The methods below take a lexicon whose keys all share their first depth bytes.

// ending returns the terms whose key goes on with exactly rest.
func (l lexicon) ending(depth int, rest string) lexicon {
	from := sort.Search(len(l), func(i int) bool { return l[i].key[depth:] >= rest })
	to := from
	for to < len(l) && l[to].key[depth:] == rest {
		to++
	}
	return l[from:to]
}

// branches yields each next letter, with the terms that have it.
func (l lexicon) branches(depth int) iter.Seq2[byte, lexicon] {
	return func(yield func(byte, lexicon) bool) {
		for rest := l[len(l.ending(depth, "")):]; len(rest) > 0; {
			letter := rest[0].key[depth]
			end := sort.Search(len(rest), func(i int) bool { return rest[i].key[depth] > letter })
			if !yield(letter, rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// slips returns the terms one slip from key: a letter missing, added, changed or swapped with the
// next, or an r in the wrong syllable. Digits and signs never slip: MP3 is not MP4.
func (l lexicon) slips(key string) (near []term) {
	for i := 0; len(l) > 0 && i <= len(key); i++ {
		rest := key[i:]
		loose := rest != "" && isLatin(rest[0])
		if loose {
			near = append(near, l.ending(i, rest[1:])...)
			for _, other := range transposed(rest) {
				near = append(near, l.ending(i, other)...)
			}
		}
		var next lexicon
		for letter, branch := range l.branches(i) {
			if isLatin(letter) {
				near = append(near, branch.ending(i+1, rest)...)
			}
			if rest != "" && letter == rest[0] {
				next = branch
			} else if loose && isLatin(letter) {
				near = append(near, branch.ending(i+1, rest[1:])...)
			}
		}
		l = next
	}
	return near
}

// farthestR is how many letters an r may jump: largato, cocrodilo.
const farthestR = 3

// transposed returns text with its first two letters swapped, and with an r moved to or from its start.
func transposed(text string) (others []string) {
	for i := 1; i <= farthestR && i < len(text) && isLatin(text[i]); i++ {
		if text[i] != text[0] && (i == 1 || text[i] == 'r') {
			others = append(others, text[i:i+1]+text[:i]+text[i+1:])
		}
		if i > 1 && text[0] == 'r' {
			others = append(others, text[1:i+1]+"r"+text[i+1:])
		}
	}
	return others
}
