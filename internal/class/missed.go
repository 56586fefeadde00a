package class

import (
	"cmp"
	"slices"

	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/words"
)

// missedShare is how many pupils there may be to each one who misses a word, for it to be the class's trouble.
const missedShare = 4

// MissedWord is a word that pupils keep missing. It is spelt as in the last list that had it.
type MissedWord struct {
	lesson.Word
	// Pupils counts those who have played it, and Still those of them who missed it the last time.
	Pupils, Still int
	// Misses counts every time that it was missed, and Lessons those in which it was played.
	Misses, Lessons int
}

// missedWords returns those that at least a quarter of their players missed at their latest go, so
// that a word leaves once it has been learnt. Those that the most pupils miss come first.
func missedWords(book []LessonResults) (missed []MissedWord) {
	type history struct {
		MissedWord
		lastLesson int64
		// missing is by pupil.
		missing map[int64]bool
	}
	histories := map[string]*history{}
	for _, results := range book {
		l := results.Lesson
		if !l.NeedsList() {
			continue
		}
		list := make([]*history, len(l.Words))
		for at, word := range l.Words {
			key := words.Key(word.Word)
			if histories[key] == nil {
				histories[key] = &history{missing: map[int64]bool{}}
			}
			list[at] = histories[key]
			list[at].Word = lesson.Word{Word: word.Word, Hint: cmp.Or(word.Hint, list[at].Hint)}
		}
		for _, entry := range results.Entries {
			for _, m := range entry.Marks {
				if !m.Counts() || m.Pending() || m.Item < 0 || m.Item >= len(list) {
					continue
				}
				h := list[m.Item]
				if h.missing[entry.ID] = !m.Found; !m.Found {
					h.Misses++
				}
				if h.lastLesson != l.ID {
					h.lastLesson, h.Lessons = l.ID, h.Lessons+1
				}
			}
		}
	}
	for _, h := range histories {
		for _, missing := range h.missing {
			if h.Pupils++; missing {
				h.Still++
			}
		}
		if h.Still > 0 && h.Still*missedShare >= h.Pupils {
			missed = append(missed, h.MissedWord)
		}
	}
	slices.SortFunc(missed, func(a, b MissedWord) int {
		if order := cmp.Or(b.Still-a.Still, b.Misses-a.Misses); order != 0 {
			return order
		}
		return cmp.Compare(words.Key(a.Word.Word), words.Key(b.Word.Word))
	})
	return missed
}

// Review returns a lesson of Forca with some words. It has the options of the latest Forca among the
// lessons given, which are the oldest first, or else the usual ones in the language of the last lesson.
func Review(title string, list []lesson.Word, given []Lesson) lesson.Plan {
	plan, modelled := lesson.Usual(), false
	for _, l := range given {
		switch {
		case l.Damaged:
		case l.GameName() == forca.Name:
			plan, modelled = l.Plan, true
		case !modelled:
			plan.Lang = l.Lang
		}
	}
	plan.Title, plan.Words = title, list
	return plan
}
