package words

import (
	"slices"
	"strings"
)

// longestVariety is in words, linking ones included.
const longestVariety = 6

// kindOf finds the longest name that an answer qualifies. No list has every species, and
// it gives nothing away: the player could have said that name alone.
func (c *Category) kindOf(parts []string) (place int32, name []string, ok bool) {
	if open := c.grammar.kinds || c.grammar.species || len(c.grammar.qualifiers) > 0; !open || len(parts) > longestVariety {
		return 0, nil, false
	}
	for length := len(parts) - 1; length > 0; length-- {
		name, qualifier := c.grammar.cut(parts, length)
		if place, ok := c.named(name); ok && c.qualify(qualifier) {
			return place, name, !c.namesAnother(qualifier) && !slices.ContainsFunc(c.grammar.unsized(parts), c.denies)
		}
	}
	return 0, nil, false
}

// cut parts a name of that many words from its qualifier, which in English comes first.
func (g grammar) cut(parts []string, length int) (name, qualifier []string) {
	if g.english {
		return parts[len(parts)-length:], parts[:len(parts)-length]
	}
	return parts[:length], parts[length:]
}

// holdsTwo reports whether an answer is two answers: gato cachorro.
func (c *Category) holdsTwo(parts []string) bool {
	for length := min(len(parts), longestVariety) - 1; length > 0; length-- {
		name, rest := c.grammar.cut(parts, length)
		if _, ok := c.named(name); ok {
			return c.namesAnother(rest)
		}
	}
	return false
}

// namesAnother reports whether the words beside a name hold a second answer: any entry after "e" or
// "ou", or else a well-known one that is no adjective. What follows "de" or "com" is an ingredient.
func (c *Category) namesAnother(parts []string) bool {
	listing := slices.ContainsFunc(parts, isConjunction)
	for from, part := range parts {
		if !isConjunction(part) && (isComplement(part) || part == "with") {
			break
		}
		for to := from + 1; to <= min(len(parts), from+longestVariety); to++ {
			place, ok := c.named(parts[from:to])
			if ok && c.qualifiers()[keyOf(parts[from:to])] != adjective && (listing || c.Entries()[place].Rank <= Common) {
				return true
			}
		}
	}
	return false
}

func isConjunction(part string) bool {
	return part == "e" || part == "ou" || part == "and" || part == "or"
}

func looksLikeAWord(part string) bool {
	return len(part) > 2 && strings.ContainsAny(part, "aeiou") && !strings.ContainsFunc(part, func(r rune) bool { return r < 'a' || r > 'z' })
}

// qualify reports whether words may qualify a name. Anything may follow "bolo de", but a species is
// told apart by such words as tell the listed ones: "frita" and "de chácara" are not among them.
func (c *Category) qualify(parts []string) bool {
	last := strings.ToLower(parts[len(parts)-1])
	if c.grammar.kinds {
		return looksLikeAWord(last)
	}
	return !isLink(last) && !slices.ContainsFunc(parts, func(part string) bool {
		return !isLink(part) && c.qualifiers()[strings.ToLower(part)] == 0
	})
}

// qualifier is what a pack knows of a word that may go with a name.
type qualifier int

const (
	maybeNoun qualifier = iota + 1 // tubarão-tigre
	adjective                      // the pack lists it, or it agrees with its noun: mico-dourado, carpa-dourada
)

// qualifiersOf returns the Key, in any gender and number, of the pack's own qualifiers and, for
// species, of each word that qualifies a listed name.
func (g grammar) qualifiersOf(entries []Entry) map[string]qualifier {
	seen := map[string]bool{}
	if g.species {
		for _, entry := range entries {
			Pause()
			for _, name := range entry.Names() {
				_, rest := g.cut(strings.FieldsFunc(strings.ToLower(name), isSeparator), 1)
				for _, part := range rest {
					seen[part] = true
				}
			}
		}
	}
	known := map[string]qualifier{}
	learn := func(part string, kind qualifier) {
		Pause()
		for _, form := range g.inflect(part, !g.english) {
			known[Key(form)] = max(known[Key(form)], kind)
		}
	}
	for part := range seen {
		if stem, ok := strings.CutSuffix(part, "ado"); ok && seen[stem+"ada"] {
			learn(part, adjective)
		} else {
			learn(part, maybeNoun)
		}
	}
	for _, part := range g.qualifiers {
		learn(part, adjective)
	}
	return known
}

// denies reports whether a pack says that an answer is something else, such as cachorro-quente.
func (c *Category) denies(parts []string) bool { return c.denied()[keyOf(parts)] }

func (g grammar) denials() map[string]bool {
	denied := map[string]bool{}
	for _, word := range g.never {
		for _, key := range g.forms(word, false) {
			denied[key] = true
		}
	}
	return denied
}
