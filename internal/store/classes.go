package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"suavez/internal/class"
	"suavez/internal/room"
)

var _ class.Store = (*Store)(nil)

// fromJSON scans a column of JSON into a value. If it cannot, it sets damaged and lets the rest be read.
type fromJSON struct {
	value   any
	damaged *bool
}

func (j fromJSON) Scan(column any) error {
	if json.Unmarshal(fmt.Appendf(nil, "%s", column), j.value) != nil {
		*j.damaged = true
	}
	return nil
}

// fromUnix scans a column of Unix seconds.
type fromUnix struct{ at *time.Time }

func (u fromUnix) Scan(column any) error {
	seconds, _ := column.(int64) // the tables are strict
	*u.at = time.Unix(seconds, 0)
	return nil
}

const addTeacher = `INSERT OR IGNORE INTO teachers VALUES (?, ?)`

// toJSON is for plain values, which cannot fail.
func toJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// CreateClass stores a class with its teachers, its pupils and its first lesson, or fails with room.ErrCodeTaken.
func (s *Store) CreateClass(c class.Class, first class.Lesson) (lesson int64, err error) {
	err = s.commit(func(b batch) error {
		err := b.change(room.ErrCodeTaken, `INSERT INTO classes (code, key, created, title) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			c.Code, c.Key, c.Created.Unix(), c.Title)
		for _, device := range c.Teachers {
			if err == nil {
				err = b.exec(addTeacher, c.Code, device)
			}
		}
		if err == nil {
			lesson, err = addLesson(b, c.Code, first, true)
		}
		if err != nil {
			return err
		}
		return changing(c.Code, class.Change{Join: c.Pupils})(b)
	})
	return lesson, err
}

// Class returns a class with its pupils, or fails with class.ErrNotFound.
func (s *Store) Class(code string) (c class.Class, err error) {
	late := waiting[class.Change](&s.queue, changesOf(code))
	err = s.read(func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT code, title, key, created, closed, lesson FROM classes WHERE code = ?`, code).
			Scan(&c.Code, &c.Title, &c.Key, fromUnix{&c.Created}, &c.Closed, &c.Current)
		if err != nil {
			return missing(err, class.ErrNotFound)
		}
		g := &c.Gathering
		err = tx.QueryRow(`SELECT room, lesson, devices, opened FROM gatherings WHERE class = ?`, code).Scan(&g.Room, &g.Lesson, &g.Devices, fromUnix{&g.Opened})
		if err = missing(err, nil); err != nil {
			return err
		}
		if c.Teachers, err = collect(tx, column[string], `SELECT device FROM teachers WHERE class = ?`, code); err != nil {
			return err
		}
		c.Pupils, err = collect(tx, func(p *class.Pupil) []any { return []any{&p.ID, &p.Name, &p.Number, &p.Device, &p.Lesson} },
			`SELECT id, name, number, device, lesson FROM pupils WHERE class = ?`, code)
		return err
	})
	for _, change := range late {
		c.Pupils = change.OnPupils(c.Pupils)
	}
	return c, err
}

// Classes returns those that a device teaches, or all, the newest first.
func (s *Store) Classes(device string, all bool) (found []class.Summary, err error) {
	query := `SELECT code, title, c.created, closed,
		(SELECT count(*) FROM pupils WHERE class = code), (SELECT count(*) FROM lessons WHERE class = code),
		coalesce(iif(json_valid(plan), plan ->> 'title', NULL), ''),
		coalesce(iif(json_valid(plan), json_array_length(plan, '$.words'), NULL), 0)
		FROM classes c LEFT JOIN lessons ON id = lesson `
	var args []any
	if !all {
		query, args = query+`WHERE code IN (SELECT class FROM teachers WHERE device = ?) `, []any{device}
	}
	err = s.read(func(tx *sql.Tx) (err error) {
		found, err = collect(tx, func(c *class.Summary) []any {
			return []any{&c.Code, &c.Title, fromUnix{&c.Created}, &c.Closed, &c.Pupils, &c.Lessons, &c.Lesson, &c.Words}
		}, query+`ORDER BY c.created DESC, c.rowid DESC`, args...)
		return err
	})
	return found, err
}

// UpdateClass stores a class's title, whether it is closed, and its current lesson.
func (s *Store) UpdateClass(c class.Class) error {
	return s.exec(`UPDATE classes SET title = ?, closed = ?, lesson = ? WHERE code = ?`, c.Title, c.Closed, c.Current, c.Code)
}

// SetTeacher stores whether a device teaches a class.
func (s *Store) SetTeacher(code, device string, teaches bool) error {
	if teaches {
		return s.exec(addTeacher, code, device)
	}
	return s.exec(`DELETE FROM teachers WHERE class = ? AND device = ?`, code, device)
}

// SetGathering stores a class's room, or that it has none. One that it had before is deleted.
func (s *Store) SetGathering(code string, g class.Gathering) error {
	var work statements
	work.add(`DELETE FROM gatherings WHERE class = ? AND room != ?`, code, g.Room)
	if g.Room != "" {
		work.add(`INSERT INTO gatherings VALUES (?, ?, ?, ?, ?)
			ON CONFLICT (class) DO UPDATE SET lesson = excluded.lesson, opened = excluded.opened`, code, g.Room, g.Lesson, g.Devices, g.Opened.Unix())
	}
	return s.commit(work.run)
}

// DeleteClass erases a class, with all that its pupils played.
func (s *Store) DeleteClass(code string) error {
	return s.scrub(s.exec(`DELETE FROM classes WHERE code = ?`, code))
}

// UpdatePupil stores a pupil's name and call number.
func (s *Store) UpdatePupil(p class.Pupil) error {
	return s.exec(`UPDATE pupils SET name = ?, number = ? WHERE id = ?`, p.Name, p.Number, p.ID)
}

// DeletePupil erases a pupil, with all that she played.
func (s *Store) DeletePupil(id int64) error {
	return s.scrub(s.exec(`DELETE FROM pupils WHERE id = ?`, id))
}
