package words

import (
	"iter"
	"slices"
	"unicode"
)

const (
	// Below this many letters, most slips spell another word: gato, gado, galo.
	shortestForgiven = 5
	// From this many on, even the first letter may slip; before it, bomba would be pomba.
	surelyTheSame = 7
)

// Near is Judge under the typo house rule. It also accepts one slip (a letter missing, added,
// changed, or swapped with the next) where the word is long enough and only one entry is that near.
func (c *Category) Near(text string) (Entry, bool) {
	if entry, ok := c.Judge(text); ok {
		return entry, true
	}
	typed := []rune(Key(text))
	if len(typed) < shortestForgiven || len(typed) > keyBuffer {
		return Entry{}, false
	}
	nearest, forgivable := int32(-1), false
	for meant := range slips(typed) {
		key := string(meant)
		place, listed := c.listed().places[key]
		if !listed {
			var derived bool
			if place, derived = c.derived()[key]; !derived || len(meant) < surelyTheSame {
				continue
			}
		}
		if nearest >= 0 && nearest != place {
			return Entry{}, false
		}
		nearest, forgivable = place, forgivable || longEnough(typed, meant)
	}
	if !forgivable {
		return Entry{}, false
	}
	return c.Entries()[nearest], true
}

func longEnough(typed, meant []rune) bool {
	if len(meant) >= surelyTheSame {
		return true
	}
	return len(meant) >= shortestForgiven && startAlike(typed, meant)
}

// startAlike allows the first letters that sound the same: jirafa, sebola, iena.
func startAlike(a, b []rune) bool {
	switch string([]rune{min(a[0], b[0]), max(a[0], b[0])}) {
	case "gj", "cs", "ck", "kq", "iy", "uw", "vw":
		return true
	}
	swapped := a[0] == b[1] && a[1] == b[0]
	return a[0] == b[0] || swapped || (a[0] == 'h' && a[1] == b[0]) || (b[0] == 'h' && b[1] == a[0])
}

// slips yields every word one slip from typed. Digits and signs never slip: MP3 is not MP4.
func slips(typed []rune) iter.Seq[[]rune] {
	return func(yield func([]rune) bool) {
		meant := make([]rune, 0, len(typed)+1)
		replace := func(from, to int, with ...rune) bool {
			if slices.ContainsFunc(typed[from:to], func(r rune) bool { return !unicode.IsLetter(r) }) {
				return true
			}
			return yield(append(append(append(meant[:0], typed[:from]...), with...), typed[to:]...))
		}
		for i := 0; i <= len(typed); i++ {
			inside := i < len(typed)
			if (inside && !replace(i, i+1)) || (i+1 < len(typed) && !replace(i, i+2, typed[i+1], typed[i])) {
				return
			}
			for letter := 'a'; letter <= 'z'; letter++ {
				if !replace(i, i, letter) || (inside && !replace(i, i+1, letter)) {
					return
				}
			}
		}
	}
}
