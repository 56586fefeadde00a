package words

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// guess is the entries that an answer may be a misspelling of, the likeliest first.
type guess struct {
	places []int32
	sure   bool // there is one, and it is near enough to be forgiven
}

// soundsOf indexes every way of saying each name.
func (g grammar) soundsOf(l *listing) lexicon {
	terms := make([]term, 0, 2*len(l.places))
	for place, entry := range l.entries {
		Pause()
		for _, name := range entry.Names() {
			for _, sound := range g.ear().sounds(name) {
				terms = append(terms, term{sound, int32(place)})
			}
		}
	}
	return sorted(terms)
}

// byEar finds the entries that an answer sounds like, as it stands or as a form.
func (c *Category) byEar(parts []string, stands standing) guess {
	places := c.soundingLike(parts, stands)
	if len(places) == 0 && stands == noWord {
		for _, base := range c.grammar.basesByEar(parts) {
			if !c.denies(base) {
				places = append(places, c.soundingLike(base, c.grammar.standing(base))...)
			}
		}
	}
	if places = c.likeliestFirst(places, parts); len(places) < 2 {
		return guess{places, len(places) == 1}
	}
	first, second := places[0], places[1]
	homophones := c.distance(first, parts)+c.distance(second, parts) == 0
	return guess{places, !homophones && c.unlikeliness(first, parts) < c.unlikeliness(second, parts)}
}

var finalVowels = rewriteOf(rules{{"", "u", edge, "o"}, {"", "i", edge, "e"}})

// stressDiffers tells Eirá from era, and Furão from furam, which have the same sounds.
func stressDiffers(name, typed string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSuffix(name, "s"))
	return strings.ContainsRune("áéêóô", last) || strings.HasSuffix(name, "ão") && strings.HasSuffix(typed, "am")
}

func (c *Category) wellKnown(place int32) bool { return c.Entries()[place].Rank <= Common }

// misspelt finds the entries that an answer sounds like or, if it may slip, is a slip from.
func (c *Category) misspelt(parts []string, stands standing, maySlip bool) guess {
	heard := c.byEar(parts, stands)
	if !maySlip || len(heard.places) > 0 && (c.distance(heard.places[0], parts) == 0 || !heard.sure) {
		return heard
	}
	// A rough likeness of sound may be chance: zebta is nearer to Zebra than to Sebito.
	slipped := c.bySlip(parts, len(heard.places) == 0)
	if len(heard.places) == 0 || slipped.sure && c.unlikeliness(slipped.places[0], parts) < c.unlikeliness(heard.places[0], parts) {
		return slipped
	}
	return heard
}

// soundingLike asks a nearer likeness, the surer an answer is to be a word of its own: massa is not Maçã, nor tato Tatu.
func (c *Category) soundingLike(parts []string, stands standing) (places []int32) {
	for _, sound := range c.grammar.ear().readings(parts) {
		for _, found := range c.sounds().ending(0, sound) {
			places = append(places, found.place)
		}
	}
	slices.Sort(places)
	return slices.DeleteFunc(slices.Compact(places), func(place int32) bool {
		entry := c.Entries()[place]
		name, distance := c.nearestName(entry, parts)
		switch stands {
		case obscure, everyday:
			// Patu is a town and Verdi a composer, but far more often they are Pato and Verde.
			if c.wellKnown(place) {
				distance = min(distance, c.distance(place, strings.Fields(finalVowels.apply(strings.Join(parts, " ")))))
			}
			return distance > 0 || stressDiffers(name, keyOf(parts)) && Key(name) != keyOf(parts)
		case possible:
			return distance > 1 || !c.wellKnown(place)
		}
		// With its vowels blurred, too little is left of a short word: bu is not Boa.
		if e := c.grammar.ear(); e.weak && len(e.rough(strings.Join(parts, " "))) < 3 {
			return distance > 0
		}
		// Another reading of the answer may meet another way of saying a name, with little left of either.
		most := max(len(Key(name))/3, 1)
		if c.wellKnown(place) && name == entry.Word {
			most = len(Key(name))/2 + 1
		}
		return c.grammar.ear().roughDistance(parts, spelt(name)) > most
	})
}

// basesByEar returns what a misspelt answer may be a form of: caxorros, caxorra, caxorrinhu.
func (g grammar) basesByEar(parts []string) [][]string {
	var undo []rewrite
	if !g.proper {
		undo = append(undo, g.ear().singular)
	}
	if g.gender {
		undo = append(undo, g.ear().masculine)
	}
	var bases [][]string
	for _, base := range variants(strings.Join(parts, " "), undo)[1:] {
		bases = append(bases, strings.Fields(base))
	}
	return append(bases, g.unsized(strings.Fields(sizesByEar.apply(strings.Join(parts, " "))))...)
}

// likeliestFirst orders places, and drops repeats.
func (c *Category) likeliestFirst(places []int32, parts []string) []int32 {
	slices.Sort(places)
	if places = slices.Compact(places); len(places) < 2 {
		return places
	}
	costs := make(map[int32]int, len(places))
	for _, place := range places {
		costs[place] = c.unlikeliness(place, parts)
	}
	slices.SortStableFunc(places, func(a, b int32) int { return costs[a] - costs[b] })
	return places
}

// rarity is in half sounds: marom is Marrom before it is Maroon.
var rarity = map[Rank]int{Basic: 0, Common: 1, Known: 4, Rare: 4}

func (c *Category) unlikeliness(place int32, parts []string) int {
	return 2*c.distance(place, parts) + rarity[c.Entries()[place].Rank]
}

func (c *Category) distance(place int32, parts []string) int {
	_, distance := c.nearestName(c.Entries()[place], parts)
	return distance
}

// nearestName returns the name of an entry that sounds most like an answer, and by how many sounds they differ.
func (c *Category) nearestName(entry Entry, parts []string) (nearest string, distance int) {
	exact := func(parts []string) string { return c.grammar.ear().exact(strings.Join(parts, " ")) }
	whole, bare := exact(parts), exact(bareParts(parts))
	for _, name := range entry.Names() {
		theirs := spelt(name)
		if keyOf(theirs) == keyOf(parts) {
			return name, 0
		}
		apart := levenshtein.ComputeDistance(whole, exact(theirs))
		if len(parts) > 1 || len(theirs) > 1 {
			apart = min(apart, levenshtein.ComputeDistance(bare, exact(bareParts(theirs))))
		}
		if nearest == "" || apart < distance {
			nearest, distance = name, apart
		}
	}
	return nearest, distance
}

// keyOf returns the Key of what spelt gave.
func keyOf(parts []string) string { return strings.ToLower(strings.Join(parts, "")) }
