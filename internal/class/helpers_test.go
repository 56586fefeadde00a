package class_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/game/forca"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Each word's hint is its place, and two errors lose it.
var fruits = lesson.Plan{Title: "Frutas", MaxErrors: 2, Words: []lesson.Word{{Word: "caju", Hint: "0"}, {Word: "manga", Hint: "1"}, {Word: "pera", Hint: "2"}}}

// classroom is one class of Ana, Bia and Caio, on the real hub and store.
type classroom struct {
	*testing.T
	*class.School
	hub  *room.Hub
	code string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newClassroom(t *testing.T, plan lesson.Plan) *classroom {
	kept := must(store.InMemory())
	c := &classroom{T: t, School: &class.School{Store: kept, Seed: new(uint64(1))}}
	c.hub = room.NewHub(room.Config{Store: kept, Words: words.NewLibraries(kept), Courses: map[string]room.Course{class.Name: c.School}})
	t.Cleanup(func() {
		c.hub.Close()
		_ = kept.Close()
	})
	c.code = must(c.Create(room.Visitor{Device: "teacher"}, "5º A", plan, class.Listed{Name: "Ana"}, class.Listed{Name: "Bia"}, class.Listed{Name: "Caio"})).Code
	return c
}

func (c *classroom) class() class.Class { return must(c.Find(c.code)) }

func (c *classroom) lesson() class.Lesson { return must(c.CurrentLesson(c.class())) }

func (c *classroom) pupil(name string) class.Pupil {
	pupil, _ := c.class().PupilNamed(name)
	return pupil
}

func (c *classroom) report() class.Report { return must(c.Report(c.class(), c.lesson(), "")) }

func (c *classroom) turns(name string) []class.Turn {
	return c.pupil(name).Turns(c.lesson(), must(c.Sheets(c.class(), c.lesson())))
}

func (c *classroom) is(err, want error) {
	if c.Helper(); !errors.Is(err, want) {
		c.Errorf("got %v, want %v", err, want)
	}
}

func equal[T any](t testing.TB, got, want T) {
	if t.Helper(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

// shows compares the report with a line such as "Ana 1/2, Bia 0/0": found of played, for those who have begun.
func (c *classroom) shows(want string) {
	var lines []string
	for _, line := range c.report().Pupils {
		if line.Source != "" {
			lines = append(lines, fmt.Sprintf("%s %d/%d", line.Name, line.Found, line.Played))
		}
	}
	c.Helper()
	equal(c, strings.Join(lines, ", "), want)
}

func (c *classroom) enter(device string, names ...string) (class.Sitting, error) {
	return c.Enter(c.hub, c.code, device, class.Pick{Names: names, Sure: true}, "pt-BR")
}

// computer is a device with its room open.
type computer struct {
	class.Sitting
	seat   room.Seat
	match  *table.Update
	closed string
}

// sit seats pupils at a device or, with no name, opens the room of those who are there.
func (c *classroom) sit(device string, names ...string) *computer {
	pc := &computer{Sitting: must(c.enter(device, names...))}
	pc.seat = must(must(c.hub.Find(pc.Room)).Sit(room.Visitor{Device: device}))
	c.Cleanup(func() { pc.seat.Close() })
	return pc.do()
}

// do sends commands, and takes in all that the room has said.
func (pc *computer) do(commands ...room.Command) *computer {
	for _, command := range append(commands, room.Command{Type: room.Ping}) {
		pc.seat.Send(command)
	}
	for message := range pc.seat.Messages() {
		switch {
		case message.Type == room.Pong:
			return pc
		case message.Type == room.Closed:
			pc.closed = message.Refusal.Code
		case message.Match != nil:
			pc.match = message.Match
		}
	}
	return pc
}

func (pc *computer) start() *computer { return pc.do(room.Command{Type: room.Start}) }

func (pc *computer) view() forca.View { return pc.match.View.(forca.View) }

func (pc *computer) try(letter string) *computer {
	return pc.do(room.Moving(pc.match.Waits[0].Answer(forca.Letter, letter)))
}

func (pc *computer) find() *computer {
	word := fruits.Words[pc.start().view().Hint[0]-'0'].Word
	return pc.do(room.Moving(pc.match.Waits[0].Answer(forca.Word, word)))
}

func (pc *computer) miss() *computer { return pc.start().try("z").try("x") }
