package words

import "slices"

// Create adds an empty category of the user's own, and returns its ID. Matches start to draw
// it when it has a word.
func (l *Library) Create(name string) (id string, err error) {
	err = l.edit(func(d *desk) error {
		created, err := d.create(name)
		if err == nil {
			id = created.id
		}
		return err
	})
	return id, err
}

// Rename renames one of the user's own categories, and returns its new ID.
func (l *Library) Rename(category, name string) (id string, err error) {
	err = l.edit(func(d *desk) error {
		old, err := d.openOwn(category)
		if err != nil {
			return err
		}
		if old.id == MineID {
			return &Problem{Reason: FixedCategory, Text: old.name}
		}
		if Key(name) == Key(old.name) {
			id, old.touched = old.id, true
			old.name, err = Clean(name)
			return err
		}
		renamed, err := d.create(name)
		if err != nil {
			return err
		}
		for _, entry := range old.entries {
			renamed.put(Item{Entry: entry})
		}
		old.discard()
		id = renamed.id
		return nil
	})
	return id, err
}

// Delete removes one of the user's own categories and its words.
func (l *Library) Delete(category string) error {
	return l.edit(func(d *desk) error {
		opened, err := d.openOwn(category)
		if err == nil {
			opened.discard()
		}
		return err
	})
}

func (d *desk) openOwn(category string) (*draft, error) {
	opened, err := d.open(category)
	if err == nil && opened.base != nil {
		return nil, &Problem{Reason: FixedCategory, Text: opened.name}
	}
	return opened, err
}

func (d *draft) discard() {
	d.own, d.touched = false, true
	for i := range d.items {
		d.drop(i)
	}
}

// Amendment is a change to a word. What it leaves nil or empty stays as it is.
type Amendment struct {
	Spelling *string // of a word of the user's own
	Hint     *string // empty removes the user's own, and so brings back a built-in one
	Names    []string
}

// Amend changes a word, built in or not, in every way that was asked or in none, and returns its entry.
func (l *Library) Amend(category, word string, change Amendment) (Entry, error) {
	return l.editWord(category, word, func(opened *draft, place int32) error {
		if change.Spelling != nil {
			if err := opened.respell(place, *change.Spelling); err != nil {
				return err
			}
		}
		for _, name := range change.Names {
			if _, err := opened.addName(place, name); err != nil {
				return err
			}
		}
		if change.Hint == nil {
			return nil
		}
		hint, err := CleanHint(*change.Hint)
		opened.setHint(place, hint)
		if entry := opened.entry(place); hint == "" && !entry.Own {
			entry.Hint = opened.builtIn(place).Hint
		}
		return err
	})
}

// AddNames is Amend for other names alone.
func (l *Library) AddNames(category, word string, names ...string) (Entry, error) {
	return l.Amend(category, word, Amendment{Names: names})
}

// SetHint is Amend for the hint alone.
func (l *Library) SetHint(category, word, hint string) (Entry, error) {
	return l.Amend(category, word, Amendment{Hint: &hint})
}

func (l *Library) editWord(category, word string, change func(*draft, int32) error) (entry Entry, err error) {
	err = l.edit(func(d *desk) error {
		opened, err := d.open(category)
		if err != nil {
			return err
		}
		place, err := opened.find(word)
		if err == nil {
			err = change(opened, place)
			entry = opened.entries[place]
		}
		return err
	})
	return entry, err
}

// Fate says what removing a word did.
type Fate string

// A built-in word is only hidden, and Unhide brings it back.
const (
	WordDeleted Fate = "deleted"
	WordHidden  Fate = "hidden"
	NameDropped Fate = "name-dropped" // it was another name that the user gave: the entry stays
)

// Removal is one word that Remove took out.
type Removal struct {
	Text string // as it was asked for
	Word string // its entry's proper spelling
	Fate Fate
}

// Remove takes words out of a category: all of them or, if one is not listed there, none.
func (l *Library) Remove(category string, words ...string) ([]Removal, error) {
	return l.takeOut(category, words, (*draft).remove)
}

// Hide is Remove that deletes nothing: it refuses a word of the user's own.
func (l *Library) Hide(category string, words ...string) ([]Removal, error) {
	return l.takeOut(category, words, (*draft).hide)
}

func (l *Library) takeOut(category string, words []string, take func(*draft, int32, string) (Removal, error)) (removed []Removal, err error) {
	err = l.edit(func(d *desk) error {
		removed = nil
		opened, err := d.open(category)
		if err != nil {
			return err
		}
		for _, word := range words {
			if _, err := opened.find(word); err != nil {
				return err
			}
		}
		for _, word := range words {
			// Two names of one entry remove it once.
			if place, err := opened.find(word); err == nil {
				removal, err := take(opened, place, word)
				if err != nil {
					return err
				}
				removed = append(removed, removal)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return removed, nil
}

func (d *draft) remove(place int32, word string) (Removal, error) {
	entry := d.entries[place]
	if Key(word) != Key(entry.Word) && d.dropName(place, word) {
		return Removal{word, entry.Word, NameDropped}, nil
	}
	if !entry.Own {
		return d.hide(place, word)
	}
	d.dropEntry(place)
	return Removal{word, entry.Word, WordDeleted}, nil
}

func (d *draft) hide(place int32, word string) (Removal, error) {
	entry := d.entries[place]
	if entry.Own {
		return Removal{}, &Problem{Reason: OwnWord, Text: entry.Word}
	}
	d.dropEntry(place)
	return Removal{word, entry.Word, WordHidden}, nil
}

// Unhide brings back built-in words, all or none, and returns their proper spellings.
func (l *Library) Unhide(category string, words ...string) (back []string, err error) {
	err = l.edit(func(d *desk) error {
		back = nil
		opened, err := d.open(category)
		if err != nil {
			return err
		}
		for _, word := range words {
			i, hidden := opened.hidden[Key(word)]
			if !hidden {
				return &Problem{Reason: NotHidden, Text: word}
			}
			opened.unhide(word)
			if proper := opened.items[i].Word; !slices.Contains(back, proper) {
				back = append(back, proper)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return back, nil
}
