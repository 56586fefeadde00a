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
	Named         // it is a listed name, or a form of one
	Slipped       // it is misspelt, and typos are forgiven
	Variety       // it is an unlisted kind of the entry: foca-do-norte is a Foca
)

// Hearing is what a match makes of an answer.
type Hearing struct {
	Match Match
	Entry Entry // empty with NoMatch
	// Name is the proper spelling of the name by which the entry was called: Bergamota, where the
	// entry is Tangerina. With NoMatch it is the name that was probably meant, if there is one.
	Name string
}

// longestAnswer is in words, with all that is said around the name.
const longestAnswer = 20

// Verdict is Hear, for a caller that needs no name.
func (c *Category) Verdict(text string, typos bool) (Entry, Match) {
	hearing := c.Hear(text, typos)
	return hearing.Entry, hearing.Match
}

// Hear judges an answer.
func (c *Category) Hear(text string, typos bool) Hearing {
	if entry, ok := c.Judge(text); ok && len(entry.Also) == 0 {
		return Hearing{Named, entry, entry.Word}
	} else if ok {
		name, _ := c.nearestName(entry, spelt(text))
		return Hearing{Named, entry, name}
	}
	parts := spelt(text)
	if len(parts) == 0 || len(parts) > longestAnswer || len(keyOf(parts)) > keyBuffer {
		return Hearing{}
	}
	phrases := c.grammar.trimmed(parts)
	for _, phrase := range phrases {
		if place, ok := c.named(phrase); ok {
			return c.heard(Named, place, phrase)
		}
	}
	core := phrases[len(phrases)-1]
	if c.denies(core) {
		return Hearing{}
	}
	// What was trimmed may be part of a real word, or of a name: reco-reco, É o Tchan.
	whole, stands := c.grammar.standing(parts), c.grammar.standing(core)
	hearing := c.hearUnlisted(core, max(whole, stands), typos)
	if rest, ok := c.grammar.cutLead(core); ok {
		hearing = c.hearAfterLead(core, rest, hearing, typos)
	}
	if hearing.Name == "" && len(core) < len(parts) {
		return c.hearUnlisted(parts, max(whole, min(stands, possible)), typos)
	}
	return hearing
}

func (c *Category) heard(match Match, place int32, parts []string) Hearing {
	entry := c.Entries()[place]
	name, _ := c.nearestName(entry, parts)
	if match == NoMatch {
		return Hearing{Name: name}
	}
	return Hearing{match, entry, name}
}

// named is Judge for words, and also takes a diminutive or an augmentative.
func (c *Category) named(parts []string) (int32, bool) {
	if place, ok := c.find(strings.Join(parts, " ")); ok {
		return place, true
	}
	for _, base := range c.grammar.unsized(parts) {
		if place, ok := c.find(strings.Join(base, " ")); ok && !c.denies(parts) {
			return place, true
		}
	}
	return 0, false
}

// hearUnlisted tries an answer as a spelling by ear, as a slip and as a variety.
func (c *Category) hearUnlisted(parts []string, stands standing, typos bool) Hearing {
	kind, name, isVariety := c.kindOf(parts)
	// Real words are no slip if they make a variety, or end too briefly to tell: pato preto is not Rato-preto, nor lobo mau Lobo-do-mar.
	plain := (isVariety || len(parts[len(parts)-1]) < shortestForgiven) &&
		!slices.ContainsFunc(parts, func(part string) bool { return c.grammar.standing([]string{part}) != everyday })
	meant := c.misspelt(parts, stands, stands == noWord && !plain && !c.holdsTwo(parts))
	switch {
	case typos && meant.sure:
		return c.heard(Slipped, meant.places[0], parts)
	case isVariety:
		return c.heard(Variety, kind, name)
	case len(meant.places) > 0:
		return c.heard(NoMatch, meant.places[0], parts)
	}
	return Hearing{}
}

// hearAfterLead weighs what follows a lead against what was made of the whole answer.
func (c *Category) hearAfterLead(parts, rest []string, whole Hearing, typos bool) Hearing {
	var after Hearing
	if place, ok := c.named(rest); ok {
		after = c.heard(Named, place, rest)
		if isSpokenLink(parts[1]) && typos {
			after.Match = Slipped
		} else if isSpokenLink(parts[1]) {
			after = Hearing{Name: after.Name}
		}
	} else if whole.Match == NoMatch && !c.denies(rest) {
		after = c.hearUnlisted(rest, max(c.grammar.standing(parts), c.grammar.standing(rest)), typos)
	}
	// A lead may be an answer itself: cachorro labrador is one, and cachorro gato two.
	_, leadIsEntry := c.named(parts[:1])
	another := after.Entry.Rank == Basic && !slices.Contains(c.grammar.single, Key(parts[0]+after.Entry.Word))
	two := leadIsEntry && (isConjunction(parts[1]) || another && len(rest) == len(parts)-1)
	if two || after.Match == NoMatch && whole.Name != "" || whole.Match == Slipped {
		return whole
	}
	return after
}

// cutLead returns what follows one of the pack's leads and its linking word: "cafe" of "cor do café".
func (g grammar) cutLead(parts []string) (rest []string, found bool) {
	if len(parts) < 2 || !slices.Contains(g.leads, strings.ToLower(parts[0])) {
		return nil, false
	}
	if len(parts) > 2 && (isLink(parts[1]) || isSpokenLink(parts[1])) {
		return parts[2:], true
	}
	return parts[1:], true
}
