package classes

import (
	"slices"

	"suavez/internal/class"
)

// trendShown is how many of a pupil's lessons her chart has.
const trendShown = 15

// pupilProgress is what the template part "progress-pupil" shows.
type pupilProgress struct {
	Class class.Class
	class.PupilProgress
	// Listed are the first of the Missed.
	Missed, Listed []class.MissedWord
	// Trend has the latest lessons that she played, the oldest first, and History all since her first, the newest first.
	Trend, History []pupilLesson
}

type pupilLesson struct {
	Lesson class.Lesson
	Number int
	class.Cell
}

func pupilProgressOf(c class.Class, pupil class.Pupil, book []class.LessonResults) pupilProgress {
	p := class.ProgressOf([]class.Pupil{pupil}, book)
	hers := pupilProgress{Class: c, PupilProgress: p.Pupils[0], Missed: p.Missed, Listed: listed(p.Missed)}
	for at, cell := range hers.Cells {
		line := pupilLesson{p.Lessons[at].Lesson, p.Lessons[at].Number, cell}
		if cell.Played > 0 {
			hers.Trend = append(hers.Trend, line)
		}
		if cell.Source != "" || len(hers.History) > 0 {
			hers.History = append(hers.History, line)
		}
	}
	hers.Trend = hers.Trend[max(len(hers.Trend)-trendShown, 0):]
	slices.Reverse(hers.History)
	return hers
}
