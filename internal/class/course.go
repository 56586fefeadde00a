package class

import (
	"errors"

	"suavez/internal/room"
	"suavez/internal/table"
)

// run returns the sheet that a room writes on, and its lesson.
func (s *School) run(which Which) (Sheet, Lesson, error) {
	sheets, err := s.Store.Sheets(classOf(which.Tag), which)
	if err != nil {
		return Sheet{}, Lesson{}, err
	}
	if len(sheets) == 0 {
		return Sheet{}, Lesson{}, ErrRemoved
	}
	l, err := s.lesson(classOf(which.Tag), sheets[0].Lesson)
	return sheets[0], l, err
}

// Next implements room.Course.
func (s *School) Next(run room.Run) (room.Stage, error) {
	sheet, l, err := s.run(Which{Tag: run.Tag})
	if err != nil {
		return room.Stage{}, err
	}
	return l.Next(sheet.Draw, sheet.Marks())
}

// Record implements room.Course.
func (s *School) Record(run room.Run, stage int, update table.Update) error {
	sheet, l, err := s.run(Which{Tag: run.Tag, Bare: true})
	if errors.Is(err, ErrRemoved) {
		return nil // its room is about to end
	} else if err != nil {
		return err
	}
	if marks := l.Marks(sheet.Draw, stage, update); len(marks) > 0 {
		s.Store.SaveStage(classOf(run.Tag), run, Stage{stage, sheet.Picked, marks[0].Over, marks}, sheet.Tag, sheet.Partner)
	}
	return nil
}
