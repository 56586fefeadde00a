package class

import "suavez/internal/lesson"

// Score counts the first round's words, answers or numbers that are over, as a lesson's report does.
type Score struct{ Played, Found, Pending int }

// Percent returns the share that was found, rounded.
func (s Score) Percent() int { return Tally{Played: s.Played, Found: s.Found}.Percent() }

func (s *Score) add(other Score) {
	s.Played += other.Played
	s.Found += other.Found
	s.Pending += other.Pending
}

func scoreOf(marks []lesson.Mark) (s Score) {
	for _, m := range marks {
		if !m.Counts() {
			continue
		}
		if s.Played++; m.Found {
			s.Found++
		} else if m.Pending() {
			s.Pending++
		}
	}
	return s
}

// Cell is how one pupil did at one lesson.
type Cell struct {
	Score
	Source Source
	Done   bool
}

// LessonProgress is a lesson, and how the whole class did at it.
type LessonProgress struct {
	Lesson Lesson
	// Number is its place among the class's lessons, from 1.
	Number int
	Score
}

// PupilProgress is how a pupil did at all the lessons.
type PupilProgress struct {
	Pupil Pupil
	Score
	// Cells has one for each lesson, and Attended counts those in which she played.
	Cells    []Cell
	Attended int
}

// Progress is pupils by lessons.
type Progress struct {
	Score
	// Lessons are the oldest first, and Pupils in the roster's order.
	Lessons []LessonProgress
	Pupils  []PupilProgress
	Missed  []MissedWord
}

// ProgressOf adds up a gradebook of some pupils.
func ProgressOf(pupils []Pupil, book []LessonResults) Progress {
	p := Progress{Missed: missedWords(book)}
	for _, pupil := range pupils {
		p.Pupils = append(p.Pupils, PupilProgress{Pupil: pupil, Cells: make([]Cell, len(book))})
	}
	for column, results := range book {
		given := LessonProgress{Lesson: results.Lesson, Number: column + 1}
		for row, entry := range results.Entries {
			hers, score := &p.Pupils[row], scoreOf(entry.Marks)
			hers.Cells[column] = Cell{score, entry.Source, score.Played >= Size(results.Lesson.Plan)}
			hers.Attended += min(score.Played, 1)
			hers.add(score)
			given.add(score)
		}
		p.add(given.Score)
		p.Lessons = append(p.Lessons, given)
	}
	return p
}
