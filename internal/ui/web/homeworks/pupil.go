package homeworks

import (
	"cmp"
	"fmt"
	"slices"

	"suavez/internal/homework"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/site"
)

type tasksData struct {
	Tasks   []homework.Task
	Outcome site.Outcome
}

// tasksPage opens a link that was followed or pasted, or else lists what this device has.
func (a area) tasksPage(v *site.Visit) (err error) {
	data := tasksData{Outcome: site.NothingDone}
	if pasted := v.R.PostFormValue("link"); pasted != "" || v.R.URL.Query().Has("d") {
		id, err := a.satchel.Receive(cmp.Or(pasted, v.R.URL.RequestURI()))
		if err == nil {
			return v.Redirect("/licao/" + string(id))
		}
		data.Outcome = v.OutcomeOf(err)
	}
	if data.Tasks, err = a.satchel.Tasks(); err != nil {
		return err
	}
	return v.Render(data.Outcome.Status, "homework-tasks", data)
}

type taskData struct {
	homework.Task
	Typed   string
	Outcome site.Outcome
}

// taskPage asks who is playing, every time, since a phone may serve a whole family.
func (a area) taskPage(v *site.Visit) error {
	task, err := a.satchel.Task(idOf(v))
	if err != nil {
		return err
	}
	data := taskData{task, v.R.PostFormValue("name"), site.NothingDone}
	switch v.R.PostFormValue("action") {
	case "begin":
		run, err := a.satchel.Begin(task.ID, data.Typed)
		if err == nil {
			return v.Redirect(fmt.Sprint("/licao/", task.ID, "/", run.Serial))
		}
		data.Outcome = v.OutcomeOf(err)
	case "forget":
		if err := a.satchel.Forget(a.hub, task.ID); err != nil {
			return err
		}
		return v.Redirect("/licao")
	}
	return v.Render(data.Outcome.Status, "homework-task", data)
}

// runData has no word that she has yet to play.
type runData struct {
	ID         homework.ID
	Title, Who string
	// Room and Look are set while she plays, and Recap and Code once she is done.
	Room  string
	Look  lesson.Look
	Recap lesson.Recap
	Code  string
}

func (a area) runPage(v *site.Visit) error {
	task, err := a.satchel.Task(idOf(v))
	if err != nil {
		return err
	}
	at := slices.IndexFunc(task.Runs, func(r homework.Run) bool { return fmt.Sprint(r.Serial) == v.R.PathValue("serial") })
	if at < 0 {
		return v.Redirect("/licao/" + string(task.ID))
	}
	run := task.Runs[at]
	data := runData{ID: task.ID, Title: task.Plan.Title, Who: run.Name, Look: task.Plan.Look()}
	if task.Plan.Done(run.Marks) {
		data.Recap, data.Code = task.Plan.Recap(run.Marks), run.Receipt().Code()
		return v.Render(site.OK, "homework-receipt", data)
	}
	v.RememberDevice()
	if data.Room, err = a.satchel.Enter(a.hub, run, v.Visitor, string(v.Texts.Lang)); err != nil {
		return err
	}
	return v.Render(site.OK, "homework-play", data)
}
