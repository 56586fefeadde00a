package room

import (
	"errors"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Refusals of a course.
var (
	ErrCourseOver = game.Refuse("course_over")
	ErrElsewhere  = game.Refuse("elsewhere")
)

// Course is a fixed run of matches that each person plays alone, once, and out of the ranking:
// a day's challenge, or a pupil's list. A tag says whose run it is. The methods are called with
// her room locked.
type Course interface {
	// Next returns the first stage that has no result, or a refusal such as ErrCourseOver.
	Next(tag string) (Stage, error)
	// Record is told how a stage stands after every move, before the player sees it, and
	// perhaps again after a restart.
	Record(tag string, stage int, update table.Update) error
}

// Stage is one match of a course.
type Stage struct {
	Progress
	Game    string
	Options game.Options
	Seed    uint64
	Words   *words.Catalog
}

// Progress says which stage of a course the match is, counted from 1.
type Progress struct {
	Stage  int `json:"stage"`
	Stages int `json:"stages"`
}

// enrolment is whose run of which course a room is.
type enrolment struct {
	Course string `json:"course"`
	Tag    string `json:"tag"`
	Progress
}

// Enrol returns the room of one run of a course that is in Config.Courses. A run has only one
// room, so that leaving a match that goes badly buys no second try. Start plays its next stage.
func (h *Hub) Enrol(course, tag string, visitor Visitor, lang string) (*Room, error) {
	code := RunCode(course, tag)
	if r, err := h.Find(code); !errors.Is(err, ErrNotFound) {
		return r, err
	}
	h.loading.Lock()
	defer h.loading.Unlock()
	if r := h.inMemory(code); r != nil {
		return r, nil
	}
	r := h.newRoom(Solo, newRecord(Spec{Creator: visitor, Lang: lang, Game: table.Games[0].Name}))
	r.code, r.Enrolment = code, &enrolment{Course: course, Tag: tag}
	err := h.Store.CreateRoom(r.saved())
	if errors.Is(err, ErrCodeTaken) {
		return nil, ErrElsewhere
	}
	h.report("saving a room", err)
	return r, h.hold(r, func() {})
}

// Expel ends the room of a run for good, if it has one, and tells its screens why.
func (h *Hub) Expel(course, tag string, why game.Refusal) {
	if r, err := h.Find(RunCode(course, tag)); err == nil {
		_ = r.do(func() error { r.discard(why); return nil })
	}
}

// obeyAlone takes only what a course allows: its matches are set, and cannot be given up.
func (r *Room) obeyAlone(conn *Conn, command Command) error {
	switch command.Type {
	case Move:
		return r.play(conn, command.Move)
	case Start:
		return r.startStage()
	}
	return ErrBadCommand
}

func (r *Room) startStage() error {
	course, ok := r.hub.Courses[r.Enrolment.Course]
	if !ok {
		return ErrCourseOver
	}
	if r.phase() == Playing {
		return ErrPlaying
	}
	if r.table != nil {
		r.recordStage(r.table) // in case it failed at the time, or the stage would come again
	}
	stage, err := course.Next(r.Enrolment.Tag)
	if _, refused := errors.AsType[game.Refusal](err); refused {
		return err
	} else if err != nil {
		r.hub.report("reading a course", err)
		return ErrBroken
	}
	seats := []member{{Device: r.Creator}}
	config := r.tableConfig(seats, r.Number+1, stage.Words)
	config.Deck = nil
	setup := table.Setup{Game: stage.Game, Options: encode(stage.Options), Seed: stage.Seed}
	setup.Seating.Bots = []game.Level{game.Person}
	next, opening, err := table.Start(setup, config)
	if err != nil {
		return err
	}
	r.Game, r.Options[stage.Game], r.Enrolment.Progress = stage.Game, setup.Options, stage.Progress
	r.begin(next, seats, opening)
	return nil
}

func (r *Room) recordStage(t *table.Table) {
	if course, ok := r.hub.Courses[r.Enrolment.Course]; ok {
		r.hub.report("saving a course", course.Record(r.Enrolment.Tag, r.Enrolment.Stage, t.Update(nil)))
	}
}
