// Package class is the classroom: a teacher's list, which each pupil plays in Forca at her own
// pace and in her own order, and the report of how it went. It is a course of rooms, and knows no
// screen and no storage.
package class

import (
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/room"
)

// Name is the course's name in a hub.
const Name = "class"

// Limits of a class.
const (
	MaxPupils = 60
	MaxWords  = 200
	MaxTitle  = 60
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
	ErrTitle           = game.Refuse("class_title")
	ErrListSize        = game.Refuse("class_list_size")
	ErrTooManyClasses  = game.Refuse("too_many_classes")
	ErrTooManyTeachers = game.Refuse("too_many_teachers")
	ErrFull            = game.Refuse("class_full")
	ErrClosed          = game.Refuse("class_closed")
	ErrNicknameTaken   = game.Refuse("nickname_taken")
	ErrNoPupil         = game.Refuse("no_pupil")
	ErrRemoved         = game.Refuse("pupil_removed")
	ErrDeleted         = game.Refuse("class_deleted")
)

// Word is a word of a list.
type Word struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
}

// Plan is what a teacher decides. It never changes, so all pupils play the same.
type Plan struct {
	Title     string `json:"title"`
	Words     []Word `json:"words"`
	MaxErrors int    `json:"maxErrors"`
	Gentle    bool   `json:"gentle"`
}

// Class is a plan, and who teaches and plays it.
type Class struct {
	Plan
	Code string
	// Key is the secret that lets another device teach.
	Key     string
	Created time.Time
	// Closed keeps newcomers out.
	Closed   bool
	Teachers []string
	Pupils   []Pupil
}

// Pupil is a nickname on a device.
type Pupil struct {
	ID     int64
	Name   string
	Device string
	// Tag names her run of the course, and Room is that run's code.
	Tag, Room string
	// Order has the place in the list of her first word, her second, and so on.
	Order []int
	// Damaged is set if her order cannot be read. She cannot go on, and her results name no word.
	Damaged bool
}

// Attempt is how one pupil's word stands.
type Attempt struct {
	// Stage is the word's place in her order, from 1.
	Stage  int
	Over   bool
	Found  bool
	Errors int
	// Wrong has her wrong letters, from A to Z each, in the order that she tried them.
	Wrong string
}

// Summary is a class in a list of them.
type Summary struct {
	Code, Title   string
	Created       time.Time
	Closed        bool
	Words, Pupils int
}

// Store keeps classes. What a teacher does is committed or refused. What a pupil does is never
// refused: it may wait for the store, and is read back meanwhile as if it were stored.
type Store interface {
	// CreateClass fails with room.ErrCodeTaken if the code is in use.
	CreateClass(Class) error
	// Class fails with ErrNotFound, or with ErrDamaged and what it could read.
	Class(code string) (Class, error)
	// Classes returns those that a device teaches, or all, the newest first.
	Classes(device string, all bool) ([]Summary, error)
	SetClassClosed(code string, closed bool) error
	SetTeacher(code, device string, teaches bool) error
	// DeleteClass and DeletePupil also delete pupils' rooms and journals.
	DeleteClass(code string) error

	// AddPupil fails only with room.ErrStoreFull. Until she is stored, her ID is a negative one.
	AddPupil(code string, pupil Pupil) error
	RenamePupil(tag, name string) error
	DeletePupil(tag string) error

	// SaveAttempt leaves alone a word that is over, and does nothing for an unknown tag.
	SaveAttempt(run room.Run, attempt Attempt)
	// Attempts returns them by stage.
	Attempts(tag string) ([]Attempt, error)
}

// TaughtBy reports whether a visitor may see and change all of the class.
func (c Class) TaughtBy(visitor room.Visitor) bool {
	return visitor.Owner || visitor.Device != "" && slices.Contains(c.Teachers, visitor.Device)
}

// PupilOn returns the pupil who plays on a device.
func (c Class) PupilOn(device string) (Pupil, bool) {
	return c.pupil(func(p Pupil) bool { return p.Device == device })
}

// PupilWith returns the pupil who has an id.
func (c Class) PupilWith(id int64) (Pupil, bool) {
	return c.pupil(func(p Pupil) bool { return p.ID == id })
}

func (c Class) pupil(is func(Pupil) bool) (Pupil, bool) {
	if at := slices.IndexFunc(c.Pupils, is); at >= 0 {
		return c.Pupils[at], true
	}
	return Pupil{}, false
}

// Vacancy returns why a newcomer cannot join, or nil.
func (c Class) Vacancy() error {
	switch {
	case c.Closed:
		return ErrClosed
	case len(c.Pupils) >= MaxPupils:
		return ErrFull.With(MaxPupils)
	}
	return nil
}
