package homework

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"suavez/internal/words"
)

// particles are the parts of a name that people leave out.
var particles = []string{"de", "da", "do", "das", "dos", "e"}

// nameParts returns a name without case, accents, signs, particles or a number in the register.
func nameParts(name string) []string {
	all := strings.FieldsFunc(words.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(all) > 1 && strings.Trim(all[0], alphabet[:10]) == "" {
		all = all[1:]
	}
	var parts []string
	for at, part := range all {
		// At the end, "E." is an initial.
		if at == 0 || at == len(all)-1 || !slices.Contains(particles, part) {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return []string{words.Fold(name)}
	}
	return parts
}

// shortens reports whether one name is another with later parts left out or cut to their initials.
func shortens(short, long []string) bool {
	if short[0] != long[0] {
		return false
	}
	initial := func(a, b string) bool {
		letter, size := utf8.DecodeRuneInString(a)
		return size == len(a) && unicode.IsLetter(letter) && strings.HasPrefix(b, a)
	}
	short = short[1:]
	for _, part := range long[1:] {
		if len(short) > 0 && (short[0] == part || initial(short[0], part) || initial(part, short[0])) {
			short = short[1:]
		}
	}
	return len(short) == 0
}

// meet returns the pupils whom a typed name may mean, and whether it surely means the one.
func meet(typed string, roster []Pupil) (fits []Pupil, sure bool) {
	parts := nameParts(typed)
	var same, longer, shorter []Pupil
	for _, pupil := range roster {
		switch hers := nameParts(pupil.Name); {
		case strings.Join(parts, "") == strings.Join(hers, ""):
			same = append(same, pupil)
		case shortens(parts, hers):
			longer = append(longer, pupil)
		case shortens(hers, parts):
			shorter = append(shorter, pupil)
		}
	}
	// A first name alone is no surer for being all that the roster has of one of two.
	if len(same) == 1 && (len(parts) > 1 || len(longer) == 0) {
		return same, true
	}
	// "Ana Lima" may be the roster's "Ana", or a pupil who is not on it yet.
	fits = slices.Concat(same, longer, shorter)
	return fits, len(fits) == 1 && len(shorter) == 0
}

func byName(a, b string) int { return strings.Compare(words.Fold(a), words.Fold(b)) }
