package words

import (
	"slices"
	"strings"
)

// How many letters a word needs for a slip to leave no doubt.
const (
	shortestGuessed  = 4 // a refusal may name it; and a well-known one survives the usual slips: gtao
	shortestForgiven = 5 // below this, most slips spell another word: gato, gado, galo
	surelyTheSame    = 7 // even the first letter of a rare word may slip, and a slip may come on top of a spelling by ear
)

// spellingsOf indexes the Key of every name, and of each form that is long enough to slip.
func spellingsOf(l *listing, derived map[string]int32) lexicon {
	terms := make([]term, 0, len(l.places)+len(derived))
	for key, place := range l.places {
		terms = append(terms, term{key, place})
	}
	for key, place := range derived {
		if len(key) >= surelyTheSame {
			terms = append(terms, term{key, place})
		}
	}
	return sorted(terms)
}

// bySlip finds the entries that are one slip from an answer as it is spelt or, failing that, as it sounds.
func (c *Category) bySlip(parts []string, onTopOfSound bool) guess {
	var near, plain []int32
	for _, typed := range slices.Compact([]string{keyOf(parts), keyOf(bareParts(parts))}) {
		for _, meant := range c.spellings().slips(typed) {
			if len(meant.key) < shortestGuessed || meant.key == typed {
				continue
			}
			if c.leavesNoDoubt(typed, meant) {
				plain = append(plain, meant.place)
			} else if typed[0] != meant.key[0] {
				continue
			}
			near = append(near, meant.place)
		}
	}
	if len(plain) == 0 && onTopOfSound {
		for _, sound := range c.grammar.ear().roughAll([]string{strings.Join(parts, " "), strings.Join(bareParts(parts), " ")}) {
			for _, meant := range c.sounds().slips(sound) {
				if len(meant.key) >= shortestForgiven && c.bearsBoth(meant.place, parts) {
					near, plain = append(near, meant.place), append(plain, meant.place)
				}
			}
		}
	}
	if plain = c.likeliestFirst(plain, parts); len(plain) > 0 {
		return guess{plain, len(plain) == 1}
	}
	return guess{places: c.likeliestFirst(near, parts)}
}

// leavesNoDoubt asks more of a short word, and of a rare one: a slip is less likely to be of it than a word that the list lacks.
func (c *Category) leavesNoDoubt(typed string, meant term) bool {
	switch length := len(meant.key); {
	case length >= surelyTheSame:
		return true
	case length < shortestForgiven:
		return c.wellKnown(meant.place) && len(typed) >= length && usualSlip(typed, meant.key)
	case c.wellKnown(meant.place):
		return typed[0] == meant.key[0] || usualSlip(typed, meant.key)
	default:
		return typed[0] == meant.key[0] && len(typed) >= shortestForgiven && (len(typed) != length || usualSlip(typed, meant.key))
	}
}

// confusable has runs of letters in which each is easily taken for the next: the rows and columns of a keyboard, then
// letters that sound or look alike.
const confusable = "qwertyuiop asdfghjkl zxcvbnm qaz wsx edc rfv tgb yhn ujm ik ol pl pb td fv cg qg kg sz xj gj cs ck cq lr lu ei ou ae ao bd"

// usualSlip reports whether a slip is one that thumbs and children make: a swap, a letter left out, or a
// letter for or beside its like.
func usualSlip(typed, meant string) bool {
	at := 0
	for at < min(len(typed), len(meant)) && typed[at] == meant[at] {
		at++
	}
	alike := func(other int) bool {
		return other >= 0 && other < len(meant) && (strings.Contains(confusable, string([]byte{typed[at], meant[other]})) ||
			strings.Contains(confusable, string([]byte{meant[other], typed[at]})))
	}
	switch {
	case len(typed) < len(meant):
		return true
	case len(typed) > len(meant):
		return alike(at) || alike(at-1)
	default:
		return typed[at+1:] != meant[at+1:] || alike(at)
	}
}

// bearsBoth reports whether an entry's name is long enough for a slip on top of a spelling by ear.
func (c *Category) bearsBoth(place int32, parts []string) bool {
	name, distance := c.nearestName(c.Entries()[place], parts)
	letters := min(len(Key(name)), len(keyOf(parts))+1)
	if !c.wellKnown(place) {
		letters -= 2
	}
	// Each way of saying a name forgives a good deal by itself, so the whole must still be near.
	return letters >= surelyTheSame && 3*distance <= letters+1 && 5*c.grammar.ear().roughDistance(parts, spelt(name)) <= letters+1
}
