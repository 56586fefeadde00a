package tui

import (
	"slices"
	"strings"

	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
)

// wordsShown bounds a list that is searched, not read.
const wordsShown = 2000

func (a *app) wordsHeading(prompt string) heading {
	return heading{title: a.t("terminal.words"), prompt: prompt}
}

// askEdit asks for a text and makes an edit with it. A refused edit asks again.
func (a *app) askEdit(prompt, usual string, edit func(answer string) error, then func()) {
	a.ask(a.wordsHeading(prompt), usual, func(answer string) string {
		if err := edit(answer); err != nil {
			return wordtext.Error(a.Texts, err)
		}
		a.pop()
		then()
		return ""
	})
}

func (a *app) editWords() {
	create := func() {
		var id string
		a.askEdit(a.t("screen.categoryName"), "", func(name string) (err error) {
			id, err = a.Library().Create(name)
			return err
		}, func() { a.editCategory(id) })
	}
	a.choose(a.wordsHeading(a.t("screen.categories")), func() []item {
		items := []item{{label: "+ " + a.t("terminal.newCategory"), do: create}, {label: "+ " + a.t("screen.import"), do: func() { a.askFile("") }}}
		for _, category := range a.Catalog().All() {
			items = append(items, item{label: category.Name, value: a.Texts.N("terminal.size", category.Len()), do: func() { a.editCategory(category.ID) }})
		}
		return items
	})
}

// editor lists a category's words. What is typed searches them, and can be added.
type editor struct {
	*chooser
	id string
	// searched is the text for which the cursor was last placed.
	searched string
	// The listing is kept until the category changes.
	listed  *words.Category
	listing []listed
}

type listed struct {
	words.Entry
	hidden bool
	search string
}

func (a *app) editCategory(id string) {
	e := &editor{id: id}
	e.chooser = a.choose(a.wordsHeading(""), e.items)
	e.search = newField()
	e.search.Placeholder = a.t("screen.search")
}

func (e *editor) read() *words.Category {
	category, ok := e.Catalog().Find(e.id)
	if !ok || category == e.listed {
		return category
	}
	e.listed, e.listing = category, nil
	hidden, _ := e.Library().Hidden(e.id) // the category was just found
	for i, entry := range slices.Concat(category.Entries(), hidden) {
		e.listing = append(e.listing, listed{entry, i >= category.Len(), words.Fold(strings.Join(entry.Names(), "|"))})
	}
	slices.SortFunc(e.listing, func(a, b listed) int { return strings.Compare(a.search, b.search) })
	return category
}

func (e *editor) items() (items []item) {
	category := e.read()
	if category == nil {
		return nil
	}
	e.prompt = category.Name + " · " + e.Texts.N("terminal.size", category.Len())
	typed := e.search.text()
	given := terminal.SplitWords(typed)
	whole := strings.Join(given, ", ")
	if len(given) == 0 {
		items = e.commands(category)
	} else if len(given) > 1 {
		items = []item{{label: "+ " + e.t("screen.addSeveral", "n", len(given)), about: whole, do: func() { e.addWords(given) }}}
	} else if _, known := category.Judge(whole); !known {
		items = []item{{label: "+ " + e.t("screen.add", "word", whole), do: func() { e.addWords(given) }}}
	}
	wanted, firstMatch := words.Fold(whole), len(items)
	for _, word := range e.listing {
		if len(items) < wordsShown && strings.Contains(word.search, wanted) {
			items = append(items, e.line(word))
		}
	}
	if typed != e.searched {
		e.searched, e.complaint, e.news, e.list = typed, "", "", list{}
		if wanted != "" && firstMatch < len(items) {
			e.at = firstMatch // Enter after half a word opens it, and does not add the half
		}
	}
	return items
}

func (e *editor) line(word listed) item {
	line := item{label: word.Word, about: strings.Join(word.Also, ", "), do: func() { e.editWord(word) }}
	if word.hidden {
		line.value = e.t("screen.hidden")
	} else if word.Own {
		line.value = e.t("screen.own")
	}
	return line
}

func (e *editor) commands(category *words.Category) []item {
	items := []item{{label: "+ " + e.t("screen.import"), do: func() { e.askFile(category.Name) }}}
	if category.BuiltIn || category.ForcaOnly {
		return items
	}
	return append(items,
		item{label: "» " + e.t("screen.rename", "name", category.Name), do: func() {
			e.askEdit(e.t("screen.newName"), category.Name, func(name string) error {
				id, err := e.Library().Rename(e.id, name)
				if err == nil {
					e.id = id
				}
				return err
			}, func() {})
		}},
		item{label: "» " + e.t("screen.delete"), do: func() {
			e.choose(e.wordsHeading(e.t("screen.deleting", "category", e.prompt)), func() []item {
				return []item{{label: e.t("screen.no"), do: e.pop}, {label: e.t("screen.delete"), do: func() {
					if e.done(e.Library().Delete(e.id)) {
						e.pop()
					}
				}}}
			})
		}})
}

// done goes back to the listing, which says so if an edit failed.
func (e *editor) done(err error) bool {
	e.news = ""
	if e.backTo(e.chooser); err != nil {
		e.complaint = wordtext.Error(e.Texts, err)
	} else {
		e.complaint = ""
	}
	return err == nil
}

// addWords says what it added under the listing or, if there is more to tell, on a page of its own.
func (e *editor) addWords(given []string) {
	entries := make([]words.Entry, len(given))
	for i, word := range given {
		entries[i].Word = word
	}
	report, err := e.Library().Add(e.id, entries...)
	if err == nil && len(given) == 1 && len(report.Skipped) > 0 {
		err = &report.Skipped[0].Problem
	}
	if !e.done(err) {
		return
	}
	e.search.Reset()
	e.searched, e.list = "", list{}
	lines := wordtext.Report(e.Texts, report)
	if len(lines) == 1 && len(art.Wrap("✓ "+lines[0], dialogWidth)) <= remarkRows {
		e.news = lines[0]
	} else {
		e.notify(e.t("terminal.words"), lines...)
	}
}

func (e *editor) editWord(word listed) {
	library, back := e.Library(), func() { e.done(nil) }
	remove := item{label: e.t("screen.hide"), do: func() { _, err := library.Remove(e.id, word.Word); e.done(err) }}
	if word.Own {
		remove.label = e.t("screen.remove", "name", word.Word)
	}
	items := []item{
		{label: e.t("screen.otherName"), do: func() {
			e.askEdit(e.t("screen.otherName"), "", func(name string) error { _, err := library.AddNames(e.id, word.Word, name); return err }, back)
		}},
		{label: e.t("screen.setHint"), about: word.Hint, do: func() {
			var entry words.Entry
			e.askEdit(e.t("screen.setHint"), "", func(hint string) (err error) {
				entry, err = library.SetHint(e.id, word.Word, hint)
				return err
			}, func() {
				back()
				e.complaint = wordtext.Spoiler(e.Texts, entry)
			})
		}},
		remove,
	}
	if word.Own {
		items = append(items, item{label: e.t("words.grid.respell"), do: func() {
			e.askEdit(e.t("words.grid.respell"), word.Word, func(spelling string) error {
				_, err := library.Amend(e.id, word.Word, words.Amendment{Spelling: &spelling})
				return err
			}, back)
		}})
	}
	if word.hidden {
		items = []item{{label: e.t("screen.unhide"), do: func() { _, err := library.Unhide(e.id, word.Word); e.done(err) }}}
	}
	e.choose(e.wordsHeading(word.Word), func() []item { return items })
}
