package lists

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

const (
	wordsPerPage = 240
	hitsPerList  = 12
)

// visibleTo keeps the owner's Forca words from those who will have to guess them.
func visibleTo(v *site.Visit, category *words.Category) bool { return v.Owner || !category.ForcaOnly }

func (a *Area) findList(v *site.Visit) (*words.Category, error) {
	category, err := a.library(v).Category(v.R.PathValue("list"))
	if err == nil && !visibleTo(v, category) {
		return nil, &words.Problem{Reason: words.NoSuchCategory, Text: v.R.PathValue("list")}
	}
	return category, err
}

// index is a category in alphabetical order, with what a search looks at.
type index struct {
	category *words.Category
	entries  []indexed
}

type indexed struct {
	*words.Entry
	keys string
}

// search returns, in alphabetical order, the entries with a name that holds what was typed.
func (a *Area) search(v *site.Visit, category *words.Category, typed string) (found []*words.Entry) {
	name := string(v.Texts.Lang) + "/" + category.ID
	kept, _ := a.indexes.Load(name)
	in, _ := kept.(index)
	if in.category != category {
		in = index{category: category}
		for i, entry := range category.Entries() {
			keys := words.Fold(entry.Word)
			for _, name := range entry.Names() {
				keys += "\n" + words.Key(name)
			}
			in.entries = append(in.entries, indexed{&category.Entries()[i], keys})
		}
		slices.SortFunc(in.entries, func(a, b indexed) int { return cmp.Compare(a.keys, b.keys) })
		a.indexes.Store(name, in)
	}
	key := cmp.Or(words.Key(typed), typed)
	for _, entry := range in.entries {
		if strings.Contains(entry.keys, key) {
			found = append(found, entry.Entry)
		}
	}
	return found
}

// importForm is the form that adds words, as it was left.
type importForm struct {
	Name   string
	Editor Editor
}

type listsData struct {
	Search  string
	Lists   []listSummary
	Form    importForm
	Outcome site.Outcome
}

type listSummary struct {
	*words.Category
	Hits  []*words.Entry
	Found int
}

func (a *Area) listsPage(v *site.Visit) error { return a.showLists(v, site.NothingDone) }

func (a *Area) showLists(v *site.Visit, done site.Outcome) error {
	catalog, err := a.library(v).Catalog()
	if err != nil {
		return err
	}
	data := listsData{Search: strings.TrimSpace(v.R.FormValue("busca")), Form: formAfter(v, done), Outcome: done}
	for _, category := range catalog.All() {
		if !visibleTo(v, category) {
			continue
		}
		summary := listSummary{Category: category}
		if data.Search != "" {
			hits := a.search(v, category, data.Search)
			summary.Hits, summary.Found = hits[:min(len(hits), hitsPerList)], len(hits)
		}
		if data.Search == "" || summary.Found > 0 {
			data.Lists = append(data.Lists, summary)
		}
	}
	return v.Render(done.Status, "lists", data)
}

type listData struct {
	*words.Category
	Search         string
	Found          int
	Shown          []*words.Entry
	Page, Pages    int
	Previous, Next int
	Hidden         []words.Entry
	Formats        []wordfile.Format
	Form           importForm
	Outcome        site.Outcome
}

func (a *Area) listPage(v *site.Visit) error { return a.showList(v, site.NothingDone) }

func (a *Area) showList(v *site.Visit, done site.Outcome) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	data := listData{Category: category, Search: strings.TrimSpace(v.R.FormValue("busca")), Formats: wordfile.Formats, Outcome: done}
	data.Form = formAfter(v, done)
	data.Form.Editor.One = category.Name
	found := a.search(v, category, data.Search)
	asked, _ := strconv.Atoi(v.R.FormValue("pagina"))
	data.Found, data.Pages = len(found), max(1, (len(found)+wordsPerPage-1)/wordsPerPage)
	data.Page = min(max(asked, 1), data.Pages)
	data.Previous, data.Next = data.Page-1, (data.Page+1)%(data.Pages+1)
	data.Shown = found[data.Previous*wordsPerPage : min(len(found), data.Page*wordsPerPage)]
	if v.Owner {
		if data.Hidden, err = a.library(v).Hidden(category.ID); err != nil {
			return err
		}
	}
	return v.Render(done.Status, "list", data)
}

func (a *Area) downloadList(v *site.Visit) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	format := cmp.Or(wordfile.Format(v.R.FormValue("formato")), wordfile.TXT)
	if !slices.Contains(wordfile.Formats, format) {
		return wire.ErrNoPage
	}
	var file bytes.Buffer
	if err := v.AwaitFileTurn(); err != nil {
		return err
	}
	if err := wordfile.Write(&file, category, format, string(v.Texts.Lang)); err != nil {
		return err
	}
	v.Download(category.ID+"."+string(format), file.Bytes())
	return nil
}
