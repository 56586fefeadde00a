package class

import (
	"cmp"
	"crypto/rand"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/moby/locker"

	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/room"
)

// School is all the classes of a server, and implements room.Course. It is safe for concurrent
// use. Whether a visitor teaches a class is for the caller to ask, with TaughtBy.
type School struct {
	Store Store
	// Seed, if set, makes the first pupil of every lesson play in the same order, and so on.
	Seed *uint64

	// locks has one for each class, and for each device that makes one, so that a check and its
	// change are one step. They are taken before any room's lock.
	locks locker.Locker
}

func (s *School) lock(name string) (unlock func()) {
	s.locks.Lock(name)
	return func() { _ = s.locks.Unlock(name) } // it fails only if it is not locked
}

// CleanTitle returns a class's name as it is stored, or refuses it.
func CleanTitle(typed string) (string, error) {
	title := game.Printable(typed)
	if title == "" || utf8.RuneCountInString(title) > lesson.MaxTitle {
		return title, lesson.ErrTitle.With(lesson.MaxTitle)
	}
	return title, nil
}

// Create opens a class that the visitor's device teaches, with its first lesson. With no title, it
// takes the lesson's.
func (s *School) Create(teacher room.Visitor, title string, plan lesson.Plan, roster ...Listed) (c Class, err error) {
	if plan, err = plan.Check(); err != nil {
		return c, err
	}
	c = Class{Key: rand.Text(), Created: time.Now(), Teachers: []string{teacher.Device}}
	if c.Title, err = CleanTitle(cmp.Or(title, plan.Title)); err != nil {
		return c, err
	}
	if c.Pupils, _, err = c.newcomers(roster); err != nil {
		return c, err
	}
	defer s.lock("device/" + teacher.Device)()
	held, err := s.Store.Classes(teacher.Device, false)
	if err != nil {
		return c, err
	}
	if len(held) >= MaxClasses && !teacher.Owner {
		return c, ErrTooManyClasses.With(MaxClasses)
	}
	for {
		c.Code = room.DrawCode(CodeLength)
		if c.Current, err = s.Store.CreateClass(c, Lesson{Plan: plan, Created: c.Created}); !errors.Is(err, room.ErrCodeTaken) {
			return c, err
		}
	}
}

// Find returns the class with that code, however it was typed.
func (s *School) Find(typed string) (Class, error) {
	c, err := s.Store.Class(room.TidyCode(typed))
	slices.SortFunc(c.Pupils, byRegister)
	return c, err
}

// Taught returns a visitor's classes, the newest first. The owner's are all of them.
func (s *School) Taught(visitor room.Visitor) ([]Summary, error) {
	return s.Store.Classes(visitor.Device, visitor.Owner)
}

// change runs edit on the class as it is now, with no other change in between.
func (s *School) change(code string, edit func(Class) error) error {
	defer s.lock(code)()
	c, err := s.Find(code)
	if err != nil {
		return err
	}
	return edit(c)
}

// SetTeacher gives a device the class, or makes it forget it.
func (s *School) SetTeacher(code, device string, teaches bool) error {
	return s.change(code, func(c Class) error {
		if teaches && len(c.Teachers) >= MaxTeachers && !slices.Contains(c.Teachers, device) {
			return ErrTooManyTeachers.With(MaxTeachers)
		}
		return s.Store.SetTeacher(code, device, teaches)
	})
}

// SetClosed closes entry, or opens it again. Those who are seated play on.
func (s *School) SetClosed(code string, closed bool) error {
	return s.change(code, func(c Class) error {
		c.Closed = closed
		return s.Store.UpdateClass(c)
	})
}

// SetTitle renames a class.
func (s *School) SetTitle(code, typed string) error {
	return s.change(code, func(c Class) (err error) {
		if c.Title, err = CleanTitle(typed); err != nil {
			return err
		}
		return s.Store.UpdateClass(c)
	})
}

// Delete erases a class, and all that its pupils played.
func (s *School) Delete(hub *room.Hub, code string) error {
	return s.change(code, func(Class) error {
		return s.erase(hub, code, Which{}, ErrDeleted, func() error { return s.Store.DeleteClass(code) })
	})
}

// erase runs a deletion that takes some sheets with it, and ends their rooms.
func (s *School) erase(hub *room.Hub, code string, which Which, why game.Refusal, deletion func() error) error {
	which.Bare = true
	sheets, err := s.Store.Sheets(code, which)
	if err != nil {
		return err
	}
	c, err := s.Store.Class(code)
	if err != nil {
		return err
	}
	if err := deletion(); err != nil {
		return err
	}
	if which.Pupil != 0 {
		c.Gathering.Refresh(hub)
	} else if which.Lesson == 0 || which.Lesson == c.Gathering.Lesson {
		hub.End(c.Gathering.Room, why)
	}
	for _, sheet := range sheets {
		hub.Expel(Name, sheet.Tag, why)
	}
	return nil
}
