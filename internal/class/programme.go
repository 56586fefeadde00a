package class

import (
	"errors"
	"fmt"

	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/table"
)

// bill is what the tag of a whole class's room says.
type bill struct {
	class   string
	lesson  int64
	devices bool
}

func (b bill) tag() string { return fmt.Sprint(b.class, " ", b.lesson, " ", b.devices) }

func billOf(tag string) (b bill) {
	_, _ = fmt.Sscan(tag, &b.class, &b.lesson, &b.devices) // a damaged one names no class
	return b
}

// Programme implements room.Organiser.
func (s *School) Programme(tag string) (room.Programme, error) {
	b := billOf(tag)
	c, err := s.Find(b.class)
	if err != nil {
		return room.Programme{}, err
	}
	l, err := s.Lesson(c, b.lesson)
	if err != nil {
		return room.Programme{}, err
	}
	match := l.Together()
	rules, err := table.Find(match.Game)
	if err != nil {
		return room.Programme{}, err
	}
	programme := room.Programme{Game: match.Game, Options: match.Options, Words: match.Words, Matches: l.Stages(), Guests: c.ShortNames()}
	if !b.devices { // the teacher listens, and then types
		programme.Options, err = table.DecodeOptions(rules, false, room.Configuring(match.Game, match.Options).Options, []byte(`{"seconds":0}`))
	}
	if _, inRounds := rules.Setting("rounds"); inRounds {
		programme.Matches = 1
	}
	return programme, err
}

// Played implements room.Organiser. Each member of a team has its marks.
func (s *School) Played(tag string, match room.Played) error {
	b := billOf(tag)
	l, err := s.lesson(b.class, b.lesson)
	if err == nil {
		result := Result{Source: WholeClass, Key: fmt.Sprint(match.Room, "/", match.Number), Marks: map[int64][]lesson.Mark{}}
		for pupil, seat := range match.Seats {
			if marks := l.SeatMarks(match.Number, match.Events, seat); len(marks) > 0 {
				result.Marks[pupil] = marks
			}
		}
		err = s.RecordResult(b.class, b.lesson, result)
	}
	if errors.Is(err, ErrRecorded) || errors.Is(err, ErrNoLesson) || errors.Is(err, ErrNotFound) || errors.Is(err, ErrDamaged) {
		return nil
	}
	return err
}
