package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

// classroom is one class of three words, each lost at the first error.
type classroom struct {
	*testing.T
	*class.School
	store *Store
	hub   *room.Hub
	code  string
}

func newClassroom(t *testing.T) *classroom {
	c := &classroom{T: t, store: openAt(t, t.TempDir())}
	c.School = &class.School{Store: c.store}
	c.openHub()
	made, err := c.Create(room.Visitor{Device: "teacher"}, "", threeWords)
	check(t, err)
	c.code = made.Code
	return c
}

var threeWords = lesson.Plan{Title: "5A", MaxErrors: 1, Words: []lesson.Word{{Word: "jabuticaba"}, {Word: "pitanga"}, {Word: "graviola"}}}

func (c *classroom) openHub() {
	c.hub = room.NewHub(room.Config{Store: c.store, Words: words.NewLibraries(c.store), Courses: map[string]room.Course{class.Name: c.School}})
	c.Cleanup(c.hub.Close)
}

// lose has a pupil, whose device is her name, lose her next words.
func (c *classroom) lose(name string, count int) class.Pupil {
	sitting, err := c.Enter(c.hub, c.code, name, class.Pick{Names: []string{name}}, "pt-BR")
	check(c, err)
	found, err := c.hub.Find(sitting.Room)
	check(c, err)
	seat, err := found.Sit(room.Visitor{Device: name})
	check(c, err)
	defer seat.Close()
	settle := func(command room.Command) (match *table.Update) {
		seat.Send(command)
		seat.Send(room.Command{Type: room.Ping})
		for message := <-seat.Messages(); message.Type != room.Pong; message = <-seat.Messages() {
			if message.Match != nil {
				match = message.Match
			}
		}
		return match
	}
	for range count {
		wait := settle(room.Command{Type: room.Start}).Waits[0]
		settle(room.Moving(wait.Answer(forca.Letter, "z")))
	}
	return sitting.Pupils[0]
}

func (c *classroom) report() class.Report {
	kept, err := c.Find(c.code)
	check(c, err)
	current, err := c.CurrentLesson(kept)
	check(c, err)
	report, err := c.Report(kept, current, "")
	check(c, err)
	return report
}

func (c *classroom) expectRows(want string) {
	c.Helper()
	var got []int
	for _, name := range []string{"pupils", "stages", "rooms", "matches"} {
		got = append(got, count(c, c.store, `SELECT count(*) FROM `+name))
	}
	if fmt.Sprint(got) != want {
		c.Errorf("pupils, stages, rooms and matches: got %v, want %s", got, want)
	}
}

func TestAClassOutlivesItsRoomsAndJournals(t *testing.T) {
	c := newClassroom(t)
	c.lose("Ana", 2)
	c.hub.Close()
	check(t, c.store.expire(time.Now().Add(2*journalLife)))
	c.expectRows("[1 2 0 0]")

	c.openHub()
	c.lose("Ana", 1)
	report := c.report()
	for _, word := range report.Words {
		if word.Played != 1 || word.Errors != 1 || report.Done != 1 {
			t.Errorf("she should have played each word once: %+v", report)
		}
	}
}

func TestRemovingAPupilAndDeletingAClassLeaveNothingInTheFile(t *testing.T) {
	c := newClassroom(t)
	c.lose("Anastácia", 3)
	c.hub.Close() // so that her room is stored, and not in memory
	c.openHub()
	bia := c.lose("Bernardete", 2)
	c.lose("Caetano", 1)
	c.expectRows("[3 6 3 3]")
	check(t, c.Remove(c.hub, c.code, bia.ID))
	c.expectRows("[2 4 2 2]")
	c.hub.Close() // the store must manage even if no room can be loaded
	check(t, c.Delete(c.hub, c.code))
	c.expectRows("[0 0 0 0]")
	c.expectGone("Anastácia", "Bernardete", "Caetano", "pitanga")
}

func (c *classroom) expectGone(traces ...string) {
	files, _ := filepath.Glob(c.store.path() + "*")
	for _, file := range files {
		data, err := os.ReadFile(file)
		check(c, err)
		for _, trace := range traces {
			if bytes.Contains(data, []byte(trace)) {
				c.Errorf("%s still holds %s", filepath.Base(file), trace)
			}
		}
	}
}

func TestDeletingALessonOrAPupilOfManyLessonsLeavesOnlyTheOthers(t *testing.T) {
	c := newClassroom(t)
	c.lose("Ana", 1)
	bia := c.lose("Bia", 2)
	added, err := c.AddLesson(c.code, lesson.Plan{Title: "Peixes", MaxErrors: 1, Words: []lesson.Word{{Word: "pirarucu"}}}, true)
	check(t, err)
	c.lose("Ana", 1)
	c.lose("Bia", 1)
	c.expectRows("[2 5 4 2]") // a word that is over is put away when its pupil moves on
	check(t, c.Remove(c.hub, c.code, bia.ID))
	c.expectRows("[1 2 2 1]")
	check(t, c.DeleteLesson(c.hub, c.code, added.ID))
	c.expectRows("[1 1 1 0]")
	c.expectGone("pirarucu", "Peixes")
}

func TestACrowdJoiningAtOnceFillsExactlyTheClass(t *testing.T) {
	c := newClassroom(t)
	var joining sync.WaitGroup
	for n := range class.MaxPupils + 10 {
		joining.Go(func() {
			if _, err := c.Enter(c.hub, c.code, fmt.Sprint(n), class.Pick{Names: []string{fmt.Sprint("P", n)}}, "pt-BR"); err != nil && !errors.Is(err, class.ErrFull) {
				t.Error(err)
			}
		})
	}
	joining.Wait()
	c.expectRows("[60 0 60 0]")
}

func TestClassesOfADeviceAndDevicesOfAClassAreBounded(t *testing.T) {
	c := newClassroom(t)
	for n := 1; n <= class.MaxTeachers; n++ {
		if err := c.SetTeacher(c.code, fmt.Sprint(n), true); errors.Is(err, class.ErrTooManyTeachers) != (n == class.MaxTeachers) {
			t.Errorf("device %d: %v", n+1, err)
		}
	}
	for n := 1; n <= class.MaxClasses; n++ {
		if _, err := c.Create(room.Visitor{Device: "teacher"}, "", threeWords); errors.Is(err, class.ErrTooManyClasses) != (n == class.MaxClasses) {
			t.Errorf("class %d: %v", n+1, err)
		}
	}
}

func TestAPupilWhoseOrderCannotBeReadSpoilsOnlyHerOwnLine(t *testing.T) {
	c := newClassroom(t)
	c.lose("Ana", 1)
	c.lose("Bia", 1)
	execute(t, c.store, `UPDATE sheets SET draw = '[1,' WHERE pupil = (SELECT id FROM pupils WHERE name = 'Ana')`)
	c.lose("Bia", 2)
	report := c.report()
	if ana, bia := report.Pupils[0], report.Pupils[1]; ana.Played != 1 || ana.Errors != 1 || !bia.Done {
		t.Errorf("got %+v", report.Pupils)
	}
}

func TestDamageInAReleasedClassStopsNoUpgradeAndSpoilsOnlyItsOwnRow(t *testing.T) {
	dir := released(t)
	check(t, using(filepath.Join(dir, databaseName), readWrite, func(db *sql.DB) error {
		_, err := db.Exec(`UPDATE classes SET plan = '{"ti' || char(0) WHERE NOT closed; UPDATE pupils SET draw = '[1,' WHERE name = 'Ivo'`)
		return err
	}))
	school := &class.School{Store: openAt(t, dir)}
	all, err := school.Taught(room.AtTerminal)
	check(t, err)
	if len(all) != 2 || all[1].Title != all[1].Code || all[1].Pupils != 1 {
		t.Fatalf("got %+v", all)
	}
	c := &classroom{T: t, School: school, code: all[0].Code}
	if pupils := c.report().Pupils; !pupils[0].Done || pupils[0].Plays[0].Word == "?" || pupils[1].Plays[0] != (class.Play{Word: "?", Errors: 1, Wrong: "Z"}) {
		t.Errorf("got %+v", pupils)
	}
}
