package class

import (
	"slices"

	"suavez/internal/room"
)

// Store keeps classes. What a teacher does is committed or refused. What a pupil does is never
// refused: it may wait for the store, and is read back meanwhile as if it were stored.
type Store interface {
	// CreateClass stores a class with its pupils and its first lesson, whose id it returns. It fails
	// with room.ErrCodeTaken if the code is in use.
	CreateClass(Class, Lesson) (int64, error)
	// Class fails with ErrNotFound. Its pupils come in any order.
	Class(code string) (Class, error)
	// Classes returns those that a device teaches, or all, the newest first.
	Classes(device string, all bool) ([]Summary, error)
	// UpdateClass stores its title, whether it is closed, and its current lesson.
	UpdateClass(Class) error
	SetTeacher(code, device string, teaches bool) error
	// SetGathering deletes the room of the one before, with its journal, unless it is the same room.
	SetGathering(code string, g Gathering) error

	// AddLesson returns its id, which no other lesson has ever had.
	AddLesson(code string, l Lesson, current bool) (int64, error)
	// Lesson fails with ErrNoLesson.
	Lesson(code string, id int64) (Lesson, error)
	// Lessons returns them oldest first.
	Lessons(code string) ([]Lesson, error)
	SetRulings(lesson int64, rulings Rulings) error

	// UpdatePupil stores her name and her number.
	UpdatePupil(Pupil) error

	// DeleteClass, DeleteLesson and DeletePupil also delete their sheets, with their rooms and journals.
	DeleteClass(code string) error
	DeleteLesson(id int64) error
	DeletePupil(id int64) error

	// Commit stores a teacher's change. Post stores a pupil's, and fails only with room.ErrStoreFull.
	// It returns at once, and await gives the store the time that a move would.
	Commit(code string, change Change) error
	Post(code string, change Change) (await func(), err error)
	// SaveStage writes on sheets as part of a room. It leaves alone a stage that is over, and an unknown tag.
	SaveStage(code string, in room.Run, stage Stage, tags ...string)
	// Sheets returns some of a class's, oldest first.
	Sheets(code string, which Which) ([]Sheet, error)
}

// Which chooses sheets. A field that is zero chooses any.
type Which struct {
	Lesson, Pupil int64
	Tag           string
	// Bare leaves their stages unread.
	Bare bool
}

// Has reports whether a sheet is one of those chosen.
func (w Which) Has(s Sheet) bool {
	return (w.Lesson == 0 || w.Lesson == s.Lesson) && (w.Pupil == 0 || w.Pupil == s.Pupil) && (w.Tag == "" || w.Tag == s.Tag)
}

// Change is stored whole or not at all, in the order of its fields.
type Change struct {
	Join  []Pupil
	Seats map[int64]Seat // by pupil
	// Erase has the tags of sheets, which go with their rooms and journals.
	Erase []string
	// Put adds sheets. One that is there already changes only its partner and its pick.
	Put []Sheet
}

// OnPupils returns a roster as the change leaves it. It may have been changed so already.
func (c Change) OnPupils(pupils []Pupil) []Pupil {
	for _, pupil := range c.Join {
		if !slices.ContainsFunc(pupils, func(p Pupil) bool { return p.ID == pupil.ID }) {
			pupils = append(pupils, pupil)
		}
	}
	for at, pupil := range pupils {
		if seat, moved := c.Seats[pupil.ID]; moved {
			pupils[at].Seat = seat
		}
	}
	return pupils
}

// OnSheets is OnPupils for sheets.
func (c Change) OnSheets(sheets []Sheet) []Sheet {
	sheets = slices.DeleteFunc(sheets, func(s Sheet) bool { return slices.Contains(c.Erase, s.Tag) })
	for _, sheet := range c.Put {
		if at := slices.IndexFunc(sheets, func(s Sheet) bool { return s.Tag == sheet.Tag }); at >= 0 {
			sheets[at].Partner, sheets[at].Picked = sheet.Partner, sheet.Picked
		} else {
			sheet.Stages = slices.Clone(sheet.Stages)
			sheets = append(sheets, sheet)
		}
	}
	return sheets
}
