package adedonha

import (
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

const (
	usualLetters = "ABCDEFGHIJLMNOPQRSTUVXZ"
	// fewestKnown is how many well-known entries each built-in column needs for a letter to be fair.
	fewestKnown = 3
	// mostMissed is how many answers that nobody thought of are shown for a column.
	mostMissed = 2
)

// Drawable returns the letters that a match may draw.
func (o Options) Drawable(catalog *words.Catalog) []string {
	return o.letters(o.Sheet(catalog), catalog)
}

func (o Options) letters(columns []Column, catalog *words.Catalog) []string {
	if picked := game.PickedLetters(o.Letters); picked != "" {
		return strings.Split(picked, "")
	}
	letters := strings.Split(usualLetters, "")
	for _, column := range columns {
		if list := column.List(catalog); list != nil && list.BuiltIn {
			letters = slices.DeleteFunc(letters, func(letter string) bool { return len(WellKnown(list, letter)) < fewestKnown })
		}
	}
	return letters
}

// WellKnown returns the words of a list under a letter that most people know, and anybody may hear.
func WellKnown(list *words.Category, letter string) (known []string) {
	for _, entry := range list.Under(letter) {
		if entry.Rank <= words.Common && !entry.Unfit {
			known = append(known, entry.Word)
		}
	}
	return known
}

// nextRound draws a letter that is new to the match, or ends it.
func (s State) nextRound(env game.Env) Event {
	drawn := Event{Fact: fact(Drawn, game.Nobody), Round: s.round + 1}
	columns := s.columns
	if columns == nil {
		columns = s.options.Sheet(env.Words)
		drawn.Columns = columns
	}
	letters := slices.DeleteFunc(s.options.letters(columns, env.Words), func(letter string) bool { return strings.Contains(s.used, letter) })
	if s.round == s.options.Rounds || len(letters) == 0 {
		return s.end()
	}
	card := func(letter string) string { return Name + ":" + letter }
	letters = game.Due(env.Deck, letters, card)
	drawn.Letter = letters[env.Rand.IntN(len(letters))]
	drawn.Card = card(drawn.Letter)
	return drawn
}

// unthought returns, for each column, a few well-known answers that were on no sheet.
func (s State) unthought(env game.Env) [][]string {
	missed := make([][]string, len(s.columns))
	for at, column := range s.columns {
		missed[at] = []string{}
		list := column.List(env.Words)
		if list == nil {
			continue
		}
		given := map[string]bool{}
		for _, p := range s.players {
			heard := list.Hear(p.sheet[at], true)
			given[heard.Entry.Word], given[heard.Name] = true, true
		}
		unsaid := slices.DeleteFunc(WellKnown(list, s.letter), func(word string) bool { return given[word] })
		env.Rand.Shuffle(len(unsaid), func(a, b int) { unsaid[a], unsaid[b] = unsaid[b], unsaid[a] })
		missed[at] = append(missed[at], unsaid[:min(len(unsaid), mostMissed)]...)
	}
	return missed
}
