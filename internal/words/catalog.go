package words

import (
	"cmp"
	"slices"
)

// Catalog is a set of categories. It never changes, and is safe for concurrent use.
type Catalog struct {
	categories []*Category
}

// theSeven are the categories of a default match, in the order of the rule book.
var theSeven = []string{
	"paises", "cores", "animais", "esportes", "frutas", "verduras-e-legumes", "linguagens-de-programacao",
}

// NewCatalog returns a catalog of the given categories. Of two with one ID, the last stays.
func NewCatalog(categories ...*Category) *Catalog {
	type sortable struct {
		category *Category
		name     string
	}
	byID := make(map[string]sortable, len(categories))
	for _, category := range categories {
		byID[category.ID] = sortable{category, Fold(category.Name)}
	}
	sorted := make([]sortable, 0, len(byID))
	for _, item := range byID {
		sorted = append(sorted, item)
	}
	slices.SortFunc(sorted, func(a, b sortable) int {
		return cmp.Or(
			cmp.Compare(a.category.group(), b.category.group()),
			cmp.Compare(a.name, b.name),
			cmp.Compare(a.category.ID, b.category.ID),
		)
	})
	catalog := &Catalog{categories: make([]*Category, len(sorted))}
	for i, item := range sorted {
		catalog.categories[i] = item.category
	}
	return catalog
}

func (c *Category) group() int {
	if !c.BuiltIn {
		return len(theSeven) + 1
	}
	if place := slices.Index(theSeven, c.ID); place >= 0 {
		return place
	}
	return len(theSeven)
}

// All returns the seven default categories, then the other built-in ones by name, then the
// user's own by name.
func (c *Catalog) All() []*Category { return slices.Clone(c.categories) }

// Find returns the category with this ID or name, with or without accents, case or hyphens.
func (c *Catalog) Find(nameOrID string) (*Category, bool) {
	key := Key(nameOrID)
	for _, matches := range []func(*Category) bool{
		func(category *Category) bool { return category.ID == nameOrID },
		// A user's own "Names" is not lost to a later pack that has that name and another ID.
		func(category *Category) bool { return !category.BuiltIn && Key(category.Name) == key },
		func(category *Category) bool { return Key(category.Name) == key },
		func(category *Category) bool { return Key(category.ID) == key },
	} {
		if i := slices.IndexFunc(c.categories, matches); i >= 0 {
			return c.categories[i], true
		}
	}
	return nil, false
}

// With returns a catalog that also holds categories, in place of any with the same ID.
func (c *Catalog) With(categories ...*Category) *Catalog {
	if len(categories) == 0 {
		return c
	}
	return NewCatalog(slices.Concat(c.categories, categories)...)
}
