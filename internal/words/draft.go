package words

import "slices"

// draft is one category while an edit changes it: the items to save, and the entries they make.
// It shares with the library what it has not changed, so that a large list is not in memory twice.
type draft struct {
	entries []Entry // read them here, and change them through entry
	// The place of each name's Key is in moved, which has gone for one that was dropped, or else in places.
	places, moved map[string]int32

	id, name string
	base     *Category // nil in a user's own category
	lang     string    // of new items

	own, created, touched bool
	copied                bool // the entries are no longer the library's

	items   []draftItem
	latest  map[int32]int32 // the last item of the entry at a place
	hidden  map[string]int  // by the Key of each name
	emptied []int64         // the IDs of the items that empty let go of
}

const gone = -1

type draftItem struct {
	*Item                  // the library's, until it is changed
	earlier          int32 // the item before it of the same entry, or gone
	changed, dropped bool
}

func newDraft(category, base *Category, list List, lang string) *draft {
	now := category.listed()
	d := &draft{
		entries: slices.Clip(now.entries), places: now.places, moved: map[string]int32{},
		id: category.ID, name: category.Name, base: base, own: list.Own,
		items: make([]draftItem, len(list.Items)), latest: map[int32]int32{}, hidden: map[string]int{},
	}
	if base != nil {
		d.lang = lang
	}
	if list.Own {
		d.name = list.Name
	}
	for i, item := range list.Items {
		d.items[i].Item = &list.Items[i]
		for _, name := range item.hiddenNames() {
			d.hidden[Key(name)] = i
		}
		if place, ok := d.places[Key(item.Word)]; ok && !item.Hidden {
			d.link(place, i)
		}
	}
	return d
}

// entry returns the entry at place, to be changed.
func (d *draft) entry(place int32) *Entry {
	if !d.copied {
		d.entries, d.copied = slices.Clone(d.entries), true
	}
	return &d.entries[place]
}

func (d *draft) placeOf(key string) (int32, bool) {
	place, ok := d.moved[key]
	if !ok {
		place, ok = d.places[key]
	}
	return place, ok && place != gone
}

// claim gives a name to the entry at place, unless it is taken.
func (d *draft) claim(name string, place int32) {
	Pause()
	key := Key(name)
	if _, taken := d.placeOf(key); !taken && key != "" {
		d.moved[key] = place
	}
}

// link makes an item the last of the entry at place.
func (d *draft) link(place int32, i int) {
	earlier, ok := d.latest[place]
	if !ok {
		earlier = gone
	}
	d.items[i].earlier, d.latest[place] = earlier, int32(i)
}

// itemsOf returns the items of the entry at place, in order.
func (d *draft) itemsOf(place int32) (items []int) {
	for i, ok := d.latest[place]; ok && i != gone; i = d.items[i].earlier {
		items = append(items, int(i))
	}
	slices.Reverse(items)
	return items
}

func (d *draft) change() Change {
	change := Change{ID: d.id, Name: d.name, Own: d.own, Drop: d.emptied, Put: make([]Item, 0, len(d.items))}
	for _, item := range d.items {
		switch {
		case item.dropped && item.ID != 0:
			change.Drop = append(change.Drop, item.ID)
		case item.changed && !item.dropped:
			change.Put = append(change.Put, *item.Item)
		}
	}
	return change
}

// reserve makes room for n more words, which spares a large import from copying them as it grows.
// Those that are there count, since a large file is often imported again.
func (d *draft) reserve(n int) {
	n = max(0, n-len(d.entries))
	d.entries, d.items, d.copied = slices.Grow(d.entries, n), slices.Grow(d.items, n), d.copied || n > 0
}

// empty drops every word of a user's own category. It keeps only their IDs, so that a large list
// is not in memory once more while another takes its place.
func (d *draft) empty() {
	for _, item := range d.items {
		d.emptied = append(d.emptied, item.ID)
	}
	d.entries, d.places, d.moved, d.touched = nil, nil, map[string]int32{}, true
	d.items, d.latest, d.hidden = nil, map[int32]int32{}, nil
}

// locate also knows the forms that a pack derives: adding "limões" must not let a match take
// Limão twice.
func (d *draft) locate(word string) (int32, bool) {
	place, ok := d.placeOf(Key(word))
	if !ok && d.base != nil {
		if entry, derived := d.base.Judge(word); derived {
			place, ok = d.placeOf(Key(entry.Word))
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
	d.items = append(d.items, draftItem{Item: &item, changed: true})
	return len(d.items) - 1
}

func (d *draft) drop(i int) { d.items[i].dropped, d.touched = true, true }

// editable returns the item that holds the user's changes to an entry.
func (d *draft) editable(place int32) *Item {
	if _, ok := d.latest[place]; !ok {
		entry := d.entries[place]
		d.link(place, d.put(Item{Entry: Entry{Word: entry.Word, Rank: entry.Rank, Unfit: entry.Unfit}}))
	}
	return d.changing(int(d.latest[place]))
}

// changing returns an item that is the draft's own, and will be saved.
func (d *draft) changing(i int) *Item {
	item := &d.items[i]
	if !item.changed {
		item.Item, item.changed, d.touched = new(*item.Item), true, true
	}
	return item.Item
}

// insert adds a word that the category lacks, without its other names or hint.
func (d *draft) insert(entry Entry) int32 {
	place := int32(len(d.entries))
	entry = Entry{Word: entry.Word, Rank: entry.Rank, Unfit: entry.Unfit, Own: true}
	if entry.Rank < Basic || entry.Rank > Rare {
		entry.Rank = Common
	}
	d.entries = append(d.entries, entry)
	d.claim(entry.Word, place)
	d.link(place, d.put(Item{Entry: entry}))
	return place
}

// addName reports whether the entry at place lacked the name.
func (d *draft) addName(place int32, name string) (bool, error) {
	name, err := Clean(name)
	if err != nil {
		return false, err
	}
	if owner, taken := d.placeOf(Key(name)); taken {
		if owner != place {
			return false, &Problem{Reason: NameTaken, Text: name}
		}
		return false, nil
	}
	d.claim(name, place)
	item := d.editable(place)
	item.Also = append(slices.Clip(item.Also), name)
	d.entry(place).Also = append(slices.Clip(d.entries[place].Also), name)
	return true, nil
}

// respell corrects a word of the user's. It keeps its place, its hint and its other names.
func (d *draft) respell(place int32, word string) error {
	word, err := Clean(word)
	entry := d.entry(place)
	switch owner, taken := d.locate(word); {
	case err != nil || word == entry.Word:
		return err
	case !entry.Own:
		return &Problem{Reason: BuiltInWord, Text: entry.Word}
	case taken && owner != place:
		return &Problem{Reason: NameTaken, Text: word}
	}
	d.moved[Key(entry.Word)] = gone
	d.claim(word, place)
	entry.Word, entry.Also = word, slices.DeleteFunc(slices.Clone(entry.Also), sameAs(word))
	item := d.editable(place)
	item.Word, item.Also, item.Own = word, entry.Also, true
	return nil
}

func (d *draft) setHint(place int32, hint string) {
	if d.entries[place].Hint != hint {
		d.entry(place).Hint, d.editable(place).Hint = hint, hint
	}
}

// dropName removes another name that the user gave, and reports whether name was one.
func (d *draft) dropName(place int32, name string) bool {
	if _, builtIn := d.base.listing().places[Key(name)]; builtIn && !d.entries[place].Own {
		return false
	}
	for _, i := range d.itemsOf(place) {
		if slices.ContainsFunc(d.items[i].Also, sameAs(name)) {
			item := d.changing(i)
			item.Also = slices.DeleteFunc(slices.Clone(item.Also), sameAs(name))
			d.moved[Key(name)] = gone
			return true
		}
	}
	return false
}

// dropEntry deletes a word of the user's, or hides a built-in one. A hidden word keeps the names
// and the hint that she gave it, for the day it comes back.
func (d *draft) dropEntry(place int32) {
	entry := d.entries[place]
	for _, i := range d.itemsOf(place) {
		if entry.Own || d.items[i].Own {
			d.drop(i)
		}
	}
	if !entry.Own {
		d.put(Item{Entry: d.builtIn(place), Hidden: true})
	}
	for _, name := range entry.Names() {
		if owner, ok := d.placeOf(Key(name)); ok && owner == place {
			d.moved[Key(name)] = gone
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
	place := int32(len(d.entries))
	d.entries = append(d.entries, d.items[i].Entry)
	for _, name := range d.items[i].Names() {
		d.claim(name, place)
	}
	return place, true
}
