package words

import (
	"maps"
	"slices"
)

// draft is one category while an edit changes it: the items to save, and the entries they make.
type draft struct {
	listing
	id, name string
	base     *Category // nil in a user's own category
	lang     string    // of new items

	own, created, touched bool

	items   []draftItem
	itemsOf map[int32][]int // by an entry's place
	hidden  map[string]int  // by the Key of each name
	emptied []int64         // the IDs of the items that empty let go of
}

type draftItem struct {
	Item
	changed, dropped bool
}

func newDraft(category, base *Category, list List, lang string) *draft {
	now := category.listed()
	d := &draft{
		listing: listing{entries: slices.Clone(now.entries), places: maps.Clone(now.places)},
		id:      category.ID, name: category.Name, base: base, own: list.Own,
		items: make([]draftItem, len(list.Items)), itemsOf: map[int32][]int{}, hidden: map[string]int{},
	}
	if base != nil {
		d.lang = lang
	}
	if list.Own {
		d.name = list.Name
	}
	for i, item := range list.Items {
		d.items[i].Item = item
		for _, name := range item.hiddenNames() {
			d.hidden[Key(name)] = i
		}
		if place, ok := d.places[Key(item.Word)]; ok && !item.Hidden {
			d.itemsOf[place] = append(d.itemsOf[place], i)
		}
	}
	return d
}

func (d *draft) change() Change {
	change := Change{ID: d.id, Name: d.name, Own: d.own, Drop: d.emptied, Put: make([]Item, 0, len(d.items))}
	for _, item := range d.items {
		switch {
		case item.dropped && item.ID != 0:
			change.Drop = append(change.Drop, item.ID)
		case item.changed && !item.dropped:
			change.Put = append(change.Put, item.Item)
		}
	}
	return change
}

// reserve makes room for n more words, which spares a large import from copying them as it grows.
// Those that are there count, since a large file is often imported again.
func (d *draft) reserve(n int) {
	n = max(0, n-len(d.entries))
	d.entries, d.items = slices.Grow(d.entries, n), slices.Grow(d.items, n)
}

// empty drops every word of a user's own category. It keeps only their IDs, so that a large list
// is not in memory once more while another takes its place.
func (d *draft) empty() {
	for _, item := range d.items {
		d.emptied = append(d.emptied, item.ID)
	}
	d.listing, d.touched = listing{places: map[string]int32{}}, true
	d.items, d.itemsOf, d.hidden = nil, map[int32][]int{}, nil
}

// locate also knows the forms that a pack derives: adding "limões" must not let a match take
// Limão twice.
func (d *draft) locate(word string) (int32, bool) {
	place, ok := d.places[Key(word)]
	if !ok && d.base != nil {
		if entry, derived := d.base.Judge(word); derived {
			place, ok = d.places[Key(entry.Word)]
		}
	}
	return place, ok
}

func (d *draft) find(word string) (int32, error) {
	place, ok := d.locate(word)
	if !ok {
		return 0, &Problem{Reason: NoSuchWord, Text: word}
	}
	return place, nil
}

func (d *draft) put(item Item) int {
	item.Lang, d.touched = d.lang, true
	d.items = append(d.items, draftItem{Item: item, changed: true})
	return len(d.items) - 1
}

func (d *draft) drop(i int) { d.items[i].dropped, d.touched = true, true }

// editable returns the item that holds the user's changes to an entry.
func (d *draft) editable(place int32) *Item {
	if len(d.itemsOf[place]) == 0 {
		entry := d.entries[place]
		d.itemsOf[place] = []int{d.put(Item{Entry: Entry{Word: entry.Word, Rank: entry.Rank, Unfit: entry.Unfit}})}
	}
	item := &d.items[d.itemsOf[place][len(d.itemsOf[place])-1]]
	item.changed, d.touched = true, true
	return &item.Item
}

// insert adds a word that the category lacks, without its other names or hint.
func (d *draft) insert(entry Entry) int32 {
	place := int32(len(d.entries))
	entry = Entry{Word: entry.Word, Rank: entry.Rank, Unfit: entry.Unfit, Own: true}
	if entry.Rank < Basic || entry.Rank > Rare {
		entry.Rank = Common
	}
	d.entries = append(d.entries, entry)
	d.claim(entry.Word, int(place))
	d.itemsOf[place] = []int{d.put(Item{Entry: entry})}
	return place
}

// addName reports whether the entry at place lacked the name.
func (d *draft) addName(place int32, name string) (bool, error) {
	name, err := Clean(name)
	if err != nil {
		return false, err
	}
	if owner, taken := d.places[Key(name)]; taken {
		if owner != place {
			return false, &Problem{Reason: NameTaken, Text: name}
		}
		return false, nil
	}
	d.claim(name, int(place))
	item := d.editable(place)
	item.Also = append(slices.Clip(item.Also), name)
	d.entries[place].Also = append(slices.Clip(d.entries[place].Also), name)
	return true, nil
}

// respell corrects a word of the user's. It keeps its place, its hint and its other names.
func (d *draft) respell(place int32, word string) error {
	word, err := Clean(word)
	entry := &d.entries[place]
	switch owner, taken := d.locate(word); {
	case err != nil || word == entry.Word:
		return err
	case !entry.Own:
		return &Problem{Reason: BuiltInWord, Text: entry.Word}
	case taken && owner != place:
		return &Problem{Reason: NameTaken, Text: word}
	}
	delete(d.places, Key(entry.Word))
	d.claim(word, int(place))
	entry.Word, entry.Also = word, slices.DeleteFunc(slices.Clone(entry.Also), sameAs(word))
	item := d.editable(place)
	item.Word, item.Also, item.Own = word, entry.Also, true
	return nil
}

func (d *draft) setHint(place int32, hint string) {
	if d.entries[place].Hint != hint {
		d.entries[place].Hint, d.editable(place).Hint = hint, hint
	}
}

// dropName removes another name that the user gave, and reports whether name was one.
func (d *draft) dropName(place int32, name string) bool {
	if _, builtIn := d.base.listing().places[Key(name)]; builtIn && !d.entries[place].Own {
		return false
	}
	for _, i := range d.itemsOf[place] {
		if item := &d.items[i]; slices.ContainsFunc(item.Also, sameAs(name)) {
			item.Also = slices.DeleteFunc(slices.Clone(item.Also), sameAs(name))
			item.changed, d.touched = true, true
			delete(d.places, Key(name))
			return true
		}
	}
	return false
}

// dropEntry deletes a word of the user's, or hides a built-in one. A hidden word keeps the names
// and the hint that she gave it, for the day it comes back.
func (d *draft) dropEntry(place int32) {
	entry := d.entries[place]
	for _, i := range d.itemsOf[place] {
		if entry.Own || d.items[i].Own {
			d.drop(i)
		}
	}
	if !entry.Own {
		d.put(Item{Entry: d.builtIn(place), Hidden: true})
	}
	for _, name := range entry.Names() {
		if d.places[Key(name)] == place {
			delete(d.places, Key(name))
		}
	}
}

// builtIn returns the entry at place as its pack has it.
func (d *draft) builtIn(place int32) Entry {
	pack := d.base.listing()
	return pack.entries[pack.places[Key(d.entries[place].Word)]]
}

// unhide brings back the hidden entry that has this name.
func (d *draft) unhide(name string) (int32, bool) {
	i, ok := d.hidden[Key(name)]
	if !ok || d.items[i].dropped {
		return 0, false
	}
	d.drop(i)
	place := len(d.entries)
	d.entries = append(d.entries, d.items[i].Entry)
	for _, name := range d.items[i].Names() {
		d.claim(name, place)
	}
	return int32(place), true
}
