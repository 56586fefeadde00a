package words

import (
	"slices"
	"sync"
)

// Rank says how many people know a word.
type Rank int

// From what a child knows to what few have heard of.
const (
	Basic Rank = iota + 1
	Common
	Known
	Rare
)

// Entry is one thing that a category holds, under all its names.
type Entry struct {
	Word  string   // the proper spelling
	Also  []string // other names
	Rank  Rank
	Hint  string
	Unfit bool // accepted as an answer, but never drawn in Forca or said by a bot
	Own   bool // added by the user
}

// Names returns the proper spelling, then the other names.
func (e Entry) Names() []string { return append([]string{e.Word}, e.Also...) }

// The owner's list of words for Forca.
const (
	MineID   = "minhas-palavras"
	MineName = "Minhas palavras"
)

// Category is a named set of entries. It never changes, and is safe for concurrent use.
// Its words are read and indexed when first needed.
type Category struct {
	ID, Name  string
	BuiltIn   bool
	Default   bool // drawn when the table picks no categories
	Kids      bool // children know it
	ForcaOnly bool
	Joined    bool // a pack, and the category that the user had already made under its ID

	size       int // as a pack's header gives it, or 0
	grammar    grammar
	listed     func() *listing
	derived    func() map[string]int32
	qualifiers func() map[string]qualifier
	denied     func() map[string]bool
	sounds     func() lexicon
	spellings  func() lexicon
	initials   func() map[string][]*Entry
}

// listing is a category's entries, and the place among them of each name's Key.
type listing struct {
	entries []Entry
	places  map[string]int32
}

// NewCategory returns a user's own category. An entry with no rank is Common.
func NewCategory(name string, entries []Entry) *Category {
	category := &Category{ID: Slug(name), Name: name, Default: true}
	return category.holding(func() []Entry { return entries })
}

// NewMine returns the Forca-only list "Minhas palavras".
func NewMine(entries []Entry) *Category {
	category := &Category{ID: MineID, Name: MineName, ForcaOnly: true}
	return category.holding(func() []Entry { return entries })
}

func (c *Category) holding(load func() []Entry) *Category {
	c.size = 0
	c.listed = sync.OnceValue(func() *listing { return list(load()) })
	c.derived = sync.OnceValue(func() map[string]int32 { return c.grammar.index(c.listed()) })
	c.qualifiers = sync.OnceValue(func() map[string]qualifier { return c.grammar.qualifiersOf(c.Entries()) })
	c.denied = sync.OnceValue(func() map[string]bool { return c.grammar.denials() })
	c.sounds = sync.OnceValue(func() lexicon { return c.grammar.soundsOf(c.listed()) })
	c.spellings = sync.OnceValue(func() lexicon { return spellingsOf(c.listed(), c.derived()) })
	c.initials = sync.OnceValue(func() map[string][]*Entry { return byInitial(c.Entries()) })
	return c
}

// list drops an entry spelled like an earlier one, and lets a proper spelling beat another
// entry's other name: every entry can then be said, so a category can run out.
func list(entries []Entry) *listing {
	l := &listing{entries: make([]Entry, 0, len(entries)), places: make(map[string]int32, len(entries))}
	for _, entry := range entries {
		if entry.Rank == 0 {
			entry.Rank = Common
		}
		if l.claim(entry.Word, len(l.entries)) {
			l.entries = append(l.entries, entry)
		}
	}
	for place, entry := range l.entries {
		for _, name := range entry.Also {
			l.claim(name, place)
		}
	}
	l.entries = slices.Clip(l.entries)
	return l
}

func (l *listing) claim(name string, place int) bool {
	Pause()
	key := Key(name)
	if _, taken := l.places[key]; taken || key == "" {
		return false
	}
	l.places[key] = int32(place)
	return true
}

// Entries returns every entry, in the order of its list. The caller must not change them.
func (c *Category) Entries() []Entry { return c.listed().entries }

// Len returns the number of entries. It does not read a pack whose header gives it.
func (c *Category) Len() int {
	if c.size > 0 {
		return c.size
	}
	return len(c.Entries())
}
