package classes

import (
	"slices"
	"time"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// playsData is the Data of the teacher's page on one pupil at one lesson.
type playsData struct {
	Class  class.Class
	Lesson class.Lesson
	Path   string
	Pupil  class.Pupil
	Size   int
	// Lines has one for each source of her marks.
	Lines []class.PupilLine
	Turns []turn
	// Heirs are those to whom a turn can be given.
	Heirs   []class.Entry
	Outcome site.Outcome
}

type turn struct {
	class.Turn
	At     time.Time
	Played int
}

func (a *Area) playsPage(v *site.Visit, c class.Class, l class.Lesson) error {
	return a.showPlays(v, c, l, site.NothingDone)
}

func (a *Area) showPlays(v *site.Visit, c class.Class, l class.Lesson, done site.Outcome) error {
	pupil, err := pupilOf(v, c)
	if err != nil {
		return err
	}
	sheets, err := a.school.Sheets(c, l)
	if err != nil {
		return err
	}
	data := playsData{Class: c, Lesson: l, Path: lessonPath(c.Code, l.ID), Pupil: pupil, Size: class.Size(l.Plan), Outcome: done}
	for _, source := range class.Sources {
		if entry := c.Entries(l, sheets, source)[slices.Index(c.Pupils, pupil)]; entry.Source != "" {
			data.Lines = append(data.Lines, class.Line(l.Plan, entry))
		}
	}
	data.Heirs = slices.DeleteFunc(c.Entries(l, sheets, class.OwnPace), func(e class.Entry) bool {
		return e.ID == pupil.ID || class.Line(l.Plan, e).Played > 0
	})
	for _, t := range slices.Backward(pupil.Turns(l, sheets)) {
		line := class.Line(l.Plan, class.Entry{Marks: t.Marks})
		data.Turns = append(data.Turns, turn{t, time.UnixMilli(t.Picked), line.Played + line.Second.Played})
	}
	return v.Render(done.Status, "class-plays", data)
}

func (a *Area) changePlays(v *site.Visit, c class.Class, l class.Lesson) error {
	pupil, err := pupilOf(v, c)
	if err != nil {
		return err
	}
	switch v.R.FormValue("action") {
	case "undo":
		err = a.school.Undo(a.hub, c.Code, l.ID, pupil.ID, idOf(v.R.FormValue("turn")), idOf(v.R.FormValue("to")))
	case "clear":
		err = a.school.Clear(a.hub, c.Code, l.ID, pupil.ID, sourceOf(v))
	default:
		err = room.ErrBadCommand
	}
	if err != nil {
		return a.showPlays(v, c, l, v.OutcomeOf(err))
	}
	return v.Redirect(lessonPath(c.Code, l.ID))
}
