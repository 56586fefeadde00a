package store

import (
	"database/sql"

	"suavez/internal/class"
)

func addLesson(b batch, code string, l class.Lesson, current bool) (id int64, err error) {
	err = b.row(`INSERT INTO lessons (class, created, plan) VALUES (?, ?, ?) RETURNING id`, code, l.Created.Unix(), toJSON(l.Plan)).Scan(&id)
	if err == nil && current {
		err = b.exec(`UPDATE classes SET lesson = ? WHERE code = ?`, id, code)
	}
	return id, err
}

// AddLesson stores a lesson of a class, and returns its id.
func (s *Store) AddLesson(code string, l class.Lesson, current bool) (id int64, err error) {
	err = s.commit(func(b batch) (err error) {
		id, err = addLesson(b, code, l, current)
		return err
	})
	return id, err
}

func (s *Store) lessons(where string, args ...any) (found []class.Lesson, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		found, err = collect(tx, func(l *class.Lesson) []any {
			// Rulings that cannot be read are asked for again.
			return []any{&l.ID, fromUnix{&l.Created}, fromJSON{&l.Plan, &l.Damaged}, fromJSON{&l.Rulings, new(bool)}}
		}, `SELECT id, created, plan, rulings FROM lessons WHERE `+where, args...)
		return err
	})
	for at, l := range found {
		found[at].Damaged = l.Damaged || l.Stages() < 1
	}
	return found, err
}

// Lesson returns one of a class's, or fails with class.ErrNoLesson.
func (s *Store) Lesson(code string, id int64) (class.Lesson, error) {
	found, err := s.lessons(`id = ? AND class = ?`, id, code)
	if err != nil {
		return class.Lesson{}, err
	}
	if len(found) == 0 {
		return class.Lesson{}, class.ErrNoLesson
	}
	return found[0], nil
}

// Lessons returns a class's, oldest first.
func (s *Store) Lessons(code string) ([]class.Lesson, error) {
	return s.lessons(`class = ? ORDER BY id`, code)
}

// SetRulings stores all of a lesson's.
func (s *Store) SetRulings(lesson int64, rulings class.Rulings) error {
	return s.exec(`UPDATE lessons SET rulings = ? WHERE id = ?`, toJSON(rulings), lesson)
}

// DeleteLesson erases a lesson, with all that was played in it.
func (s *Store) DeleteLesson(id int64) error {
	return s.scrub(s.exec(`DELETE FROM lessons WHERE id = ?`, id))
}
