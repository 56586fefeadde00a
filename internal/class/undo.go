package class

import (
	"cmp"
	"slices"

	"suavez/internal/lesson"
	"suavez/internal/room"
)

// Turn is what was played under a pupil's name, at her own pace, from one pick of it to the next.
type Turn struct {
	// Picked names it. It is the Sheet's at the time.
	Picked int64
	Marks  []lesson.Mark
	// Seated is set while it goes on.
	Seated bool
}

// Turns returns hers from among the sheets of a lesson, oldest first. One that is over and finished nothing is left out.
func (p Pupil) Turns(l Lesson, sheets []Sheet) (turns []Turn) {
	sheet, ok := ownSheet(sheets, p.ID)
	if ok && p.Device != "" && p.Lesson == l.ID {
		turns = append(turns, Turn{Picked: sheet.Picked, Seated: true})
	}
	for _, stage := range sheet.finished() {
		at, found := slices.BinarySearchFunc(turns, stage.Picked, func(t Turn, picked int64) int { return cmp.Compare(t.Picked, picked) })
		if !found {
			turns = slices.Insert(turns, at, Turn{Picked: stage.Picked})
		}
		turns[at].Marks = append(turns[at].Marks, l.Rulings.apply(stage.Marks)...)
	}
	return turns
}

// Undo takes a turn off a pupil's sheet, because somebody else played it, and frees the device if
// the turn is still going on. If to is not 0, it is the pupil who did play: she must have finished
// nothing in the lesson, and gets the marks, and the device.
func (s *School) Undo(hub *room.Hub, code string, lessonID, pupilID, picked, to int64) error {
	return s.change(code, func(c Class) error {
		l, err := s.Lesson(c, lessonID)
		if err != nil {
			return err
		}
		sheets, err := s.Store.Sheets(code, Which{Lesson: lessonID})
		if err != nil {
			return err
		}
		pupil, _ := c.PupilWith(pupilID)
		sheet, ok := ownSheet(sheets, pupilID)
		if !ok {
			return nil // it was undone already
		}
		kept, undone := sheet.without(picked, l.Stages())
		going := sheet.Picked == picked && pupil.Device != "" && pupil.Lesson == lessonID
		if len(kept) == len(sheet.Stages) && !going {
			return nil
		}
		change, rest := Change{Seats: map[int64]Seat{}, Erase: []string{sheet.Tag}}, sheet.afresh(code)
		if rest.Stages = kept; going {
			change.Seats[pupilID] = Seat{}
		}
		// A pair is one no longer, so only one of the two keeps the device.
		mates := slices.DeleteFunc(c.PupilsOn(pupil.Device), func(p Pupil) bool { return p.ID == pupilID || p.Lesson != lessonID })
		if len(mates) > 0 {
			change.Seats[pupilID] = Seat{}
		}
		if _, leaves := change.Seats[pupilID]; len(kept) > 0 || !leaves && pupil.Lesson == lessonID {
			change.Put = append(change.Put, rest)
		}
		if to != 0 {
			heir, ok := c.PupilWith(to)
			if !ok || to == pupilID {
				return ErrNoPupil
			}
			hers, started := ownSheet(sheets, to)
			if len(hers.finished()) > 0 {
				return ErrHasMarks.With(heir.Name)
			} else if started {
				change.Erase = append(change.Erase, hers.Tag)
			}
			given := Sheet{Lesson: lessonID, Pupil: to, Source: OwnPace, Draw: sheet.Draw, Picked: picked, Stages: undone}.afresh(code)
			change.Put, change.Seats[to] = append(change.Put, given), Seat{}
			if going && len(mates) == 0 {
				change.Seats[to] = pupil.Seat
			}
			if err := s.vacate(hub, code, []Pupil{heir}); err != nil {
				return err
			}
		}
		return s.commit(hub, code, change)
	})
}

// without parts the stages into those that stay and the finished ones of a turn. A second go is in
// neither if it would be parted from the first, which is a round's length before it.
func (s Sheet) without(picked int64, round int) (kept, undone []Stage) {
	follows := func(side []Stage, stage Stage) bool {
		return stage.Number <= round || slices.ContainsFunc(side, func(first Stage) bool { return first.Number == stage.Number-round })
	}
	for _, stage := range s.Stages {
		switch {
		case stage.Picked != picked && follows(kept, stage):
			kept = append(kept, stage)
		case stage.Picked == picked && stage.Over && follows(undone, stage):
			undone = append(undone, stage)
		}
	}
	return kept, undone
}

// Clear erases all that a pupil has at a lesson from one source, so that she can do it again.
func (s *School) Clear(hub *room.Hub, code string, lessonID, pupilID int64, source Source) error {
	return s.change(code, func(c Class) error {
		pupil, ok := c.PupilWith(pupilID)
		if !ok {
			return ErrNoPupil
		}
		if _, err := s.Store.Lesson(code, lessonID); err != nil {
			return err
		}
		sheets, err := s.Store.Sheets(code, Which{Lesson: lessonID, Pupil: pupilID, Bare: true})
		if err != nil {
			return err
		}
		var change Change
		for _, sheet := range sheets {
			if sheet.Source == source {
				change.Erase = append(change.Erase, sheet.Tag)
			}
		}
		if source == OwnPace && pupil.Lesson == lessonID {
			change.Seats = map[int64]Seat{pupilID: {}}
		}
		return s.commit(hub, code, change)
	})
}

// commit stores a teacher's change, and ends the rooms of the sheets that it erased.
func (s *School) commit(hub *room.Hub, code string, change Change) error {
	if err := s.Store.Commit(code, change); err != nil {
		return err
	}
	for _, tag := range change.Erase {
		hub.Expel(Name, tag, room.ErrHandedOn)
	}
	return nil
}
