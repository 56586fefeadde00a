package words

import (
	"slices"
	"strings"
)

// WithoutArticle returns a text folded, and less any article that it opens with.
func WithoutArticle(text string) string {
	text = Fold(text)
	if first, rest, ok := strings.Cut(text, " "); ok && isArticle(first) {
		return rest
	}
	return text
}

// Begins reports whether a text begins with a letter, accents aside. "O Rei Leão" begins with O, and with R.
func Begins(text, letter string) bool {
	letter = Key(letter)
	return strings.HasPrefix(Key(text), letter) || strings.HasPrefix(Key(WithoutArticle(text)), letter)
}

// Under returns the entries that a dictionary would have under a letter: by their proper spelling,
// less any article. The caller must not change them.
func (c *Category) Under(letter string) []*Entry { return c.initials()[Key(letter)] }

func byInitial(entries []Entry) map[string][]*Entry {
	index := map[string][]*Entry{}
	for i, entry := range entries {
		if key := Key(WithoutArticle(entry.Word)); key != "" {
			index[key[:1]] = append(index[key[:1]], &entries[i])
		}
	}
	return index
}

// plurals pairs the endings of singulars with those of their plurals, as Key spells them.
var plurals = [][2]string{{"", "s"}, {"", "es"}, {"l", "is"}, {"ao", "oes"}, {"m", "ns"}, {"y", "ies"}}

// Titled is Find for a heading, which may be in the singular: "Animal" finds Animais.
func (c *Catalog) Titled(title string) (*Category, bool) {
	if category, ok := c.Find(title); ok {
		return category, true
	}
	key := Key(title)
	at := slices.IndexFunc(c.categories, func(category *Category) bool {
		name := Key(category.Name)
		return slices.ContainsFunc(plurals, func(ending [2]string) bool {
			stem, ok := strings.CutSuffix(key, ending[0])
			return ok && (stem+ending[1] == name || stem+ending[1] == category.ID)
		})
	})
	if at < 0 {
		return nil, false
	}
	return c.categories[at], true
}
