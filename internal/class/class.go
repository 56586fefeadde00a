// Package class is the classroom: a roster that lasts, its lessons, who sits at which computer,
// and what each pupil earned. It is a course of rooms, and knows no screen and no storage.
package class

import (
	"crypto/subtle"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/room"
)

// Name is the course's name in a hub.
const Name = "class"

// Limits of a class.
const (
	MaxPupils  = 60
	MaxLessons = 400
	// MaxName is for a name from a register. One that a pupil types is a player's.
	MaxName = 80
	// MaxNumber is the highest call number.
	MaxNumber = 999
	// MaxTeachers is how many devices may hold one class, and MaxClasses how many classes one
	// guest's device may hold and still make another.
	MaxTeachers = 20
	MaxClasses  = 200
	// CodeLength is that of no room's code, so one field can take both.
	CodeLength = 6
)

// Refusals of a class.
var (
	ErrDamaged         = game.Refuse("class_damaged")
	ErrNotFound        = game.Refuse("class_not_found")
	ErrTeacherOnly     = game.Refuse("teacher_only")
	ErrTooManyClasses  = game.Refuse("too_many_classes")
	ErrTooManyTeachers = game.Refuse("too_many_teachers")
	ErrTooManyLessons  = game.Refuse("too_many_lessons")
	ErrFull            = game.Refuse("class_full")
	ErrRosterSize      = game.Refuse("roster_size")
	ErrNumber          = game.Refuse("call_number")
	ErrClosed          = game.Refuse("class_closed")
	ErrNicknameTaken   = game.Refuse("nickname_taken")
	ErrNoPupil         = game.Refuse("no_pupil")
	ErrNoLesson        = game.Refuse("no_lesson")
	ErrNothingToPlay   = game.Refuse("no_current_lesson")
	ErrPair            = game.Refuse("pair_of_two")
	ErrPairApart       = game.Refuse("pair_apart")
	ErrHasMarks        = game.Refuse("pupil_has_marks")
	ErrRecorded        = game.Refuse("marks_recorded")
	ErrOtherReceipt    = game.Refuse("other_receipt")
	ErrRemoved         = game.Refuse("pupil_removed")
	ErrDeleted         = game.Refuse("class_deleted")
	ErrAdjourned       = game.Refuse("adjourned")
	ErrNoTeams         = game.Refuse("no_teams")
	ErrLessonDeleted   = game.Refuse("lesson_deleted")
)

// Class is a roster, and who teaches it.
type Class struct {
	Code, Title string
	// Key is the secret that lets another device teach.
	Key     string
	Created time.Time
	// Closed hides the roster, and lets nobody sit down.
	Closed   bool
	Teachers []string
	// Pupils are in the register's order: by call number, and then by name.
	Pupils []Pupil
	// Current is the id of the lesson that pupils get, or 0.
	Current   int64
	Gathering Gathering
}

// Pupil is a name on a roster.
type Pupil struct {
	ID   int64
	Name string
	// Number is her call number, or 0.
	Number int
	Seat
}

// Seat is the device that a pupil is at, if any, and the lesson that she sat down to. A pair share one.
type Seat struct {
	Device string
	Lesson int64
}

// Lesson is a plan given to a class.
type Lesson struct {
	ID int64
	lesson.Plan
	Created time.Time
	Rulings Rulings
	// Damaged is set if the plan cannot be read. The lesson can then only be deleted.
	Damaged bool
}

// Summary is a class in a list of them.
type Summary struct {
	Code, Title     string
	Created         time.Time
	Closed          bool
	Pupils, Lessons int
	// Lesson is the title of the current one, and Words the size of its list.
	Lesson string
	Words  int
}

// TaughtBy reports whether a visitor may see and change all of the class.
func (c Class) TaughtBy(visitor room.Visitor) bool {
	return visitor.Owner || visitor.Device != "" && slices.Contains(c.Teachers, visitor.Device)
}

// Opens reports whether a key is the class's.
func (c Class) Opens(key string) bool {
	return subtle.ConstantTimeCompare([]byte(key), []byte(c.Key)) == 1
}

// PupilsOn returns who sits at a device: nobody, a pupil or a pair.
func (c Class) PupilsOn(device string) []Pupil {
	return slices.DeleteFunc(slices.Clone(c.Pupils), func(p Pupil) bool { return device == "" || p.Device != device })
}

// PupilWith returns the pupil who has an id.
func (c Class) PupilWith(id int64) (Pupil, bool) {
	return first(c.Pupils, func(p Pupil) bool { return p.ID == id })
}

func first[T any](all []T, is func(T) bool) (found T, ok bool) {
	if at := slices.IndexFunc(all, is); at >= 0 {
		return all[at], true
	}
	return found, false
}
