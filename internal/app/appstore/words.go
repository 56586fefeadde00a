package appstore

import (
	"slices"
	"sync/atomic"

	"suavez/internal/words"
)

// shelf is the record of her lists, without their items.
type shelf struct {
	Revision int64  `json:"revision"`
	Lists    []list `json:"lists"`
}

type list struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Own      bool   `json:"own,omitempty"`
	Revision int64  `json:"revision"`
}

func (t *tx) shelf() (found shelf) {
	t.get(wordsKey, &found)
	return found
}

// WordsRevision implements [words.Shelf].
func (s *Store) WordsRevision() (revision int64, err error) {
	err = s.read(func(t *tx) error { revision = t.shelf().Revision; return nil })
	return revision, err
}

// LoadWords implements [words.Shelf].
func (s *Store) LoadWords(since int64) (revision int64, loaded []words.List, err error) {
	err = s.read(func(t *tx) error {
		shelf := t.shelf()
		revision, loaded = shelf.Revision, nil
		for _, kept := range shelf.Lists {
			list := words.List{ID: kept.ID, Name: kept.Name, Own: kept.Own, Revision: kept.Revision}
			var items []words.StoredItem
			if kept.Revision > since && t.get(lists+kept.ID, &items) {
				list.Items = words.Loaded(items)
			}
			loaded = append(loaded, list)
		}
		return nil
	})
	return revision, loaded, err
}

// SaveWords implements [words.Shelf].
func (s *Store) SaveWords(revision int64, changes []words.Change) error {
	size := 0
	for _, change := range changes {
		size += len(change.Put) * writeBytes
	}
	// Once she has been told that it is made, an edit that had to wait goes on top of another tab's.
	var told atomic.Bool
	defer told.Store(true)
	return s.edit(size, func(t *tx) error {
		shelf := t.shelf()
		if shelf.Revision != revision && !told.Load() {
			return words.ErrStale
		}
		shelf.Revision++
		for _, change := range changes {
			t.changeList(&shelf, change)
		}
		t.put(wordsKey, shelf)
		return nil
	})
}

func (t *tx) changeList(shelf *shelf, change words.Change) {
	var items []words.StoredItem
	t.get(lists+change.ID, &items)
	at := slices.IndexFunc(shelf.Lists, func(l list) bool { return l.ID == change.ID })
	if at < 0 {
		at, shelf.Lists = len(shelf.Lists), append(shelf.Lists, list{})
	}
	if items = change.Onto(items); len(items) == 0 && !change.Own {
		shelf.Lists = slices.Delete(shelf.Lists, at, at+1)
		t.remove(lists + change.ID)
		return
	}
	shelf.Lists[at] = list{change.ID, change.Name, change.Own, shelf.Revision}
	t.put(lists+change.ID, items)
}
