// Package paper lays worksheets out as A4 pages of HTML, for the site and for a file. It makes no
// puzzle, and knows nothing of who may see a list.
package paper

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/static"
	"suavez/internal/words"
	"suavez/internal/worksheet"
)

// Refusals of an order.
var (
	ErrKind     = game.Refuse("sheet_kind")
	ErrVersions = game.Refuse("sheet_versions").With(worksheet.MaxVersions)
	ErrWords    = game.Refuse("sheet_words").With(worksheet.MaxWords)
	ErrSeed     = game.Refuse("sheet_seed")
)

// FirstSeed is used until another is asked for, so that a key printed later is that of its sheet.
const FirstSeed = 1

// stopColumns is how many fit across a page, the list's own included.
const stopColumns = 5

// Order is what to print.
type Order struct {
	worksheet.Options
	NoKeys bool
}

// Check refuses an order that is out of range.
func (o Order) Check() error {
	for _, kind := range o.Kinds {
		if !slices.Contains(worksheet.Kinds, kind) {
			return ErrKind.With(game.Printable(string(kind)))
		}
	}
	switch {
	case o.Versions < 1 || o.Versions > worksheet.MaxVersions:
		return ErrVersions
	case o.Words < 0 || o.Words > worksheet.MaxWords:
		return ErrWords
	}
	return nil
}

// List is what sheets are made from.
type List struct {
	*words.Category
	// Column heads the list's column in Stop, if its name would not do.
	Column string
}

// Print is a list's sheets and then their keys.
type Print struct {
	Title string
	// Notes tell the teacher what was left out. They are not on the pages.
	Notes []string
	// Pages is empty if no puzzle could be made.
	Pages template.HTML
	texts *i18n.Texts
}

// New makes the pages of an order: every kind, if it names none. Stop's other columns come from catalog.
func New(texts *i18n.Texts, list List, catalog *words.Catalog, order Order) (*Print, error) {
	if err := order.Check(); err != nil {
		return nil, err
	}
	if len(order.Kinds) == 0 {
		order.Kinds = worksheet.Kinds
	}
	title := narrate.Category(texts, list.Name)
	columns, beside := stopBeside(texts, list, catalog)
	set := worksheet.Make(list.Category, beside, order.Options)
	var sheets, keys []page
	for _, sheet := range set.Sheets {
		if sheet.Empty() {
			continue
		}
		blank := page{Sheet: sheet, Title: title, Seed: order.Seed, Columns: columns}
		if order.Versions > 1 {
			blank.Label = versionName(sheet.Version)
		}
		sheets = append(sheets, blank)
		if blank.Key = true; !order.NoKeys {
			keys = append(keys, blank)
		}
	}
	pages, err := render(texts, "pages", append(sheets, keys...))
	return &Print{title, notes(texts, set, order.Versions), template.HTML(strings.TrimSpace(string(pages))), texts}, err
}

// stopBeside returns the headings of Stop's columns, and the game's usual categories that follow the list.
func stopBeside(texts *i18n.Texts, list List, catalog *words.Catalog) (headings []string, beside []*words.Category) {
	headings = []string{list.Column}
	if list.Column == "" {
		headings[0] = narrate.Category(texts, list.Name)
	}
	for _, id := range adedonha.Defaults().Columns {
		category, found := catalog.Find(id)
		if found && category == list.Category {
			headings[0] = texts.T("adedonha.column." + id)
		} else if found && len(headings) < stopColumns {
			headings, beside = append(headings, texts.T("adedonha.column."+id)), append(beside, category)
		}
	}
	return headings, beside
}

func versionName(version int) string { return string(rune('A' + version)) }

// File returns an HTML document that needs nothing else.
func (p *Print) File() ([]byte, error) {
	style, err := static.Text("css/paper.css")
	if err != nil {
		return nil, err
	}
	return render(p.texts, "file", struct {
		*Print
		Lang  i18n.Lang
		Style template.CSS
	}{p, p.texts.Lang, template.CSS(style)})
}

//go:embed pages.html
var source string

func render(texts *i18n.Texts, name string, data any) ([]byte, error) {
	parsed, err := template.New("").Funcs(template.FuncMap{"t": texts.T}).Parse(source)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = parsed.ExecuteTemplate(&html, name, data)
	return html.Bytes(), err
}
