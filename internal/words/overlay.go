package words

import "slices"

// overlay returns base, which may be nil, with a user's edits laid over it. Edits find their
// entry by name, so they hold however a later version of the pack is ordered or reworded.
func overlay(base *Category, list List, lang string) *Category {
	category := &Category{ID: list.ID, Name: list.Name, grammar: grammarOf(lang)}
	switch {
	case base != nil:
		*category = *base
		// A new pack may take the name of a user's category, which matches must go on drawing.
		category.Default, category.Joined = base.Default || list.Own, list.Own
		category.grammar.never = slices.Clone(base.grammar.never)
		for _, item := range list.Items {
			if item.Hidden {
				category.grammar.never = append(category.grammar.never, item.Names()...)
			}
		}
	case list.ID == MineID:
		category.Name, category.ForcaOnly = MineName, true
	default:
		category.Default = slices.ContainsFunc(list.Items, func(item Item) bool { return !item.Hidden })
	}
	return category.holding(func() []Entry { return edited(base, list.Items) })
}

func edited(base *Category, items []Item) []Entry {
	pack := base.listing()
	entries := append(make([]Entry, 0, len(pack.entries)+len(items)), pack.entries...)
	hidden := map[string]bool{}
	for _, item := range items {
		for _, name := range item.hiddenNames() {
			hidden[Key(name)] = true
			if place, ok := pack.places[Key(name)]; ok {
				entries[place] = Entry{}
			}
		}
	}
	for _, item := range items {
		key := Key(item.Word)
		place, inPack := pack.places[key]
		switch {
		case item.Hidden:
		case inPack && entries[place].Word != "":
			entries[place] = amended(entries[place], item.Entry)
		case item.Own || (!inPack && !hidden[key]):
			// A word that left the pack stays for whoever gave it a name or a hint.
			item.Own = true
			entries = append(entries, item.Entry)
		}
	}
	return slices.DeleteFunc(entries, func(entry Entry) bool { return entry.Word == "" })
}

func (item Item) hiddenNames() []string {
	if !item.Hidden {
		return nil
	}
	return item.Names()
}

// listing is empty for the nil base of a user's own category.
func (c *Category) listing() *listing {
	if c == nil {
		return &listing{}
	}
	return c.listed()
}

func amended(entry, by Entry) Entry {
	for _, name := range by.Also {
		if !slices.ContainsFunc(entry.Names(), sameAs(name)) {
			entry.Also = append(slices.Clip(entry.Also), name)
		}
	}
	if by.Hint != "" {
		entry.Hint = by.Hint
	}
	return entry
}

func sameAs(name string) func(string) bool {
	key := Key(name)
	return func(other string) bool { return Key(other) == key }
}
