package class

import (
	"crypto/rand"
	"crypto/subtle"
	"errors"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"github.com/moby/locker"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
)

// School is all the classes of a server, and implements room.Course. It is safe for concurrent
// use. Whether a visitor teaches a class is for the caller to ask, with TaughtBy.
type School struct {
	Store Store
	// Seed, if set, makes the first pupil of every class play in the same order, and so on.
	Seed *uint64

	// locks has one for each class, and for each device that makes one, so that a check and its
	// change are one step. They are taken before any room's lock.
	locks locker.Locker
}

func (s *School) lock(name string) (unlock func()) {
	s.locks.Lock(name)
	return func() { _ = s.locks.Unlock(name) } // it fails only if it is not locked
}

// Create opens a class that the visitor's device teaches.
func (s *School) Create(teacher room.Visitor, plan Plan) (Class, error) {
	plan, err := plan.Check()
	if err != nil {
		return Class{}, err
	}
	defer s.lock("device/" + teacher.Device)()
	held, err := s.Store.Classes(teacher.Device, false)
	if err != nil {
		return Class{}, err
	}
	if len(held) >= MaxClasses && !teacher.Owner {
		return Class{}, ErrTooManyClasses.With(MaxClasses)
	}
	c := Class{Plan: plan, Key: rand.Text(), Created: time.Now(), Teachers: []string{teacher.Device}}
	for {
		c.Code = room.DrawCode(CodeLength)
		if err := s.Store.CreateClass(c); !errors.Is(err, room.ErrCodeTaken) {
			return c, err
		}
	}
}

// Find returns the class with that code, however it was typed.
func (s *School) Find(typed string) (Class, error) { return s.Store.Class(room.TidyCode(typed)) }

// Taught returns a visitor's classes, the newest first. The owner's are all of them.
func (s *School) Taught(visitor room.Visitor) ([]Summary, error) {
	return s.Store.Classes(visitor.Device, visitor.Owner)
}

// change runs edit on the class as it is now, with no other change in between.
func (s *School) change(code string, edit func(Class) error) error {
	defer s.lock(code)()
	c, err := s.Store.Class(code)
	if err != nil {
		return err
	}
	return edit(c)
}

// Opens reports whether a key is the class's.
func (c Class) Opens(key string) bool {
	return subtle.ConstantTimeCompare([]byte(key), []byte(c.Key)) == 1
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

// SetClosed keeps newcomers out, or lets them in again. Those who are in play on.
func (s *School) SetClosed(code string, closed bool) error {
	return s.change(code, func(Class) error { return s.Store.SetClassClosed(code, closed) })
}

// Delete erases a class, even a damaged one, and all that its pupils played.
func (s *School) Delete(hub *room.Hub, code string) error {
	defer s.lock(code)()
	c, err := s.Store.Class(code)
	if err != nil && !errors.Is(err, ErrDamaged) {
		return err
	}
	if err := s.Store.DeleteClass(code); err != nil {
		return err
	}
	for _, pupil := range c.Pupils {
		hub.Expel(Name, pupil.Tag, ErrDeleted)
	}
	return nil
}

// Enter returns a device's pupil, whose room is then ready. A newcomer is added under the
// nickname; one who is in already keeps hers.
func (s *School) Enter(hub *room.Hub, code, device, nickname, lang string) (pupil Pupil, err error) {
	err = s.change(code, func(c Class) error {
		var known bool
		if pupil, known = c.PupilOn(device); !known {
			if pupil, err = s.admit(c, device, nickname); err != nil {
				return err
			}
		}
		// The owner too is a pupil by her device, so that two of her browsers are two pupils.
		_, err := hub.Enrol(Name, pupil.Tag, room.Visitor{Device: device}, lang)
		return err
	})
	return pupil, err
}

func (s *School) admit(c Class, device, nickname string) (Pupil, error) {
	if err := c.Vacancy(); err != nil {
		return Pupil{}, err
	}
	name, err := c.cleanName(nickname, 0)
	if err != nil {
		return Pupil{}, err
	}
	shuffle := mathrand.Perm
	if s.Seed != nil {
		shuffle = mathrand.New(mathrand.NewPCG(*s.Seed, uint64(len(c.Pupils)))).Perm
	}
	pupil := Pupil{Name: name, Device: device, Tag: c.Code + "/" + rand.Text(), Order: shuffle(len(c.Words))}
	pupil.Room = room.RunCode(Name, pupil.Tag)
	if err := s.Store.AddPupil(c.Code, pupil); err != nil {
		return Pupil{}, err
	}
	c, err = s.Store.Class(c.Code)
	if pupil, ok := c.PupilOn(device); ok || err != nil {
		return pupil, err
	}
	return Pupil{}, ErrNotFound // another copy of the program has just deleted the class
}

// cleanName refuses a name that any pupil but one has.
func (c Class) cleanName(typed string, but int64) (string, error) {
	var taken []string
	for _, pupil := range c.Pupils {
		if pupil.ID != but {
			taken = append(taken, pupil.Name)
		}
	}
	name, err := player.CleanName(typed, taken...)
	if refusal, _ := errors.AsType[game.Refusal](err); refusal.Is(player.ErrTaken) {
		err = ErrNicknameTaken.With(refusal.Value)
	}
	return name, err
}

// Rename gives a pupil another nickname.
func (s *School) Rename(code string, id int64, nickname string) error {
	return s.change(code, func(c Class) error {
		pupil, ok := c.PupilWith(id)
		if !ok {
			return ErrNoPupil
		}
		name, err := c.cleanName(nickname, id)
		if err != nil {
			return err
		}
		return s.Store.RenamePupil(pupil.Tag, name)
	})
}

// Remove erases a pupil and all that she played. Her device is a newcomer again.
func (s *School) Remove(hub *room.Hub, code string, id int64) error {
	return s.change(code, func(c Class) error {
		pupil, ok := c.PupilWith(id)
		if !ok {
			return ErrNoPupil
		}
		if err := s.Store.DeletePupil(pupil.Tag); err != nil {
			return err
		}
		hub.Expel(Name, pupil.Tag, ErrRemoved)
		return nil
	})
}
