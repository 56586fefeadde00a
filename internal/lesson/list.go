package lesson

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"suavez/internal/game/forca"
	"suavez/internal/words"
)

// List is what a lesson can take from a file, and what it left out.
type List struct {
	Words   []Word
	Skipped []words.Skip
	// Repeated has the words that came again, and Spoiled those whose hint gave them away.
	Repeated, Spoiled []string
}

// ReadList keeps a file's playable words, once each and in its order.
func ReadList(batch words.Batch) List {
	list, places := List{Skipped: slices.Clone(batch.Skipped)}, map[string]int{}
	skips := func(row words.Row, err error) bool {
		problem, bad := errors.AsType[*words.Problem](err)
		if bad {
			list.Skipped = append(list.Skipped, words.Skip{Origin: row.Origin, Problem: *problem})
		}
		return bad
	}
	for _, row := range batch.Rows {
		word, err := words.Clean(row.Word)
		if err == nil && !forca.Playable(word) {
			err = &words.Problem{Reason: words.NoLetter, Text: word}
		}
		if skips(row, err) {
			continue
		}
		hint, err := words.CleanHint(row.Hint)
		if !skips(row, err) && words.Spoils(hint, word) {
			hint, list.Spoiled = "", append(list.Spoiled, word)
		}
		at, repeated := places[words.Key(word)]
		if !repeated {
			places[words.Key(word)], list.Words = len(list.Words), append(list.Words, Word{word, hint})
			continue
		}
		// Of "maça" and "Maçã", the one with more accents is the careful one.
		kept := &list.Words[at]
		if len(word)-utf8.RuneCountInString(word) > len(kept.Word)-utf8.RuneCountInString(kept.Word) {
			kept.Word, word = word, kept.Word
		}
		kept.Hint, list.Repeated = cmp.Or(kept.Hint, hint), append(list.Repeated, word)
	}
	slices.SortStableFunc(list.Skipped, func(a, b words.Skip) int {
		return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), a.Line-b.Line)
	})
	return list
}
