package classes

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// PupilPath returns the path of the page where pupils join a class and play.
func PupilPath(code string) string { return "/t/" + code }

// seat is what a pupil's page watches, to know when it is out of date.
type seat struct {
	// Who is the pupil or the pair at the device, if any.
	Who string `json:"name"`
	// State changes when the page must, and Roster when its names do.
	State  string `json:"state"`
	Roster string `json:"roster"`
}

func seatOf(v *site.Visit, c class.Class) (s seat) {
	var names []string
	here, short := c.PupilsOn(v.Device), c.ShortNames()
	state := []any{c.Current, c.Closed && len(here) == 0}
	for _, pupil := range here {
		names, state = append(names, short[pupil.ID]), append(state, pupil.ID, pupil.Lesson)
	}
	if c.Gathered() { // the room goes on from one lesson to the next
		state = []any{c.Gathering.Room, c.Closed}
	}
	if s.State = site.Digest(fmt.Sprint(state)); len(names) > 0 {
		s.Who = v.Texts.List(names)
	} else if !c.Closed {
		s.Roster = site.Digest(fmt.Sprint(c.Key, short))
	}
	return s
}

func (a *Area) describeSeat(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	return v.JSON(http.StatusOK, seatOf(v, c))
}

// sittingData is all that a seated pupil's page is given. It has no word that she has yet to play.
type sittingData struct {
	seat
	Code, Title string
	Room        string
	Look        lesson.Look
	// Recap has what was played since her name was picked. Whole is set if that is all of it.
	Recap lesson.Recap
	Whole bool
}

// pupilPage asks who is at the device. A pupil gets her game, or her result.
func (a *Area) pupilPage(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	if c.Gathered() {
		if handled, err := a.door(v, c); handled {
			return err
		}
	}
	if here := c.PupilsOn(v.Device); len(here) == 0 || here[0].Lesson != c.Current {
		return a.showJoin(v, c, joinData{Outcome: site.NothingDone})
	}
	sitting, err := a.enter(v, c, class.Pick{})
	if err != nil {
		return err
	}
	l := sitting.Lesson
	data := sittingData{seat: seatOf(v, c), Code: c.Code, Title: l.Title, Room: sitting.Room, Look: l.Look()}
	if !sitting.Done {
		return v.Render(http.StatusOK, "class-play", data)
	}
	data.Recap, data.Whole = l.Recap(sitting.Marks), l.Done(sitting.Marks)
	return v.Render(http.StatusOK, "class-done", data)
}

func (a *Area) enter(v *site.Visit, c class.Class, pick class.Pick) (class.Sitting, error) {
	v.RememberDevice()
	return a.school.Enter(a.hub, c.Code, v.Device, pick, string(v.Texts.Lang))
}

// joinData is the Data of the page that asks who is at the device.
type joinData struct {
	seat
	Code, Title, Lesson, Game string
	Capitals                  bool
	// Barred is set if nobody can sit down. The roster is then not there.
	Barred bool
	Pair   bool
	// Adding is set if whoever is picked joins those at the device, in the room of the whole class.
	Adding bool
	Names  []rosterName
	// Asked is what she picked or typed, when that was refused or needs an answer.
	Asked class.Pick
	// Away names a pupil who is at another device. Alike is set if Names has only those like the one typed.
	Away    string
	Alike   bool
	Outcome site.Outcome
}

type rosterName struct {
	ID          int64
	Name        string
	Number      int
	Away, Asked bool
}

// AnyAway reports whether any of the names is at another device.
func (d joinData) AnyAway() bool {
	return slices.ContainsFunc(d.Names, func(name rosterName) bool { return name.Away })
}

// Typed returns the nth name that was typed.
func (d joinData) Typed(nth int) string {
	if nth < len(d.Asked.Names) {
		return d.Asked.Names[nth]
	}
	return ""
}

func (a *Area) showJoin(v *site.Visit, c class.Class, data joinData) error {
	l, err := a.school.CurrentLesson(c)
	if err != nil && !errors.Is(err, class.ErrNothingToPlay) {
		return err
	}
	data.seat, data.Code, data.Title, data.Pair = seatOf(v, c), c.Code, c.Title, v.R.FormValue("dupla") != ""
	data.Lesson, data.Game, data.Capitals = l.Title, l.GameName(), l.Capitals
	if err == nil && c.Closed && data.Who == "" {
		err = class.ErrClosed
	}
	if data.Barred = err != nil; data.Barred {
		// Waiting to be let in is no failure, unless she has tried.
		refused := v.OutcomeOf(err)
		data.Outcome.Lines = refused.Lines
		if errors.Is(err, class.ErrClosed) {
			data.Outcome = refused
		}
	}
	taken, gathered := a.inRoom(v, c)
	if data.Adding = data.Adding || gathered; !data.Barred && !c.Closed {
		pupils, short := c.Pupils, c.ShortNames()
		if data.Alike {
			pupils = c.PupilsLike(data.Typed(0))
		}
		for _, p := range pupils {
			away := slices.Contains(taken, p.ID) || !c.Gathered() && c.Elsewhere(p, v.Device)
			data.Names = append(data.Names, rosterName{p.ID, short[p.ID], p.Number, away, slices.Contains(data.Asked.IDs, p.ID)})
		}
	}
	return v.Render(data.Outcome.Status, "class-join", data)
}

// sitDown takes a form's "pupil" ids and typed "name"s.
func (a *Area) sitDown(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	form := v.R.PostForm()
	pick := class.Pick{Sure: form.Has("sure")}
	for _, id := range form["pupil"] {
		pick.IDs = append(pick.IDs, idOf(id))
	}
	pick.Names = slices.DeleteFunc(form["name"], func(name string) bool { return strings.TrimSpace(name) == "" })
	data := joinData{Asked: pick, Outcome: site.NothingDone}
	if _, known := c.PupilNamed(data.Typed(0)); form.Has("suggest") && !known && !c.Closed && len(c.PupilsLike(data.Typed(0))) > 0 {
		data.Alike = true
		return a.showJoin(v, c, data)
	}
	if form.Has("dupla") && len(pick.IDs)+len(pick.Names) != 2 {
		err = class.ErrPair
	} else if err = a.walkIn(v, c, pick); errors.Is(err, room.ErrNotFound) {
		_, err = a.enter(v, c, keeping(c, v, pick, form.Has("picked")))
	}
	if err == nil {
		return v.Redirect(PupilPath(c.Code))
	}
	if data.Outcome = v.OutcomeOf(err); errors.Is(err, class.ErrNicknameTaken) {
		_, failure := v.Explain(err)
		data.Away = failure.Refusal.Value
	}
	return a.showJoin(v, c, data)
}

// keeping leaves a device with the pupil that it has, unless the request means to change her.
func keeping(c class.Class, v *site.Visit, pick class.Pick, changes bool) class.Pick {
	if !changes && len(c.PupilsOn(v.Device)) > 0 {
		return class.Pick{}
	}
	return pick
}

func (a *Area) handOn(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	if err := a.school.HandOn(a.hub, c.Code, v.Device); err != nil {
		return err
	}
	return v.Redirect(PupilPath(c.Code))
}

// enrolment is a pupil's place in a class.
type enrolment struct {
	Name   string `json:"name"`
	Room   string `json:"room"`
	Gentle bool   `json:"gentle"`
}

func (a *Area) joinClass(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	var asked struct {
		Name, Partner string
		Sure          bool
	}
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	pick := class.Pick{Names: []string{asked.Name}, Sure: asked.Sure}
	if asked.Partner != "" {
		pick.Names = append(pick.Names, asked.Partner)
	}
	sitting, err := a.enter(v, c, keeping(c, v, pick, asked.Sure))
	if err != nil {
		return err
	}
	var names []string
	for _, pupil := range sitting.Pupils {
		names = append(names, pupil.Name)
	}
	return v.JSON(http.StatusOK, enrolment{v.Texts.List(names), sitting.Room, sitting.Lesson.Gentle})
}

func (a *Area) classQR(v *site.Visit) error {
	c, err := a.Find(v, v.R.PathValue("code"))
	if err != nil {
		return err
	}
	return v.DrawQR(PupilPath(c.Code))
}
