package forca

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

// ranks is the most common and the rarest built-in word that each difficulty draws.
var ranks = map[game.Level][2]words.Rank{
	game.Easy:   {words.Basic, words.Basic},
	game.Medium: {words.Basic, words.Common},
	game.Hard:   {words.Common, words.Known},
}

// candidate is a word that may be drawn.
type candidate struct {
	category *words.Category
	entry    *words.Entry
}

// card names a word in the deck. One that a player adds is new even if a pack has it too.
func (c candidate) card() string {
	if c.category.ID == words.MineID {
		return "mine/" + words.Key(c.entry.Word)
	}
	return "word/" + words.Key(c.entry.Word)
}

// draw picks a word that is due: a newly added one if there is any, and otherwise from any
// category with equal chances, so that the largest does not crowd out the rest.
func (o Options) draw(env game.Env) (Event, bool) {
	var all []candidate
	for _, category := range o.pool(env.Words) {
		all = append(all, o.candidates(category)...)
	}
	if o.OnlyHinted {
		all = slices.DeleteFunc(all, func(word candidate) bool { return word.entry.Hint == "" })
	}
	due := game.Due(env.Deck, all, candidate.card)
	if len(due) == 0 {
		return Event{}, false
	}
	var categories []*words.Category
	for _, word := range due {
		if !slices.Contains(categories, word.category) {
			categories = append(categories, word.category)
		}
	}
	category := categories[env.Rand.IntN(len(categories))]
	if mine := slices.IndexFunc(categories, func(c *words.Category) bool { return c.ID == words.MineID }); mine >= 0 {
		category = categories[mine]
	}
	due = slices.DeleteFunc(due, func(word candidate) bool { return word.category != category })
	word := due[env.Rand.IntN(len(due))]
	drawn := Event{Fact: fact(Drawn, game.Nobody, 0), Secret: word.entry.Word, Category: category.Name}
	drawn.Card = word.card()
	if !words.Spoils(word.entry.Hint, word.entry.Word) {
		drawn.Hint = word.entry.Hint
	}
	if o.HintOnRequest {
		drawn.Hint, drawn.HiddenHint = "", drawn.Hint
	}
	return drawn, true
}

// pool leaves out, unless they are picked, the built-in categories that not everyone knows.
func (o Options) pool(catalog *words.Catalog) []*words.Category {
	if picked, err := game.Categories(catalog, o.Categories); err == nil && len(picked) > 0 {
		return picked
	}
	return slices.DeleteFunc(slices.Clone(catalog.All()), func(c *words.Category) bool { return c.BuiltIn && !c.Kids && !c.Joined })
}

// candidates returns a category's words of this difficulty, or all its playable ones if it has none.
// The user's own words are of every difficulty.
func (o Options) candidates(category *words.Category) []candidate {
	var playable, fitting []candidate
	entries, span := category.Entries(), ranks[o.Difficulty]
	for i := range entries {
		entry := &entries[i]
		own, letters := entry.Own || !category.BuiltIn, len(keysOf(entry.Word))
		if entry.Unfit || letters == 0 {
			continue
		}
		playable = append(playable, candidate{category, entry})
		if own || entry.Rank >= span[0] && entry.Rank <= span[1] && letters >= MinLetters && letters <= MaxLetters {
			fitting = append(fitting, candidate{category, entry})
		}
	}
	if len(fitting) == 0 {
		return playable
	}
	return fitting
}
