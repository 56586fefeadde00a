package lists

import (
	"net/url"
	"slices"

	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// Opened is a list for the editor, with what its tables do not show.
type Opened struct {
	Name   string            `json:"name,omitempty"`
	Tables []*wordfile.Table `json:"tables"`
	Notes  []string          `json:"notes,omitempty"`
	// Encodings are those to choose from, if the one of a file was guessed.
	Encodings []string `json:"encodings,omitempty"`
}

// Source is a list that a visitor may start from. Its Path gives an Opened.
type Source struct {
	Group string `json:"group"`
	Name  string `json:"name"`
	Words int    `json:"words"`
	Path  string `json:"path"`
}

// Offer adds the lists that another area keeps to those that the editor starts from.
func (a *Area) Offer(sources func(*site.Visit) ([]Source, error)) {
	a.offers = append(a.offers, sources)
}

func (a *Area) listSources(v *site.Visit) error {
	sources := []Source{}
	for _, offer := range a.offers {
		offered, err := offer(v)
		if err != nil {
			return err
		}
		sources = append(sources, offered...)
	}
	catalog, err := a.library(v).Catalog()
	if err != nil {
		return err
	}
	for _, builtIn := range []bool{false, true} {
		for _, category := range catalog.All() {
			if category.BuiltIn == builtIn && visibleTo(v, category) && category.Len() > 0 {
				group := v.Texts.T("editor.from.house")
				if builtIn {
					group = v.Texts.T("editor.from.packs")
				}
				sources = append(sources, Source{group, narrate.Category(v.Texts, category.Name), category.Len(), "/api/lists/" + url.PathEscape(category.ID)})
			}
		}
	}
	return v.JSON(site.OK, sources)
}

func (a *Area) openList(v *site.Visit) error {
	category, err := a.findList(v)
	if err != nil {
		return err
	}
	if err := v.AwaitFileTurn(); err != nil {
		return err
	}
	return SendList(v, category.Name, category.Entries())
}

// SendList answers with a stored list, for the editor.
func SendList(v *site.Visit, name string, entries []words.Entry) error {
	return v.JSON(site.OK, Opened{Name: name, Tables: []*wordfile.Table{wordfile.TableOf(entries)}})
}

// withEditorsDraft is readDraft for the routes that store nothing, and so are open to all.
// With ?one=NAME, every word goes to that list.
func (a *Area) withEditorsDraft(v *site.Visit, answer func(*wordfile.Draft) any) error {
	if !v.Owner && !v.Spend(a.readKilobytes, v.Address, 1+int(min(max(v.R.ContentLength, 0), maxFormBytes)>>10)) {
		return wire.ErrUploading
	}
	draft, err := a.readDraft(v, v.R.URL.Query().Get("one"))
	if err != nil {
		return err
	}
	if len(draft.Tables) == 0 {
		return &wordfile.Refusal{Cause: wordfile.NoWords}
	}
	return v.JSON(site.OK, answer(draft))
}

func (a *Area) readList(v *site.Visit) error {
	return a.withEditorsDraft(v, func(draft *wordfile.Draft) any {
		notes := wordtext.Unseen(draft.Notes)
		opened := Opened{Tables: draft.Tables, Notes: wordtext.Notes(v.Texts, notes[:min(len(notes), maxNotes)])}
		if slices.ContainsFunc(notes, func(note wordfile.Note) bool {
			return note.Guess == wordfile.TookEncoding || note.Guess == wordfile.RepairedAccents
		}) {
			opened.Encodings = wordfile.Encodings()
		}
		if !draft.OneList {
			opened.Name = draft.Category
		}
		return opened
	})
}

func (a *Area) checkList(v *site.Visit) error {
	catalog, _ := a.library(v).Catalog() // the last one known will do
	return a.withEditorsDraft(v, func(draft *wordfile.Draft) any { return wordtext.Check(v.Texts, draft, catalog) })
}
