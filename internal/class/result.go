package class

import (
	"fmt"
	"slices"

	"suavez/internal/lesson"
)

// Result is marks that were earned away from a pupil's own run.
type Result struct {
	Source Source
	// Key names the match or the receipt, so that it is recorded once.
	Key string
	// Replace overwrites what was recorded under the key, and any other receipt of the same pupils.
	Replace bool
	// Marks are by pupil. One who has left the roster is passed over.
	Marks map[int64][]lesson.Mark
}

// RecordResult adds a result to a lesson, whole or not at all. Unless it is to replace, it fails with
// ErrRecorded if one of its pupils has its key, and with ErrOtherReceipt if she has another receipt.
// Like a move, it may wait for the store, and its caller may hold a room's lock.
func (s *School) RecordResult(code string, lessonID int64, result Result) error {
	defer s.lock("results/" + code)()
	c, err := s.Store.Class(code)
	if err != nil {
		return err
	}
	if _, err := s.lesson(code, lessonID); err != nil {
		return err
	}
	sheets, err := s.Store.Sheets(code, Which{Lesson: lessonID, Bare: true})
	if err != nil {
		return err
	}
	var change Change
	for _, sheet := range sheets {
		_, named := result.Marks[sheet.Pupil]
		switch again := sheet.Key == result.Key; {
		case !named || sheet.Source != result.Source || !again && result.Source != Receipt:
		case result.Replace:
			change.Erase = append(change.Erase, sheet.Tag)
		case again:
			return ErrRecorded
		default:
			return ErrOtherReceipt
		}
	}
	for _, pupil := range c.Pupils {
		if marks, named := result.Marks[pupil.ID]; named {
			change.Put = append(change.Put, Sheet{
				Tag:    fmt.Sprintf("%s/%d/%d/%s/%s", code, lessonID, pupil.ID, result.Source, result.Key),
				Lesson: lessonID, Pupil: pupil.ID, Source: result.Source, Key: result.Key,
				Stages: []Stage{{Number: 1, Over: true, Marks: slices.Clone(marks)}},
			})
		}
	}
	return s.post(code, change)
}
