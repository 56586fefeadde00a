package words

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
	if entry, ok := c.Judge(text); ok {
		return entry, Named
	}
	if typos {
		if entry, ok := c.Near(text); ok {
			return entry, Slipped
		}
	}
	if c.grammar.kinds || c.grammar.species {
		return c.kindOf(text)
	}
	return Entry{}, NoMatch
}
