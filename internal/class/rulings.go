package class

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"suavez/internal/lesson"
	"suavez/internal/words"
)

// Rulings says which doubtful answers the teacher took as right, and which as wrong. A ruling holds
// for all who write the same, then or later. Its key is a digest, so no pupil's words outlive her.
type Rulings map[string]bool

func rulingKey(m lesson.Mark) string {
	sum := sha256.Sum256([]byte(m.Ruling()))
	return fmt.Sprintf("%x", sum[:8])
}

func (r Rulings) apply(marks []lesson.Mark) []lesson.Mark {
	if len(r) == 0 {
		return marks
	}
	marks = slices.Clone(marks)
	for at, m := range marks {
		if !m.Doubtful {
			continue
		}
		if right, ruled := r[rulingKey(m)]; ruled {
			marks[at] = m.Rule(right)
		}
	}
	return marks
}

// Doubt is an answer that only the teacher can judge, and all who gave it.
type Doubt struct {
	Key string `json:"key"`
	// About is its column and letter.
	About  string   `json:"about"`
	Wrote  string   `json:"wrote"`
	Pupils []string `json:"pupils"`
	Ruled  bool     `json:"ruled"`
	Right  bool     `json:"right"`
}

// Doubts returns those of a lesson's sheets, by column, letter and answer.
func (c Class) Doubts(l Lesson, sheets []Sheet) []Doubt {
	byKey, names := map[string]Doubt{}, c.ShortNames()
	for _, sheet := range sheets {
		for _, m := range sheet.Marks() {
			if !m.Over || !m.Doubtful {
				continue
			}
			key := rulingKey(m)
			doubt, seen := byKey[key]
			if !seen {
				doubt = Doubt{Key: key, About: l.Label(m), Wrote: m.Wrote}
				doubt.Right, doubt.Ruled = l.Rulings[key]
			}
			if !slices.Contains(doubt.Pupils, names[sheet.Pupil]) {
				doubt.Pupils = append(doubt.Pupils, names[sheet.Pupil])
			}
			byKey[key] = doubt
		}
	}
	return slices.SortedFunc(maps.Values(byKey), func(a, b Doubt) int {
		return cmp.Or(cmp.Compare(a.About, b.About), cmp.Compare(words.Fold(a.Wrote), words.Fold(b.Wrote)))
	})
}

// Rule stores rulings, by Doubt.Key, in place of any earlier ones on the same answers.
func (s *School) Rule(code string, lessonID int64, rulings Rulings) error {
	return s.change(code, func(c Class) error {
		l, err := s.Lesson(c, lessonID)
		if err != nil {
			return err
		}
		sheets, err := s.Sheets(c, l)
		if err != nil {
			return err
		}
		all := Rulings{}
		for _, doubt := range c.Doubts(l, sheets) {
			if right, ruled := rulings[doubt.Key]; ruled {
				all[doubt.Key] = right
			} else if doubt.Ruled {
				all[doubt.Key] = doubt.Right
			}
		}
		return s.Store.SetRulings(lessonID, all)
	})
}
