package words

import (
	"cmp"
	"slices"
	"strings"
)

// StoredItem is an Item as a shelf stores it.
type StoredItem struct {
	ID   int64  `json:"id"`
	Lang string `json:"lang,omitempty"`
	Word string `json:"word"`
	// Also has the other names, one a line: no name holds a control character.
	Also   string `json:"also,omitempty"`
	Hint   string `json:"hint,omitempty"`
	Rank   Rank   `json:"rank,omitempty"`
	Unfit  bool   `json:"unfit,omitempty"`
	Own    bool   `json:"own,omitempty"`
	Hidden bool   `json:"hidden,omitempty"`
}

// Loaded returns the items that were stored.
func Loaded(stored []StoredItem) (items []Item) {
	items = slices.Grow(items, len(stored))
	for _, i := range stored {
		entry := Entry{Word: i.Word, Hint: i.Hint, Rank: i.Rank, Unfit: i.Unfit, Own: i.Own}
		if i.Also != "" {
			entry.Also = strings.Split(i.Also, "\n")
		}
		items = append(items, Item{ID: i.ID, Lang: i.Lang, Entry: entry, Hidden: i.Hidden})
	}
	return items
}

// Onto returns a list's items after the change, by id. It overwrites those that it is given.
func (change Change) Onto(items []StoredItem) []StoredItem {
	var last int64
	if len(items) > 0 {
		last = items[len(items)-1].ID
	}
	leaving := slices.Clone(change.Drop)
	for _, put := range change.Put {
		leaving = append(leaving, put.ID)
	}
	slices.Sort(leaving)
	items = slices.Grow(slices.DeleteFunc(items, func(i StoredItem) bool {
		_, leaves := slices.BinarySearch(leaving, i.ID)
		return leaves
	}), len(change.Put))
	for _, i := range change.Put {
		if i.ID == 0 {
			last++
			i.ID = last
		}
		items = append(items, StoredItem{i.ID, i.Lang, i.Word, strings.Join(i.Also, "\n"), i.Hint, i.Rank, i.Unfit, i.Own, i.Hidden})
	}
	slices.SortFunc(items, func(a, b StoredItem) int { return cmp.Compare(a.ID, b.ID) })
	return items
}
