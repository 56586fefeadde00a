package classes

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/moby/locker"

	"suavez/internal/class"
	"suavez/internal/homework"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/desk"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// Homework is what a server needs to hand lessons out as homework.
type Homework struct {
	Preferences desk.Preferences
	// OneFile has the places on this computer where suavez.html may be, the likeliest first.
	OneFile []string
}

type homeworkPages struct {
	*Area
	Homework
	// trays has a lock for each class, so that a chat that is sent twice at once is read twice in turn.
	trays locker.Locker
}

// MountHomework adds the pages that turn a lesson into homework.
func (a *Area) MountHomework(s *site.Site, config Homework) {
	h := &homeworkPages{Area: a, Homework: config}
	s.Add(site.Routes{
		"GET /turmas/{code}/aulas/{lesson}/casa":  a.inLesson(h.page),
		"POST /turmas/{code}/aulas/{lesson}/casa": a.inLesson(h.page),
		"GET /turmas/{code}/suavez.html":          a.teaching(h.sendOneFile),
	})
}

// homeworkOf needs nothing stored. The time tells apart two lessons that a restored backup gave one id.
func homeworkOf(c class.Class, l class.Lesson) homework.Homework {
	return homework.Homework{ID: homework.IDOf(fmt.Sprint(c.Key, "/", l.ID, "/", l.Created.Unix())), Plan: l.Plan}
}

type homeworkData struct {
	desk.Desk
	Class class.Class
	// Report is the path of the lesson's.
	Report string
}

func (h *homeworkPages) page(v *site.Visit, c class.Class, l class.Lesson) error {
	if err := desk.Receive(v); err != nil {
		return err
	}
	data, err := h.attend(v, c, l)
	if err != nil {
		return err
	}
	if _, err := h.findOneFile(); err == nil {
		data.OneFile = teacherPath(c.Code) + "/suavez.html"
	}
	return v.Render(data.Status(), "class-homework", homeworkData{data, c, lessonPath(c.Code, l.ID)})
}

func (h *homeworkPages) attend(v *site.Visit, c class.Class, l class.Lesson) (desk.Desk, error) {
	h.trays.Lock(c.Code)
	defer func() { _ = h.trays.Unlock(c.Code) }() // it fails only if it is not locked
	lessons, err := h.school.Lessons(c)
	if err != nil {
		return desk.Desk{}, err
	}
	tray := homework.Tray{Homework: homeworkOf(c, l), Book: lessonBook{h.Area, c.Code, l}, Others: map[homework.ID]string{}}
	for _, other := range lessons {
		tray.Others[homeworkOf(c, other).ID] = other.Title
	}
	return desk.Attend(v, tray, h.Preferences)
}

func (h *homeworkPages) findOneFile() (string, error) {
	for _, path := range h.OneFile {
		if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
			return path, err
		}
	}
	return "", wire.ErrNoPage
}

// sendOneFile gives the file as it is. The page puts the homework in, as it does with one from her own disk.
func (h *homeworkPages) sendOneFile(v *site.Visit, _ class.Class) error {
	path, err := h.findOneFile()
	if err == nil {
		err = v.AwaitFileTurn()
	}
	if err != nil {
		return err
	}
	file, err := os.ReadFile(path)
	if err == nil {
		v.Download("suavez.html", file)
	}
	return err
}

// lessonBook implements homework.Book.
type lessonBook struct {
	*Area
	code   string
	lesson class.Lesson
}

func (b lessonBook) Pupils() ([]homework.Pupil, error) {
	c, err := b.school.Find(b.code)
	if err != nil {
		return nil, err
	}
	sheets, err := b.school.Sheets(c, b.lesson)
	return homework.PupilsOf(c, b.lesson, sheets), err
}

func (b lessonBook) Add(name string) (int64, error) {
	added, _, err := b.school.AddPupils(b.code, class.Listed{Name: name})
	if err != nil {
		return 0, err
	} else if len(added) == 0 {
		return 0, class.ErrNicknameTaken.With(name)
	}
	return added[0].ID, nil
}

func (b lessonBook) Record(pupil int64, key string, marks []lesson.Mark) error {
	if len(marks) == 0 {
		return b.school.Clear(b.hub, b.code, b.lesson.ID, pupil, class.Receipt)
	}
	result := class.Result{Source: class.Receipt, Key: key, Replace: true, Marks: map[int64][]lesson.Mark{pupil: marks}}
	return b.school.RecordResult(b.code, b.lesson.ID, result)
}
