// Package worksheet turns a word list into puzzles for paper, each with its solution. The same list
// and options give the same puzzles. It does no I/O, and knows no language's sentences and no layout.
package worksheet

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"suavez/internal/words"
)

// Kind is a sort of puzzle.
type Kind string

// The kinds of puzzle.
const (
	KindLetters   Kind = "letters"
	KindSearch    Kind = "search"
	KindCrossword Kind = "crossword"
	KindStop      Kind = "stop"
)

// Kinds has every kind, in the order of printing.
var Kinds = []Kind{KindLetters, KindSearch, KindCrossword, KindStop}

const (
	// MaxVersions is how many arrangements of one puzzle there may be.
	MaxVersions = 4
	// MaxWords is the most that a sheet takes.
	MaxWords = 40
	// usualWords are drawn from a list of more than MaxWords.
	usualWords = 20
)

// Options say what to make.
type Options struct {
	Kinds    []Kind
	Versions int
	// Words is how many to draw. Zero takes a whole list that fits a sheet, and 20 of a longer one.
	Words int
	Seed  int64
}

// Reason says why a word is not in a puzzle.
type Reason string

// The reasons.
const (
	TooShort   Reason = "too-short"
	TooLong    Reason = "too-long"
	OtherSigns Reason = "other-signs" // a grid has only A to Z
	NoHint     Reason = "no-hint"     // or one that gives the word away
	NoRoom     Reason = "no-room"
)

// Omission is a word that was drawn, and is not in a puzzle.
type Omission struct {
	Word   string
	Reason Reason
}

// Sheet is one version of one puzzle. Only the field of its kind is set, and not even that one if
// the list has too little to make it from.
type Sheet struct {
	Kind Kind
	// Version counts from 0.
	Version   int
	Letters   []Gapped
	Search    *Search
	Crossword *Crossword
	Stop      []StopRow
	Omitted   []Omission
}

// Empty reports whether there is no puzzle.
func (s Sheet) Empty() bool {
	return s.Letters == nil && s.Search == nil && s.Crossword == nil && s.Stop == nil
}

// Set is all the sheets of a list.
type Set struct {
	// Drawn are the words of every version, and Rest the list's others.
	Drawn, Rest []words.Entry
	Sheets      []Sheet
}

// Make returns a list's sheets. Stop has a column for the list, and one for each of beside.
// A sheet does not depend on which others are asked for, so its key can be made again alone.
func Make(list *words.Category, beside []*words.Category, options Options) Set {
	var set Set
	set.Drawn, set.Rest = draw(list.Entries(), options.Words, rand.New(rand.NewPCG(uint64(options.Seed), 0)))
	for at, kind := range Kinds {
		if !slices.Contains(options.Kinds, kind) {
			continue
		}
		for version := range min(options.Versions, MaxVersions) {
			random := rand.New(rand.NewPCG(uint64(options.Seed), uint64(1+at*MaxVersions+version)))
			sheet := Sheet{Kind: kind, Version: version}
			switch kind {
			case KindLetters:
				sheet.Letters, sheet.Omitted = gapAll(set.Drawn, random)
			case KindSearch:
				sheet.Search, sheet.Omitted = newSearch(set.Drawn, random)
			case KindCrossword:
				sheet.Crossword, sheet.Omitted = newCrossword(set.Drawn, set.Sheets, random)
			case KindStop:
				sheet.Stop = stopRows(append([]*words.Category{list}, beside...), random)
			}
			set.Sheets = append(set.Sheets, sheet)
		}
	}
	return set
}

// draw picks the best-known words, by lot among equals, and never an unfit one. Both results keep
// the list's order.
func draw(entries []words.Entry, count int, random *rand.Rand) (drawn, rest []words.Entry) {
	order := slices.DeleteFunc(random.Perm(len(entries)), func(at int) bool { return entries[at].Unfit })
	if count <= 0 && len(order) > MaxWords {
		count = usualWords
	} else if count <= 0 {
		count = MaxWords
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(entries[a].Rank, entries[b].Rank) })
	order = order[:min(count, MaxWords, len(order))]
	for at, entry := range entries {
		if slices.Contains(order, at) {
			drawn = append(drawn, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	return drawn, rest
}

func hintOf(entry words.Entry) string {
	if words.Spoils(entry.Hint, entry.Word) {
		return ""
	}
	return entry.Hint
}

func shuffled[T any](items []T, random *rand.Rand) []T {
	items = slices.Clone(items)
	random.Shuffle(len(items), func(a, b int) { items[a], items[b] = items[b], items[a] })
	return items
}

// spell returns the words that a grid of some width can take, and the others.
func spell(entries []words.Entry, width int) (fit []Placed, omitted []Omission) {
	for _, entry := range entries {
		letters := strings.ToUpper(words.Key(entry.Word))
		switch {
		case strings.Trim(letters, alphabet) != "":
			omitted = append(omitted, Omission{entry.Word, OtherSigns})
		case len(letters) < 2:
			omitted = append(omitted, Omission{entry.Word, TooShort})
		case len(letters) > width:
			omitted = append(omitted, Omission{entry.Word, TooLong})
		default:
			fit = append(fit, Placed{Word: entry.Word, Hint: hintOf(entry), Letters: letters})
		}
	}
	return fit, omitted
}
