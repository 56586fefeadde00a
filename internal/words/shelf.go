package words

import "errors"

// Shelf stores a user's edits. Several copies of the program may share one.
type Shelf interface {
	// WordsRevision is cheap, however much the shelf holds.
	WordsRevision() (int64, error)
	// LoadWords returns the shelf's revision and all its lists, as of one moment. To save work, a
	// list last changed at or before the revision since comes without its items, and if the shelf
	// is still at that revision no list need come.
	LoadWords(since int64) (revision int64, lists []List, err error)
	// SaveWords makes all the changes or none, and advances the revision. It fails with ErrStale
	// unless the shelf is still at revision.
	SaveWords(revision int64, changes []Change) error
}

// ErrStale means that someone else changed the shelf first.
var ErrStale = errors.New("words: the shelf has changed")

// List is what a user did to one category.
type List struct {
	ID, Name string
	Own      bool  // the user created the category; other lists last only while they have items
	Revision int64 // of its last change
	Items    []Item
	Fault    error // why its items cannot be read
}

// Item is one edit: a word of the user's (Entry.Own), a built-in word that she hid, or the
// other names and the hint that she gave to a built-in word.
type Item struct {
	ID   int64  // given by the shelf, in rising order
	Lang string // of the pack that was edited; empty in a user's own category
	Entry
	Hidden bool
}

// Change edits one list, creating it if need be.
type Change struct {
	ID, Name string
	Own      bool
	Put      []Item  // replaces the item with the same ID; one with none is new
	Drop     []int64 // IDs of items
}
