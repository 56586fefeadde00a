package game

import "slices"

// deckSize bounds what is remembered, for lists so long that nobody would notice a return.
const deckSize = 5000

// Deck is the cards that have been drawn, the most recent last.
type Deck []string

// With returns the deck after card is drawn.
func (d Deck) With(card string) Deck {
	rest := slices.DeleteFunc(slices.Clone(d), func(other string) bool { return other == card })
	return append(rest[max(0, len(rest)-deckSize+1):], card)
}

// Due returns the items that may be drawn next, so that none returns until the others have
// been drawn: those never drawn, or else the one drawn longest ago.
func Due[T any](deck Deck, items []T, card func(T) string) []T {
	drawnAt := make(map[string]int, len(deck))
	for at, name := range deck {
		drawnAt[name] = at + 1
	}
	var due []T
	earliest := len(deck)
	for _, item := range items {
		at := drawnAt[card(item)]
		if at < earliest {
			earliest, due = at, nil
		}
		if at == earliest {
			due = append(due, item)
		}
	}
	return due
}
