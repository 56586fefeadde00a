package classes

import (
	"errors"
	"maps"
	"net/http"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
)

func stagePath(code string) string { return teacherPath(code) + "/juntos" }

// gather opens a lesson to the whole class or, given a "jogo", its list in that game.
func (a *Area) gather(v *site.Visit, c class.Class, l class.Lesson) (err error) {
	if game := v.R.FormValue("jogo"); game != "" {
		if l, err = a.school.InGame(c, l, game); err != nil {
			return a.showStage(v, c, v.OutcomeOf(err))
		}
	}
	v.RememberDevice()
	if _, err := a.school.Gather(a.hub, c.Code, l.ID, v.R.FormValue("com") == "aparelhos", v.Device, string(v.Texts.Lang)); err != nil {
		return err
	}
	return v.Redirect(stagePath(c.Code))
}

// adjourn closes the room, and shows what came of it.
func (a *Area) adjourn(v *site.Visit, c class.Class) error {
	if err := a.school.Adjourn(a.hub, c.Code); err != nil {
		return err
	}
	return v.Redirect(afterStage(c))
}

func afterStage(c class.Class) string {
	if c.Gathering.Room == "" {
		return teacherPath(c.Code)
	}
	return lessonPath(c.Code, c.Gathering.Lesson)
}

// stageData is the Data of the teacher's screen, which the class watches.
type stageData struct {
	rooms.Page
	Invite  invite
	Lesson  class.Lesson
	Path    string
	Outcome site.Outcome
}

func (a *Area) stagePage(v *site.Visit, c class.Class) error {
	return a.showStage(v, c, site.NothingDone)
}

func (a *Area) showStage(v *site.Visit, c class.Class, done site.Outcome) error {
	if !c.Gathering.On() {
		return v.Redirect(afterStage(c))
	}
	l, err := a.school.Lesson(c, c.Gathering.Lesson)
	if err != nil {
		return err
	}
	v.RememberDevice()
	r, err := a.school.Rejoin(a.hub, c.Code, v.Device, string(v.Texts.Lang))
	if err != nil {
		return err
	}
	return v.Render(done.Status, "class-stage", stageData{roomPage(v, r), inviteTo(v, c), l, lessonPath(c.Code, l.ID), done})
}

func roomPage(v *site.Visit, r *room.Room) rooms.Page {
	page := rooms.Describe(v, r)
	page.Texts = maps.Clone(page.Texts)
	maps.Copy(page.Texts, v.Texts.Areas("together"))
	return page
}

// deskData is the Data of a pupil's page in the class's room.
type deskData struct {
	rooms.Page
	Seat  sittingData
	Class string
}

// door is a pupil's page while the class is gathered: the room, or else the names. With ?mais it is
// always the names. It reports false if the room is gone, and the class is at its own pace again.
func (a *Area) door(v *site.Visit, c class.Class) (handled bool, err error) {
	r, err := a.hub.Find(c.Gathering.Room)
	if errors.Is(err, room.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return true, err
	}
	here, _ := r.Whereabouts(v.Device)
	adding, seated := v.R.URL.Query().Has("mais") || v.R.FormValue("dupla") != "", c.PupilsOn(v.Device)
	if len(here) == 0 && !adding && len(seated) > 0 && seated[0].Lesson == c.Current {
		// If she is playing at another device, the names are offered.
		if adding = a.school.WalkIn(a.hub, c.Code, v.Device, class.Pick{}) != nil; !adding {
			here, _ = r.Whereabouts(v.Device)
		}
	}
	if len(here) == 0 || adding {
		return true, a.showJoin(v, c, joinData{Outcome: site.NothingDone, Adding: adding})
	}
	return true, v.Render(http.StatusOK, "class-room", deskData{roomPage(v, r), sittingData{seat: seatOf(v, c), Code: c.Code}, c.Title})
}

// walkIn fails with room.ErrNotFound unless the class is in a room.
func (a *Area) walkIn(v *site.Visit, c class.Class, pick class.Pick) error {
	if !c.Gathered() {
		return room.ErrNotFound
	}
	v.RememberDevice()
	return a.school.WalkIn(a.hub, c.Code, v.Device, pick)
}

// inRoom returns the pupils who are in the class's room at other devices, and whether any is at this one.
func (a *Area) inRoom(v *site.Visit, c class.Class) (elsewhere []int64, here bool) {
	if !c.Gathered() {
		return nil, false
	}
	if r, err := a.hub.Find(c.Gathering.Room); err == nil {
		own, others := r.Whereabouts(v.Device)
		return others, len(own) > 0
	}
	return nil, false
}

// thenRefresh shows in the class's room what a handler did to the roster.
func (a *Area) thenRefresh(handle classHandler) site.Handler {
	return a.teaching(func(v *site.Visit, c class.Class) error {
		defer c.Gathering.Refresh(a.hub)
		return handle(v, c)
	})
}
