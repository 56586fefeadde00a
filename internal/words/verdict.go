package words

import (
	"slices"
	"strings"
)

// Match is how an answer led to its entry.
type Match int

// The ways, in the order that they are tried.
const (
	NoMatch Match = iota
	Named         // by Judge
	Slipped       // by Near
	Variety       // the answer is an unlisted kind of the entry: foca-de-weddell is a Foca
)

// longestVariety is in words, linking ones included.
const longestVariety = 6

// Verdict returns what a match makes of an answer.
func (c *Category) Verdict(text string, typos bool) (Entry, Match) {
	if entry, ok := c.Judge(text); ok {
		return entry, Named
	}
	if typos {
		if entry, ok := c.Near(text); ok {
			return entry, Slipped
		}
	}
	if c.grammar.kinds {
		return c.kindOf(text)
	}
	return Entry{}, NoMatch
}

// kindOf finds the longest listed name that an answer begins with. No list has every species, and
// it gives nothing away: the player could have said that name alone.
func (c *Category) kindOf(text string) (Entry, Match) {
	parts := strings.FieldsFunc(Fold(text), isSeparator)
	if len(parts) < 2 || len(parts) > longestVariety || !isQualifier(parts[len(parts)-1]) {
		return Entry{}, NoMatch
	}
	for length := len(parts) - 1; length > 0; length-- {
		if place, ok := c.listed().places[strings.Join(parts[:length], "")]; ok && !c.grammar.denies(text) {
			return c.Entries()[place], Variety
		}
	}
	return Entry{}, NoMatch
}

func isQualifier(part string) bool {
	return len(part) > 2 && strings.ContainsAny(part, "aeiou") && !strings.ContainsFunc(part, func(r rune) bool { return r < 'a' || r > 'z' })
}

// denies reports whether a pack says that an answer is something else, such as cachorro-quente.
func (g grammar) denies(text string) bool {
	return slices.ContainsFunc(g.never, func(word string) bool {
		return slices.Contains(g.forms(word, false), Key(text)) || Key(word) == Key(text)
	})
}
