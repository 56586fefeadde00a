package homeworks

import (
	"cmp"
	"fmt"
	"slices"

	"suavez/internal/class"
	"suavez/internal/homework"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/desk"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
)

func folderPath(id homework.ID) string { return "/licoes/" + string(id) }

type binderData struct {
	lessons.Form
	Covers []homework.Cover
}

// binderPage starts, with ?de=ID, from another homework's list and activity.
func (a area) binderPage(v *site.Visit) (err error) {
	data := binderData{Form: lessons.Form{Plan: lesson.Usual(), Outcome: site.NothingDone}}
	if from := v.R.FormValue("de"); from != "" {
		folder, err := a.binder.Folder(homework.ID(from))
		if err != nil {
			return err
		}
		if data.Plan = folder.Plan; len(folder.Plan.Words) > 0 {
			data.Text = lessons.ListText(v, folder.Plan.Words)
		}
	}
	if data.Covers, err = a.binder.Covers(); err != nil {
		return err
	}
	return v.Render(site.OK, "homework-binder", data)
}

func (a area) makeHomework(v *site.Visit) error {
	covers, err := a.binder.Covers()
	if err != nil {
		return err
	}
	form, plan, ready := lessons.ReadForm(v, a.lists, func() string { return v.Texts.T("homework.untitled", "n", len(covers)+1) })
	if ready {
		id, err := a.binder.Make(plan)
		if err == nil {
			return v.Redirect(folderPath(id))
		}
		form.Refuse(v, err)
	}
	return v.Render(form.Outcome.Status, "homework-binder", binderData{form, covers})
}

type folderData struct {
	Desk desk.Desk
	Path string
	class.Report
	Doubts []class.Doubt
}

func reportOf(folder *homework.Folder) class.Report {
	c, l, sheets := folder.AsClass()
	return class.Tabulate(l.Plan, c.Entries(l, sheets, class.Receipt))
}

func doubtsOf(folder *homework.Folder) []class.Doubt {
	c, l, sheets := folder.AsClass()
	return c.Doubts(l, sheets)
}

// Unruled counts the doubtful answers that wait for her.
func (d folderData) Unruled() int {
	return len(slices.DeleteFunc(slices.Clone(d.Doubts), func(doubt class.Doubt) bool { return doubt.Ruled }))
}

func (a area) folderPage(v *site.Visit) error {
	if err := desk.Receive(v); err != nil {
		return err
	}
	if v.R.PostFormValue("action") == "delete" {
		if err := a.binder.Delete(idOf(v)); err != nil {
			return err
		}
		return v.Redirect("/licoes")
	}
	others := map[homework.ID]string{}
	if v.R.PostForm().Has("chat") {
		covers, err := a.binder.Covers()
		if err != nil {
			return err
		}
		for _, cover := range covers {
			others[cover.ID] = cover.Plan.Title
		}
	}
	data := folderData{Path: folderPath(idOf(v))}
	err := a.binder.Change(idOf(v), func(folder *homework.Folder) (err error) {
		data.Desk, err = desk.Attend(v, homework.Tray{Homework: folder.Homework, Book: folder, Open: true, Others: others}, a.binder.Store)
		data.Report, data.Doubts = reportOf(folder), doubtsOf(folder)
		return err
	})
	if err != nil {
		return err
	}
	data.Desk.Address = cmp.Or(data.Desk.Address, a.address)
	return v.Render(data.Desk.Status(), "homework-folder", data)
}

func (a area) rulingsPage(v *site.Visit) error {
	folder, err := a.binder.Folder(idOf(v))
	if err != nil {
		return err
	}
	return lessons.ShowRulings(v, folderPath(folder.ID), class.Lesson{Plan: folder.Plan}, doubtsOf(&folder))
}

func (a area) rule(v *site.Visit) error {
	rulings := lessons.ReadRulings(v)
	err := a.binder.Change(idOf(v), func(folder *homework.Folder) error {
		for _, doubt := range doubtsOf(folder) {
			if right, ruled := rulings[doubt.Key]; ruled {
				folder.Rulings[doubt.Key] = right
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return v.Redirect(folderPath(idOf(v)))
}

type playsData struct {
	Path, Title string
	Size        int
	class.PupilLine
}

func (a area) playsPage(v *site.Visit) error {
	folder, err := a.binder.Folder(idOf(v))
	if err != nil {
		return err
	}
	report := reportOf(&folder)
	for _, line := range report.Pupils {
		if fmt.Sprint(line.ID) == v.R.PathValue("pupil") {
			return v.Render(site.OK, "homework-plays", playsData{folderPath(folder.ID), folder.Plan.Title, report.Size, line})
		}
	}
	return class.ErrNoPupil
}

func (a area) downloadReport(v *site.Visit) error {
	folder, err := a.binder.Folder(idOf(v))
	if err != nil {
		return err
	}
	return lessons.SendCSV(v, "licao-"+cmp.Or(words.Slug(folder.Plan.Title), string(folder.ID)), reportOf(&folder))
}
