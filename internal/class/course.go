package class

import (
	"slices"
	"strings"

	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Next implements room.Course. Her room is given one word at a time, so it has no other to leak.
func (s *School) Next(run room.Run) (room.Stage, error) {
	tag := run.Tag
	code, _, _ := strings.Cut(tag, "/")
	c, err := s.Store.Class(code)
	if err != nil {
		return room.Stage{}, err
	}
	pupil, ok := c.pupil(func(p Pupil) bool { return p.Tag == tag })
	if !ok {
		return room.Stage{}, ErrRemoved
	}
	if pupil.Damaged {
		return room.Stage{}, room.ErrBroken
	}
	attempts, err := s.Store.Attempts(tag)
	if err != nil {
		return room.Stage{}, err
	}
	for at, place := range pupil.Order {
		if slices.ContainsFunc(attempts, func(a Attempt) bool { return a.Stage == at+1 && a.Over }) {
			continue
		}
		entry := words.Entry{Word: c.Words[place].Word, Hint: c.Words[place].Hint}
		return room.Stage{
			Progress: room.Progress{Stage: at + 1, Stages: len(pupil.Order)},
			Game:     forca.Name, Options: c.options(),
			Words: words.NewCatalog(words.NewCategory("", []words.Entry{entry})),
		}, nil
	}
	return room.Stage{}, room.ErrCourseOver
}

// Record implements room.Course.
func (s *School) Record(run room.Run, stage int, update table.Update) error {
	view := update.View.(forca.View)
	s.Store.SaveAttempt(run, Attempt{
		Stage: stage, Over: view.Outcome != "", Found: view.Outcome == forca.Saved,
		Errors: view.Errors, Wrong: strings.Join(view.Wrong, ""),
	})
	return nil
}
