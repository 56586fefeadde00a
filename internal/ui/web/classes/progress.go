package classes

import (
	"slices"
	"strconv"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
)

const (
	// lessonsAPage is how many columns fit across a laptop's screen, and across A4.
	lessonsAPage = 15
	// missedShown is how many missed words a page lists: about one lesson's worth.
	missedShown = 20
)

var errNoneTicked = game.Refuse("none_ticked")

// progressData is the Data of the class's progress.
type progressData struct {
	Class class.Class
	class.Progress
	// The grid has the lessons from From up to To. Older and Newer are the pages beside it, or 0.
	From, To, Older, Newer int
	// Latest is the id of the last lesson.
	Latest int64
	// Listed are the first of the Missed.
	Listed  []class.MissedWord
	Outcome site.Outcome
}

func listed(missed []class.MissedWord) []class.MissedWord {
	return missed[:min(len(missed), missedShown)]
}

func (a *Area) progress(c class.Class) (class.Progress, error) {
	book, err := a.school.Gradebook(c)
	return class.ProgressOf(c.Pupils, book), err
}

func (a *Area) progressPage(v *site.Visit, c class.Class) error {
	return a.showProgress(v, c, site.NothingDone)
}

// showProgress counts its pages from the latest lessons.
func (a *Area) showProgress(v *site.Visit, c class.Class, done site.Outcome) error {
	p, err := a.progress(c)
	if err != nil {
		return err
	}
	page, _ := strconv.Atoi(v.R.FormValue("pagina"))
	page = max(min(page, (len(p.Lessons)+lessonsAPage-1)/lessonsAPage), 1)
	data := progressData{Class: c, Progress: p, Listed: listed(p.Missed), Outcome: done}
	data.To, data.Newer = len(p.Lessons)-(page-1)*lessonsAPage, page-1
	if data.From = max(data.To-lessonsAPage, 0); data.From > 0 {
		data.Older = page + 1
	}
	if len(p.Lessons) > 0 {
		data.Latest = p.Lessons[len(p.Lessons)-1].Lesson.ID
	}
	return v.Render(done.Status, "class-progress", data)
}

// makeReview makes the current lesson of the words that are ticked, with the hints that they had.
func (a *Area) makeReview(v *site.Visit, c class.Class) error {
	given, err := a.school.Lessons(c)
	if err != nil {
		return err
	}
	form := v.R.PostForm()
	var batch words.Batch
	for _, word := range form["word"] {
		batch.Rows = append(batch.Rows, words.Row{Entry: words.Entry{Word: word, Hint: form.Get("hint-" + word)}})
	}
	plan := class.Review(v.Texts.T("progress.review.title"), lesson.ReadList(batch).Words, given)
	// A form that is sent twice makes one lesson.
	made := slices.ContainsFunc(given, func(l class.Lesson) bool {
		return l.ID == c.Current && l.Title == plan.Title && slices.Equal(l.Words, plan.Words) && l.ID > idOf(form.Get("after"))
	})
	if len(plan.Words) == 0 {
		return a.showProgress(v, c, v.OutcomeOf(errNoneTicked))
	} else if !made {
		if _, err := a.newLesson(v, c, plan, true); err != nil {
			return a.showProgress(v, c, v.OutcomeOf(err))
		}
	}
	return v.Redirect(teacherPath(c.Code))
}
