package words

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// Origin is where a file holds something. Line is 0 for a word that was typed.
type Origin struct {
	Sheet  string // of a workbook with several
	Line   int
	Column int // from 1, where the line alone does not say which cell
}

// Row is an entry on its way into a category, not yet checked.
type Row struct {
	Origin
	Category string
	Entry
}

// Skip is a line, or a part of one, that was left out.
type Skip struct {
	Origin
	Problem
}

// Batch is what a file holds.
type Batch struct {
	Rows    []Row
	Skipped []Skip
}

// IsLarge reports whether a batch is worth handling Sparingly.
func (b Batch) IsLarge() bool { return len(b.Rows)+len(b.Skipped) > 10_000 }

// Report says what adding words did, or would do.
type Report struct {
	DryRun     bool
	Categories []*Tally // in the order they first appeared
	Skipped    []Skip
	Spoilers   []Skip // hints that were stored, and give their word away
}

// Tally is what one category received.
type Tally struct {
	ID, Name string
	Created  bool
	Added    []string
	Had      []Had
}

// Had is a word that its category already listed.
type Had struct {
	Origin
	Text     string // as it was given
	Word     string // its entry's proper spelling
	Enriched bool   // the entry gained a hint or another name
	Dropped  bool   // Text differs from Word in its accents, and may have been another word
}

// Totals returns how many words were added, and how many were already there.
func (r *Report) Totals() (added, had int) {
	for _, tally := range r.Categories {
		added, had = added+len(tally.Added), had+len(tally.Had)
	}
	return added, had
}

// Add adds words, with their hints and other names, creating the category if it is new (MineID
// for the Forca list). Words that cannot be added are in the report; they do not stop the rest.
func (l *Library) Add(category string, entries ...Entry) (*Report, error) {
	if _, err := Clean(category); err != nil {
		return nil, err
	}
	rows := make([]Row, len(entries))
	for i, entry := range entries {
		rows[i] = Row{Category: category, Entry: entry}
	}
	return l.Import(Batch{Rows: rows}, false)
}

var errDryRun = errors.New("dry run")

// Gather is Import with no library: it returns the categories that a file makes by itself.
func Gather(batch Batch) (*Report, []*Category) {
	defer Sparingly(batch.IsLarge())()
	drafts := map[string]*draft{}
	var opened []*draft
	report := run(batch, func(name string) (*draft, error) {
		name, err := Clean(name)
		if err == nil && drafts[Key(name)] == nil {
			drafts[Key(name)] = newDraft(NewCategory(name, nil), nil, List{}, "")
			opened = append(opened, drafts[Key(name)])
		}
		return drafts[Key(name)], err
	})
	categories := make([]*Category, len(opened))
	for i, d := range opened {
		categories[i] = NewCategory(d.name, d.entries)
	}
	return report, categories
}

// Import adds a file's words in one transaction. A word that is already there keeps its
// spelling and any hint that the user gave it, and gains the rest; one that was hidden comes back.
func (l *Library) Import(batch Batch, dryRun bool) (report *Report, err error) {
	defer Sparingly(batch.IsLarge())()
	err = l.edit(func(d *desk) error {
		if report = run(batch, d.openOrCreate); dryRun {
			return errDryRun
		}
		return nil
	})
	if err != nil && !errors.Is(err, errDryRun) {
		return nil, err
	}
	report.DryRun = dryRun
	return report, nil
}

// Replace makes a batch's words the only ones of a category of the user's own, whatever category
// they name. Those that stay keep their rank. It refuses to leave it with none.
func (l *Library) Replace(category string, batch Batch) (report *Report, err error) {
	defer Sparingly(batch.IsLarge())()
	err = l.edit(func(d *desk) error {
		opened, err := d.openOwn(category)
		if err != nil {
			return err
		}
		for i, row := range batch.Rows {
			if place, had := opened.locate(row.Word); had && row.Rank == 0 {
				batch.Rows[i].Rank, batch.Rows[i].Unfit = opened.entries[place].Rank, opened.entries[place].Unfit
			}
		}
		opened.empty()
		if report = run(batch, func(string) (*draft, error) { return opened, nil }); len(report.Categories) == 0 {
			return errDryRun
		}
		return nil
	})
	if errors.Is(err, errDryRun) {
		err = nil
	}
	return report, err
}

func run(batch Batch, open func(category string) (*draft, error)) *Report {
	in := importer{open: open, sizes: map[string]int{}, tallies: map[*draft]*Tally{}}
	in.report = &Report{Skipped: slices.Clone(batch.Skipped)}
	for _, row := range batch.Rows {
		in.sizes[row.Category]++
	}
	for _, row := range batch.Rows {
		in.skip(row.Origin, in.add(row))
	}
	slices.SortStableFunc(in.report.Skipped, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), cmp.Compare(a.Line, b.Line))
	})
	return in.report
}

type importer struct {
	open    func(category string) (*draft, error)
	sizes   map[string]int // how many rows name each category
	report  *Report
	tallies map[*draft]*Tally
}

func (in *importer) skip(origin Origin, err error) {
	if problem, ok := errors.AsType[*Problem](err); ok {
		in.report.Skipped = append(in.report.Skipped, Skip{origin, *problem})
	}
}

func (in *importer) add(row Row) (err error) {
	if row.Word, err = Clean(row.Word); err != nil {
		return err
	}
	if row.Category == "" {
		return &Problem{Reason: NoCategory, Text: row.Word}
	}
	opened, err := in.open(row.Category)
	if err != nil {
		return err
	}
	tally := in.tally(opened, in.sizes[row.Category])
	place, had := opened.locate(row.Word)
	if !had {
		place = opened.admit(row.Entry)
		tally.Added = append(tally.Added, opened.entries[place].Word)
	}
	enriched := in.enrich(opened, place, row)
	if had {
		// Of "maça" and "Maçã" in one file, the one with more accents is the careful one.
		entry := opened.entries[place]
		i := int(place) - (len(opened.entries) - len(tally.Added)) // the added entries are the last
		isNew := i >= 0
		if isNew && entry.Own && Key(entry.Word) == Key(row.Word) && accents(row.Word) > accents(entry.Word) {
			entry.Word, row.Word = row.Word, entry.Word
			opened.entry(place).Word, opened.editable(place).Word, tally.Added[i] = entry.Word, entry.Word, entry.Word
		}
		// A word typed with no accents is simply the one that was there before.
		dropped := Key(row.Word) == Key(entry.Word) && letters(row.Word) != letters(entry.Word) && (isNew || accents(row.Word) > 0)
		if tally.Had == nil {
			tally.Had = make([]Had, 0, min(in.sizes[row.Category], len(opened.entries)))
		}
		tally.Had = append(tally.Had, Had{Origin: row.Origin, Text: row.Word, Word: entry.Word, Enriched: enriched, Dropped: dropped})
	}
	return nil
}

func letters(word string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(word), isSeparator), "")
}

func accents(word string) int { return len(word) - utf8.RuneCountInString(word) }

// admit brings back a hidden word by its proper spelling only, so that a user who hid
// "Tangerina = Mexerica" can make Mexerica an entry of its own.
func (d *draft) admit(entry Entry) int32 {
	if i, ok := d.hidden[Key(entry.Word)]; ok && Key(d.items[i].Word) == Key(entry.Word) {
		if place, ok := d.unhide(entry.Word); ok {
			return place
		}
	}
	return d.insert(entry)
}

func (in *importer) enrich(opened *draft, place int32, row Row) (enriched bool) {
	for _, name := range row.Also {
		added, err := opened.addName(place, name)
		in.skip(row.Origin, err)
		enriched = enriched || added
	}
	hint, err := CleanHint(row.Hint)
	in.skip(row.Origin, err)
	switch now := opened.entries[place]; {
	case hint == "" || hint == now.Hint:
	case now.Hint == "" || (!now.Own && now.Hint == opened.builtIn(place).Hint):
		if opened.setHint(place, hint); Spoils(hint, now.Word) {
			in.report.Spoilers = append(in.report.Spoilers, Skip{row.Origin, Problem{Reason: Spoiler, Text: hint}})
		}
		return true
	default:
		in.skip(row.Origin, &Problem{Reason: SecondHint, Text: hint})
	}
	return enriched
}

func (in *importer) tally(opened *draft, rows int) *Tally {
	if in.tallies[opened] == nil {
		opened.reserve(rows)
		in.tallies[opened] = &Tally{ID: opened.id, Name: opened.name, Created: opened.created}
		in.report.Categories = append(in.report.Categories, in.tallies[opened])
	}
	return in.tallies[opened]
}
