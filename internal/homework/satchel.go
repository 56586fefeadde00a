package homework

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

const (
	// Name is the course's name in a hub.
	Name = "homework"
	// MaxPupils is how many may do one homework on one device, or be in the app's report of one.
	MaxPupils = 60

	taskKey = "homework/task/"
	runKey  = "homework/run/"
)

// ErrCrowded refuses a pupil past MaxPupils.
var ErrCrowded = game.Refuse("homework_crowded")

// Satchel is the homework that a device has received, and implements room.Course. It is safe for
// concurrent use.
type Satchel struct {
	Store Store
	// Seed, if set, makes the first pupil of every homework play alike, and so on.
	Seed *uint64

	// mu makes a check and its change one step. It is taken before any room's lock.
	mu sync.Mutex
}

// Task is a homework on a pupil's device.
type Task struct {
	Homework
	Received time.Time `json:"received"`
	// Runs are those of the pupils who share the device, by name.
	Runs []Run `json:"-"`
}

// Run is one pupil's go at a homework.
type Run struct {
	Homework ID          `json:"homework"`
	Serial   int         `json:"serial"`
	Name     string      `json:"name"`
	Draw     lesson.Draw `json:"draw"`
	// Marks are those of the stages that are over. The one in play is in her room.
	Marks []lesson.Mark `json:"marks"`
}

func (r Run) tag() string { return fmt.Sprint(r.Homework, "/", r.Serial) }

// Receipt is for a run that is done.
func (r Run) Receipt() Receipt {
	return Receipt{Homework: r.Homework, Name: r.Name, Serial: r.Serial, Marks: r.Marks}
}

// Receive keeps the homework of a link. One that is here already stays as it is.
func (s *Satchel) Receive(link string) (ID, error) {
	h, err := Open(link)
	if err != nil {
		return "", err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, err = load[Task](s.Store, taskKey+string(h.ID)); !errors.Is(err, ErrNotFound) {
		return h.ID, err
	}
	if err = roomFor(s.Store, taskKey); err == nil {
		err = s.Store.SetPreference(taskKey+string(h.ID), encode(Task{Homework: h, Received: time.Now()}))
	}
	return h.ID, err
}

// Task fails with ErrNotFound.
func (s *Satchel) Task(id ID) (Task, error) {
	task, err := load[Task](s.Store, taskKey+string(id))
	if err == nil {
		task.Runs, err = s.runs(id)
	}
	return task, err
}

func (s *Satchel) runs(id ID) ([]Run, error) {
	runs, err := loadAll[Run](s.Store, runKey+string(id)+"/")
	slices.SortFunc(runs, func(a, b Run) int { return byName(a.Name, b.Name) })
	return runs, err
}

// Tasks returns all, the latest first.
func (s *Satchel) Tasks() ([]Task, error) {
	tasks, err := loadAll[Task](s.Store, taskKey)
	for at := 0; at < len(tasks) && err == nil; at++ {
		tasks[at].Runs, err = s.runs(tasks[at].ID)
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return b.Received.Compare(a.Received) })
	return tasks, err
}

// Begin returns the run of whoever has a name, and makes it if she has none: a name has one go.
func (s *Satchel) Begin(id ID, typed string) (Run, error) {
	name, err := CleanName(typed)
	if err != nil {
		return Run{}, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	task, err := s.Task(id)
	if err != nil {
		return Run{}, err
	}
	if at := slices.IndexFunc(task.Runs, func(r Run) bool { return words.Fold(r.Name) == words.Fold(name) }); at >= 0 {
		return task.Runs[at], nil
	}
	if len(task.Runs) >= MaxPupils {
		return Run{}, ErrCrowded.With(MaxPupils)
	}
	seed := rand.Uint64()
	if s.Seed != nil {
		seed = *s.Seed
	}
	run := Run{Homework: id, Serial: rand.IntN(Serials), Name: name, Draw: task.Plan.Draw(seed, uint64(len(task.Runs)))}
	for slices.ContainsFunc(task.Runs, func(r Run) bool { return r.Serial == run.Serial }) {
		run.Serial = rand.IntN(Serials)
	}
	return run, s.Store.SetPreference(runKey+run.tag(), encode(run))
}

// Enter returns the code of a run's room, which is then ready.
func (s *Satchel) Enter(hub *room.Hub, run Run, visitor room.Visitor, lang string) (string, error) {
	_, err := hub.Enrol(Name, run.tag(), visitor, lang)
	return room.RunCode(Name, run.tag()), err
}

// Forget erases a homework, with the names and marks of all who did it here.
func (s *Satchel) Forget(hub *room.Hub, id ID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	runs, err := s.runs(id)
	if err != nil {
		return err
	}
	for _, run := range runs {
		hub.Expel(Name, run.tag(), ErrNotFound)
		if err := s.Store.DeleteRoom(room.RunCode(Name, run.tag())); err != nil {
			return err
		}
		if err := s.Store.SetPreference(runKey+run.tag(), nil); err != nil {
			return err
		}
	}
	return s.Store.SetPreference(taskKey+string(id), nil)
}

func (s *Satchel) playing(at room.Run) (lesson.Plan, Run, error) {
	run, err := load[Run](s.Store, runKey+at.Tag)
	if err != nil {
		return lesson.Plan{}, run, err
	}
	task, err := load[Task](s.Store, taskKey+string(run.Homework))
	return task.Plan, run, err
}

// Next implements room.Course.
func (s *Satchel) Next(at room.Run) (room.Stage, error) {
	plan, run, err := s.playing(at)
	if err != nil {
		return room.Stage{}, err
	}
	return plan.Next(run.Draw, run.Marks)
}

// Record implements room.Course.
func (s *Satchel) Record(at room.Run, stage int, update table.Update) error {
	if update.Result == nil {
		return nil
	}
	plan, run, err := s.playing(at)
	if err == nil && !slices.ContainsFunc(run.Marks, func(m lesson.Mark) bool { return m.Stage == stage }) {
		run.Marks = append(run.Marks, plan.Marks(run.Draw, stage, update)...)
		s.Store.PostPreference(at.Room, runKey+at.Tag, encode(run))
	}
	return err
}
