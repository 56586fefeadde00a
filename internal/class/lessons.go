package class

import (
	"time"

	"suavez/internal/lesson"
	"suavez/internal/room"
)

// AddLesson gives a class another lesson, which pupils get at once if it is to be current.
func (s *School) AddLesson(code string, plan lesson.Plan, current bool) (l Lesson, err error) {
	if plan, err = plan.Check(); err != nil {
		return l, err
	}
	l = Lesson{Plan: plan, Created: time.Now()}
	err = s.change(code, func(c Class) error {
		given, err := s.Lessons(c)
		if err != nil {
			return err
		}
		if len(given) >= MaxLessons {
			return ErrTooManyLessons.With(MaxLessons)
		}
		l.ID, err = s.Store.AddLesson(code, l, current)
		return err
	})
	return l, err
}

// Lesson returns one of a class's. With ErrDamaged, it still has its id.
func (s *School) Lesson(c Class, id int64) (Lesson, error) { return s.lesson(c.Code, id) }

func (s *School) lesson(code string, id int64) (Lesson, error) {
	l, err := s.Store.Lesson(code, id)
	if err == nil && l.Damaged {
		err = ErrDamaged
	}
	return l, err
}

// CurrentLesson returns the one that pupils get, or fails with ErrNothingToPlay.
func (s *School) CurrentLesson(c Class) (Lesson, error) {
	if c.Current == 0 {
		return Lesson{}, ErrNothingToPlay
	}
	return s.Lesson(c, c.Current)
}

// Lessons returns all of a class's, oldest first, even those that are damaged.
func (s *School) Lessons(c Class) ([]Lesson, error) { return s.Store.Lessons(c.Code) }

// SetCurrent chooses the lesson that pupils get. Whoever is playing another is not interrupted.
func (s *School) SetCurrent(code string, id int64) error {
	return s.change(code, func(c Class) error {
		if _, err := s.Lesson(c, id); err != nil {
			return err
		}
		c.Current = id
		return s.Store.UpdateClass(c)
	})
}

// DeleteLesson erases a lesson, even a damaged one, and all that was played in it.
func (s *School) DeleteLesson(hub *room.Hub, code string, id int64) error {
	return s.change(code, func(Class) error {
		if _, err := s.Store.Lesson(code, id); err != nil {
			return err
		}
		return s.erase(hub, code, Which{Lesson: id}, ErrLessonDeleted, func() error { return s.Store.DeleteLesson(id) })
	})
}
