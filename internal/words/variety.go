package words

import (
	"slices"
	"strings"
)

// longestVariety is in words, linking ones included.
const longestVariety = 6

// kindOf finds the longest listed name that an answer qualifies. No list has every species, and
// it gives nothing away: the player could have said that name alone.
func (c *Category) kindOf(text string) (Entry, Match) {
	parts := strings.FieldsFunc(Fold(text), isSeparator)
	if len(parts) > longestVariety {
		return Entry{}, NoMatch
	}
	for length := len(parts) - 1; length > 0; length-- {
		name, qualifier := c.grammar.cut(parts, length)
		if place, ok := c.listed().places[strings.Join(name, "")]; ok && c.qualify(qualifier) && !c.grammar.denies(text) {
			return c.Entries()[place], Variety
		}
	}
	return Entry{}, NoMatch
}

// cut parts a name of that many words from its qualifier, which in English comes first.
func (g grammar) cut(parts []string, length int) (name, qualifier []string) {
	if g.english {
		return parts[len(parts)-length:], parts[:len(parts)-length]
	}
	return parts[:length], parts[length:]
}

func looksLikeAWord(part string) bool {
	return len(part) > 2 && strings.ContainsAny(part, "aeiou") && !strings.ContainsFunc(part, func(r rune) bool { return r < 'a' || r > 'z' })
}

// qualify reports whether words may qualify a name. Anything may follow "bolo de", but a species is
// told apart by such words as tell the listed ones: "frita" and "de chácara" are not among them.
func (c *Category) qualify(parts []string) bool {
	if c.grammar.kinds {
		return looksLikeAWord(parts[len(parts)-1])
	}
	return !isLink(parts[len(parts)-1]) && !slices.ContainsFunc(parts, func(part string) bool { return !isLink(part) && !c.qualifiers()[part] })
}

// qualifiersOf returns the Key, in any gender and number, of the pack's own qualifiers and, for
// species, of each word that qualifies a listed name.
func (g grammar) qualifiersOf(entries []Entry) map[string]bool {
	known := map[string]bool{}
	learn := func(parts []string) {
		for _, part := range parts {
			for _, form := range g.inflect(part, !g.english) {
				known[Key(form)] = true
			}
		}
	}
	if learn(g.qualifiers); !g.species {
		return known
	}
	for _, entry := range entries {
		for _, name := range entry.Names() {
			_, qualifier := g.cut(strings.FieldsFunc(strings.ToLower(name), isSeparator), 1)
			learn(qualifier)
		}
	}
	return known
}

// denies reports whether a pack says that an answer is something else, such as cachorro-quente.
func (g grammar) denies(text string) bool {
	key := Key(text)
	return slices.ContainsFunc(g.never, func(word string) bool {
		return slices.Contains(g.forms(word, false), key) || Key(word) == key
	})
}
