package class

import (
	"slices"

	"suavez/internal/lesson"
)

// Entry is what one pupil has at one lesson, with the teacher's rulings.
type Entry struct {
	ID     int64
	Name   string
	Number int
	// Source is empty if she has not begun.
	Source Source
	Marks  []lesson.Mark
	// Seated is set while she is at a device for this lesson, and With names her partner there.
	Seated bool
	With   string
}

// Playing reports whether she is in the middle of a stage.
func (e Entry) Playing() bool {
	return slices.ContainsFunc(e.Marks, func(m lesson.Mark) bool { return !m.Over })
}

// Done reports whether she has played all of a plan.
func (e Entry) Done(plan lesson.Plan) bool {
	if e.Source == WholeClass { // its stages are a room's, and it has no second round
		return counted(e.Marks) >= Size(plan)
	}
	return plan.Done(e.Marks)
}

func counted(marks []lesson.Mark) (count int) {
	for _, m := range marks {
		if m.Counts() {
			count++
		}
	}
	return count
}

// Size returns how many marks count in a whole run of a plan.
func Size(plan lesson.Plan) int {
	switch {
	case plan.NeedsList():
		return len(plan.Words)
	case plan.High > 0:
		return plan.Stages()
	}
	return plan.Stages() * len(plan.Headings())
}

// LessonResults is a lesson, with an entry for every pupil, in the roster's order.
type LessonResults struct {
	Lesson  Lesson
	Entries []Entry
}

// Sheets returns all of a lesson's as they were recorded, without the teacher's rulings.
func (s *School) Sheets(c Class, l Lesson) ([]Sheet, error) {
	return s.Store.Sheets(c.Code, Which{Lesson: l.ID})
}

// Gradebook returns every lesson that can be read, oldest first.
func (s *School) Gradebook(c Class) ([]LessonResults, error) { return s.gradebook(c, Which{}) }

// PupilsGradebook is Gradebook with one pupil's entries alone.
func (s *School) PupilsGradebook(c Class, pupil Pupil) ([]LessonResults, error) {
	c.Pupils = []Pupil{pupil}
	return s.gradebook(c, Which{Pupil: pupil.ID})
}

func (s *School) gradebook(c Class, which Which) ([]LessonResults, error) {
	lessons, err := s.Lessons(c)
	if err != nil {
		return nil, err
	}
	sheets, err := s.Store.Sheets(c.Code, which)
	byLesson := map[int64][]Sheet{}
	for _, sheet := range sheets {
		byLesson[sheet.Lesson] = append(byLesson[sheet.Lesson], sheet)
	}
	var book []LessonResults
	for _, l := range lessons {
		if !l.Damaged {
			book = append(book, LessonResults{l, c.Entries(l, byLesson[l.ID], "")})
		}
	}
	return book, err
}

// Entries returns one for each pupil, from a lesson's sheets of one source. With no source, each
// pupil has what says most about her: the fuller of her own run and her receipt, or else what she
// earned with the whole class.
func (c Class) Entries(l Lesson, sheets []Sheet, only Source) []Entry {
	type origin struct {
		pupil  int64
		source Source
	}
	marks := map[origin][]lesson.Mark{}
	for _, sheet := range sheets {
		from := origin{sheet.Pupil, sheet.Source}
		marks[from] = append(marks[from], sheet.Marks()...)
	}
	entries := make([]Entry, len(c.Pupils))
	for at, pupil := range c.Pupils {
		e := Entry{ID: pupil.ID, Name: pupil.Name, Number: pupil.Number, Seated: pupil.Device != "" && pupil.Lesson == l.ID}
		for _, source := range Sources {
			found, has := marks[origin{pupil.ID, source}]
			switch best := counted(e.Marks); {
			case !has || only != "" && source != only:
			case e.Source == "" || counted(found) > best && (source != WholeClass || best == 0):
				e.Source, e.Marks = source, l.Rulings.apply(found)
			}
		}
		if e.Seated {
			mate, _ := first(c.Pupils, func(p Pupil) bool { return p.Seat == pupil.Seat && p.ID != pupil.ID })
			e.With = mate.Name
		}
		entries[at] = e
	}
	return entries
}
