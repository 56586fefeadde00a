package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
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

// CreateClass stores a class and its teachers, or fails with room.ErrCodeTaken.
func (s *Store) CreateClass(c class.Class) error {
	plan, _ := json.Marshal(c.Plan) // plain structs cannot fail
	return s.commit(func(b batch) error {
		err := b.change(room.ErrCodeTaken, `INSERT INTO classes (code, key, created, plan) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			c.Code, c.Key, c.Created.Unix(), string(plan))
		for _, device := range c.Teachers {
			if err == nil {
				err = b.exec(addTeacher, c.Code, device)
			}
		}
		return err
	})
}

// Class returns a class with its pupils in the order that they came, or fails with class.ErrNotFound.
// With class.ErrDamaged, it still has its teachers and pupils.
func (s *Store) Class(code string) (c class.Class, err error) {
	var damaged bool
	late := waiting[class.Pupil](&s.queue, "pupils/"+code)
	err = s.read(func(tx *sql.Tx) error {
		err := tx.QueryRow(`SELECT code, key, created, closed, plan FROM classes WHERE code = ?`, code).
			Scan(&c.Code, &c.Key, fromUnix{&c.Created}, &c.Closed, fromJSON{&c.Plan, &damaged})
		if err != nil {
			return missing(err, class.ErrNotFound)
		}
		if c.Teachers, err = collect(tx, column[string], `SELECT device FROM teachers WHERE class = ?`, code); err != nil {
			return err
		}
		c.Pupils, err = collect(tx,
			func(p *class.Pupil) []any {
				return []any{&p.ID, &p.Name, &p.Device, &p.Tag, &p.Room, fromJSON{&p.Order, &p.Damaged}}
			},
			`SELECT id, name, device, tag, room, draw FROM pupils WHERE class = ? ORDER BY id`, code)
		return err
	})
	for _, pupil := range late {
		if _, stored := c.PupilOn(pupil.Device); !stored {
			c.Pupils = append(c.Pupils, pupil)
		}
	}
	if err == nil && (damaged || len(c.Words) == 0) {
		err = class.ErrDamaged
	}
	return c, err
}

// Classes returns those that a device teaches, or all, the newest first. One whose plan cannot be
// read has no words, and its code for a title.
func (s *Store) Classes(device string, all bool) (found []class.Summary, err error) {
	query := `SELECT code, coalesce(iif(json_valid(plan), plan ->> 'title', NULL), code), created, closed,
		coalesce(iif(json_valid(plan), json_array_length(plan, '$.words'), NULL), 0),
		(SELECT count(*) FROM pupils WHERE class = code) FROM classes `
	var args []any
	if !all {
		query, args = query+`WHERE code IN (SELECT class FROM teachers WHERE device = ?) `, []any{device}
	}
	err = s.read(func(tx *sql.Tx) (err error) {
		found, err = collect(tx, func(c *class.Summary) []any {
			return []any{&c.Code, &c.Title, fromUnix{&c.Created}, &c.Closed, &c.Words, &c.Pupils}
		}, query+`ORDER BY created DESC, rowid DESC`, args...)
		return err
	})
	return found, err
}

// SetClassClosed stores whether a class keeps newcomers out.
func (s *Store) SetClassClosed(code string, closed bool) error {
	return s.exec(`UPDATE classes SET closed = ? WHERE code = ?`, closed, code)
}

// SetTeacher stores whether a device teaches a class.
func (s *Store) SetTeacher(code, device string, teaches bool) error {
	if teaches {
		return s.exec(addTeacher, code, device)
	}
	return s.exec(`DELETE FROM teachers WHERE class = ? AND device = ?`, code, device)
}

// DeleteClass erases a class, with its pupils and their rooms and journals.
func (s *Store) DeleteClass(code string) error {
	return s.scrub(s.exec(`DELETE FROM classes WHERE code = ?`, code))
}

// AddPupil adds a pupil, who has a negative id for as long as she waits to be stored.
func (s *Store) AddPupil(code string, pupil class.Pupil) error {
	if s.Full() {
		return room.ErrStoreFull
	}
	order, _ := json.Marshal(pupil.Order) // numbers cannot fail
	pupil.ID = -s.unstoredPupils.Add(1)
	_ = s.await(s.post(&write{
		key: "pupils/" + code, value: pupil, size: 10 * len(order),
		work: statement(`INSERT INTO pupils (class, device, name, tag, room, draw) VALUES (?, ?, ?, ?, ?, ?)`,
			code, pupil.Device, pupil.Name, pupil.Tag, pupil.Room, string(order)),
	}), room.Patience) // if it fails for good, the class is read without her
	return nil
}

// RenamePupil stores a pupil's new nickname.
func (s *Store) RenamePupil(tag, name string) error {
	return s.exec(`UPDATE pupils SET name = ? WHERE tag = ?`, name, tag)
}

// DeletePupil erases a pupil, with her room and journal.
func (s *Store) DeletePupil(tag string) error {
	return s.scrub(s.exec(`DELETE FROM pupils WHERE tag = ?`, tag))
}

// SaveAttempt adds how a pupil's word stands to her room's writes, unless it is over already or
// she is gone.
func (s *Store) SaveAttempt(run room.Run, a class.Attempt) {
	s.postFor(run.Room, &write{
		key: "attempts/" + run.Tag, value: a,
		work: statement(`INSERT INTO attempts SELECT id, ?, ?, ?, ?, ? FROM pupils WHERE tag = ?
			ON CONFLICT DO UPDATE SET ended = excluded.ended, found = excluded.found, errors = excluded.errors, wrong = excluded.wrong
			WHERE NOT ended`, a.Stage, a.Over, a.Found, a.Errors, a.Wrong, run.Tag),
	})
}

// Attempts returns a pupil's words so far, by stage.
func (s *Store) Attempts(tag string) (attempts []class.Attempt, err error) {
	late := waiting[class.Attempt](&s.queue, "attempts/"+tag)
	err = s.read(func(tx *sql.Tx) (err error) {
		attempts, err = collect(tx, func(a *class.Attempt) []any { return []any{&a.Stage, &a.Over, &a.Found, &a.Errors, &a.Wrong} },
			`SELECT stage, ended, found, errors, wrong FROM attempts WHERE pupil = (SELECT id FROM pupils WHERE tag = ?) ORDER BY stage`, tag)
		return err
	})
	for _, a := range late {
		at, found := slices.BinarySearchFunc(attempts, a.Stage, func(a class.Attempt, stage int) int { return a.Stage - stage })
		if !found {
			attempts = slices.Insert(attempts, at, a)
		} else if !attempts[at].Over {
			attempts[at] = a
		}
	}
	return attempts, err
}
