package store

import (
	"database/sql"
	"slices"

	"suavez/internal/class"
	"suavez/internal/room"
)

// changesOf and stagesOf are the keys of a class's waiting writes.
func changesOf(code string) string { return "changes/" + code }
func stagesOf(code string) string  { return "stages/" + code }

const (
	// putSheet passes over a pupil or a lesson that has just been deleted.
	putSheet = `INSERT INTO sheets (lesson, pupil, tag, source, key, room, draw, partner, picked)
		SELECT lessons.id, pupils.id, ?, ?, ?, ?, ?, ?, ? FROM lessons, pupils WHERE lessons.id = ? AND pupils.id = ?
		ON CONFLICT (tag) DO UPDATE SET partner = excluded.partner, picked = excluded.picked`
	putStage = `INSERT INTO stages SELECT id, ?, ?, ?, ? FROM sheets WHERE tag = ?
		ON CONFLICT DO UPDATE SET picked = excluded.picked, ended = excluded.ended, marks = excluded.marks WHERE NOT ended`
)

// statements is work that is made ready before the write lock is taken.
type statements []func(batch) error

func (all *statements) add(query string, args ...any) { *all = append(*all, statement(query, args...)) }

func (all *statements) addStage(tag string, s class.Stage) {
	all.add(putStage, s.Number, s.Picked, s.Over, toJSON(s.Marks), tag)
}

func (all statements) run(b batch) error {
	for _, one := range all {
		if err := one(b); err != nil {
			return err
		}
	}
	return nil
}

func changing(code string, change class.Change) func(batch) error {
	var work statements
	for _, p := range change.Join {
		work.add(`INSERT INTO pupils (id, class, name, number) VALUES (?, ?, ?, ?)`, p.ID, code, p.Name, p.Number)
	}
	for pupil, seat := range change.Seats {
		work.add(`UPDATE pupils SET device = ?, lesson = ? WHERE id = ?`, seat.Device, seat.Lesson, pupil)
	}
	for _, tag := range change.Erase {
		work.add(`DELETE FROM sheets WHERE tag = ?`, tag)
	}
	for _, s := range change.Put {
		work.add(putSheet, s.Tag, s.Source, s.Key, s.Room, toJSON(s.Draw), s.Partner, s.Picked, s.Lesson, s.Pupil)
		for _, stage := range s.Stages {
			work.addStage(s.Tag, stage)
		}
	}
	return work.run
}

// markSize is about what a mark takes while it waits, as a value and as JSON.
const markSize = 256

// Commit stores a teacher's change, or refuses it.
func (s *Store) Commit(code string, change class.Change) error {
	err := s.commit(changing(code, change))
	if len(change.Erase) > 0 {
		return s.scrub(err)
	}
	return err
}

// Post stores a pupil's change, which is read back for as long as it waits.
func (s *Store) Post(code string, change class.Change) (await func(), err error) {
	if s.Full() {
		return nil, room.ErrStoreFull
	}
	w := &write{key: changesOf(code), value: change, work: changing(code, change)}
	for _, sheet := range change.Put {
		w.size += 16*len(sheet.Draw.Order) + markSize*len(sheet.Marks())
	}
	s.post(w)
	return func() { _ = s.await(w, room.Patience) }, nil // if it fails for good, the class is read without it
}

// played is a stage that waits to be written on some sheets.
type played struct {
	stage class.Stage
	tags  []string
}

// SaveStage adds how a stage stands to a room's writes, unless it is over already or the sheet is gone.
func (s *Store) SaveStage(code string, in room.Run, stage class.Stage, tags ...string) {
	var work statements
	for _, tag := range tags {
		if tag != "" {
			work.addStage(tag, stage)
		}
	}
	s.postFor(in.Room, &write{key: stagesOf(code), value: played{stage, tags}, size: markSize * len(stage.Marks), work: work.run})
}

// Sheets returns some of a class's, oldest first. A draw that cannot be read fits no plan, and a
// stage that cannot be read has no marks.
func (s *Store) Sheets(code string, which class.Which) (sheets []class.Sheet, err error) {
	var stages []played
	if !which.Bare {
		stages = waiting[played](&s.queue, stagesOf(code))
	}
	changes := waiting[class.Change](&s.queue, changesOf(code))
	if err = s.read(func(tx *sql.Tx) (err error) {
		sheets, err = readSheets(tx, code, which)
		return err
	}); err != nil {
		return nil, err
	}
	for _, change := range changes {
		sheets = change.OnSheets(sheets)
	}
	sheets = slices.DeleteFunc(sheets, func(sheet class.Sheet) bool { return !which.Has(sheet) })
	places := placesOf(sheets)
	for _, late := range stages {
		for _, tag := range late.tags {
			if at, ok := places[tag]; ok {
				sheets[at].Write(late.stage)
			}
		}
	}
	return sheets, nil
}

func placesOf(sheets []class.Sheet) map[string]int {
	places := make(map[string]int, len(sheets))
	for at, sheet := range sheets {
		places[sheet.Tag] = at
	}
	return places
}

func readSheets(tx *sql.Tx, code string, which class.Which) ([]class.Sheet, error) {
	where, args := `lesson IN (SELECT id FROM lessons WHERE class = ?)`, []any{code}
	switch {
	case which.Tag != "":
		where, args = `tag = ?`, []any{which.Tag}
	case which.Lesson != 0:
		where, args = `lesson = (SELECT id FROM lessons WHERE class = ? AND id = ?)`, []any{code, which.Lesson}
	}
	if which.Pupil != 0 {
		where, args = where+` AND pupil = ?`, append(args, which.Pupil)
	}
	sheets, err := collect(tx, func(s *class.Sheet) []any {
		return []any{&s.Tag, &s.Lesson, &s.Pupil, &s.Source, &s.Key, &s.Room, fromJSON{&s.Draw, new(bool)}, &s.Partner, &s.Picked}
	}, `SELECT tag, lesson, pupil, source, key, room, draw, partner, picked FROM sheets WHERE `+where+` ORDER BY id`, args...)
	if err != nil || which.Bare {
		return sheets, err
	}
	rows, err := tx.Query(`SELECT tag, number, stages.picked, ended, marks FROM sheets CROSS JOIN stages ON sheet = id WHERE `+where, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for places := placesOf(sheets); rows.Next(); {
		var tag string
		var stage class.Stage
		if err := rows.Scan(&tag, &stage.Number, &stage.Picked, &stage.Over, fromJSON{&stage.Marks, new(bool)}); err != nil {
			return nil, err
		}
		sheets[places[tag]].Write(stage)
	}
	return sheets, rows.Err()
}
