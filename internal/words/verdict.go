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
	Variety       // the answer is an unlisted kind of the entry: foca-do-norte is a Foca
)

// Verdict returns what a match makes of an answer.
func (c *Category) Verdict(text string, typos bool) (Entry, Match) {
	entry, match := c.match(text, typos)
	if match == Named {
		return entry, match
	}
	if rest, ok := c.grammar.cutLead(text); ok {
		if other, how := c.match(rest, typos); how == Named || match == NoMatch {
			return other, how
		}
	}
	return entry, match
}

func (c *Category) match(text string, typos bool) (Entry, Match) {
	if entry, ok := c.Judge(text); ok {
		return entry, Named
	}
	if typos {
		if entry, ok := c.Near(text); ok {
			return entry, Slipped
		}
	}
	if c.grammar.kinds || c.grammar.species || len(c.grammar.qualifiers) > 0 {
		return c.kindOf(text)
	}
	return Entry{}, NoMatch
}

// cutLead returns what follows one of the pack's leads and its linking word: "cafe" of
// "a cor do café".
func (g grammar) cutLead(text string) (rest string, found bool) {
	if len(g.leads) == 0 {
		return "", false
	}
	parts := strings.FieldsFunc(Fold(text), isSeparator)
	if len(parts) > 1 && isArticle(parts[0]) {
		parts = parts[1:]
	}
	if len(parts) < 2 || !slices.Contains(g.leads, parts[0]) {
		return "", false
	}
	if parts = parts[1:]; len(parts) > 1 && isLink(parts[0]) {
		parts = parts[1:]
	}
	return strings.Join(parts, " "), true
}
