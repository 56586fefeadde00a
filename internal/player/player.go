// Package player says what a name may be and how players are ranked. It knows no game's
// rules and no storage.
package player

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"suavez/internal/game"
	"suavez/internal/words"
)

// MaxName is the length of the longest name, in characters as a reader counts them.
const MaxName = 24

// maxNameBytes stops a name of few characters under a pile of accents.
const maxNameBytes = 256

// ID is a stored player. Bots and people who gave no name have none.
type ID int64

// Unranked is the ID of a seat whose points are not kept.
const Unranked ID = 0

// Refusals of a name.
var (
	ErrName  = game.Refuse("name")
	ErrTaken = game.Refuse("name_taken")
)

// CleanName returns a name as it is shown, or refuses it. taken lists the other names at the table.
func CleanName(typed string, taken ...string) (string, error) {
	name := game.Printable(withoutBlanks(typed))
	visible := strings.ContainsFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S)
	})
	if !visible || len(name) > maxNameBytes || uniseg.GraphemeClusterCount(name) > MaxName {
		return "", ErrName.With(MaxName)
	}
	for _, other := range taken {
		if words.Fold(other) == words.Fold(name) {
			return "", ErrTaken.With(other)
		}
	}
	return name, nil
}

// blanks are letters and symbols that draw nothing but a gap.
const blanks = "\u115F\u1160\u3164\uFFA0\u2800\uFFFC\U0001D159"

// withoutBlanks removes what would let two names that look the same differ, and that [words.Fold]
// keeps. A variation selector stays after a symbol, which it makes an emoji.
func withoutBlanks(typed string) string {
	var last rune
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(blanks, r):
			r = ' '
		case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r), unicode.Is(unicode.Variation_Selector, r) && !unicode.IsSymbol(last):
			return -1
		}
		last = r
		return r
	}, typed)
}

// Standing is a line of a ranking.
type Standing struct {
	Place   int    `json:"place"`
	Name    string `json:"name"`
	Points  int    `json:"points"`
	Matches int    `json:"matches"`
	Wins    int    `json:"wins"`
	ID      ID     `json:"id"`
	// Guest is set for someone known by her device, who may share a name with another player.
	Guest bool `json:"guest"`
}

// Places returns the place of each score. Equal scores share one: 1, 1, 3.
func Places(scores []int) []int {
	best := slices.Sorted(slices.Values(scores))
	places := make([]int, len(scores))
	for i, score := range scores {
		upTo, _ := slices.BinarySearch(best, score+1)
		places[i] = len(scores) - upTo + 1
	}
	return places
}
