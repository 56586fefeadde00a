package words

import (
	"errors"
	"slices"
	"sync"
)

// Library is the built-in packs of one language with a user's edits laid over them. Every edit
// is one transaction, and a refused one is a *Problem. It is safe for concurrent use.
type Library struct {
	shelf Shelf
	lang  string
	packs *Catalog

	// editing keeps this copy's edits from making each other start again. Readers never take it.
	editing sync.Mutex
	// reading keeps a large list from being read twice at once. Play never takes it.
	reading sync.Mutex
	known   *edition
	inPlay  inPlay
}

// edition is the library as of one revision of its shelf. It never changes.
type edition struct {
	revision int64
	lists    map[string]shelved
	catalog  *Catalog
}

// shelved is a list, less the items of other languages, and the category that it makes, if any.
type shelved struct {
	List
	category *Category
}

// NewLibrary returns the library of a language, "pt-BR" or "en". It reads nothing yet.
func NewLibrary(shelf Shelf, lang string) *Library {
	return NewLibraryOver(shelf, lang, BuiltIn(lang))
}

// NewLibraryOver is NewLibrary with other packs than the built-in ones.
func NewLibraryOver(shelf Shelf, lang string, packs *Catalog) *Library {
	return &Library{shelf: shelf, lang: lang, packs: packs, known: &edition{catalog: packs}}
}

// Catalog returns the categories as they are now, with the edits of any other copy of the
// program. If the shelf cannot be read, it returns the last ones it knew, and the error.
func (l *Library) Catalog() (*Catalog, error) {
	latest, err := l.refresh()
	return latest.catalog, err
}

// Category returns the category with this name or ID.
func (l *Library) Category(name string) (*Category, error) {
	category, _, err := l.find(name)
	return category, err
}

func (l *Library) find(name string) (*Category, List, error) {
	latest, err := l.refresh()
	if err != nil {
		return nil, List{}, err
	}
	category, ok := latest.catalog.Find(name)
	if !ok {
		return nil, List{}, &Problem{Reason: NoSuchCategory, Text: name}
	}
	list := latest.lists[category.ID].List
	return category, list, list.Fault
}

// Hidden returns the built-in words of a category that the user removed.
func (l *Library) Hidden(name string) ([]Entry, error) {
	_, list, err := l.find(name)
	var hidden []Entry
	for _, item := range list.Items {
		if item.Hidden {
			hidden = append(hidden, item.Entry)
		}
	}
	return hidden, err
}

// refresh returns the latest edition that could be read. It keeps the categories that did not
// change, and so their indexes.
func (l *Library) refresh() (*edition, error) {
	l.reading.Lock()
	defer l.reading.Unlock()
	revision, lists, err := l.shelf.LoadWords(l.known.revision)
	if err != nil || revision == l.known.revision {
		return l.known, err
	}
	fresh := make(map[string]shelved, len(lists))
	categories := make([]*Category, 0, len(lists))
	for _, list := range lists {
		kept := l.known.lists[list.ID]
		if list.Revision > l.known.revision {
			list.Items = slices.DeleteFunc(list.Items, func(item Item) bool { return item.Lang != "" && item.Lang != l.lang })
			kept = shelved{List: list}
			if list.Own || len(list.Items) > 0 {
				kept.category = overlay(l.pack(list.ID), list, l.lang)
			}
		}
		fresh[list.ID] = kept
		if kept.category != nil {
			categories = append(categories, kept.category)
		}
	}
	l.known = &edition{revision, fresh, l.packs.With(categories...)}
	return l.known, nil
}

func (l *Library) pack(id string) *Category {
	if i := slices.IndexFunc(l.packs.categories, func(c *Category) bool { return c.ID == id }); i >= 0 {
		return l.packs.categories[i]
	}
	return nil
}

// edit runs change on the current categories and saves what it did. If another copy of the
// program saved first, it runs change again on what that copy left.
func (l *Library) edit(change func(*desk) error) error {
	l.editing.Lock()
	defer l.editing.Unlock()
	for {
		latest, err := l.refresh()
		if err != nil {
			return err
		}
		d := newDesk(l, latest)
		if err := change(d); err != nil {
			return err
		}
		changes := d.changes()
		if len(changes) == 0 {
			return nil
		}
		if err := l.shelf.SaveWords(latest.revision, changes); !errors.Is(err, ErrStale) {
			return err
		}
	}
}

// desk holds the categories that one edit has opened.
type desk struct {
	library *Library
	lists   map[string]shelved
	byKey   map[string]*Category
	drafts  map[string]*draft
	opened  []*draft
}

func newDesk(l *Library, latest *edition) *desk {
	d := &desk{library: l, lists: latest.lists, byKey: map[string]*Category{}, drafts: map[string]*draft{}}
	for _, category := range latest.catalog.categories {
		d.byKey[Key(category.ID)] = category
	}
	for _, category := range latest.catalog.categories {
		d.byKey[Key(category.Name)] = category
	}
	return d
}

// open returns the draft of an existing category.
func (d *desk) open(name string) (*draft, error) {
	category, ok := d.byKey[Key(name)]
	if !ok {
		return nil, &Problem{Reason: NoSuchCategory, Text: name}
	}
	if d.drafts[category.ID] == nil {
		l := d.library
		d.drafts[category.ID] = newDraft(category, l.pack(category.ID), d.lists[category.ID].List, l.lang)
		d.opened = append(d.opened, d.drafts[category.ID])
	}
	return d.drafts[category.ID], nil
}

// create returns the draft of a new category.
func (d *desk) create(name string) (*draft, error) {
	name, err := Clean(name)
	if err != nil {
		return nil, err
	}
	if existing, ok := d.byKey[Key(name)]; ok {
		return nil, &Problem{Reason: CategoryExists, Text: existing.Name}
	}
	category := NewCategory(name, nil)
	if Key(name) == Key(MineID) {
		category = NewMine(nil)
	}
	d.byKey[Key(name)] = category
	created, err := d.open(name)
	if err == nil {
		created.own, created.created, created.touched = true, true, true
	}
	return created, err
}

func (d *desk) openOrCreate(name string) (*draft, error) {
	if opened, err := d.open(name); err == nil {
		return opened, nil
	}
	return d.create(name)
}

func (d *desk) changes() []Change {
	var changes []Change
	for _, opened := range d.opened {
		if opened.touched {
			changes = append(changes, opened.change())
		}
	}
	return changes
}
