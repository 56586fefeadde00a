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
// a day's challenge, or a pupil's list. The methods are called with her room locked.
type Course interface {
	// Next returns the first stage that has no result, or a refusal such as ErrCourseOver.
	Next(Run) (Stage, error)
	// Record is told how a stage stands after every move, before the player sees it, and
	// perhaps again after a restart. What it writes, it writes as part of the run's room.
	Record(run Run, stage int, update table.Update) error
}

// Run is one person's go at a course.
type Run struct {
	// Tag says whose it is, and Room is the code of its room.
	Tag, Room string
	Lang      string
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
// Its language is settled by its first move.
func (h *Hub) Enrol(course, tag string, visitor Visitor, lang string) (*Room, error) {
	code := RunCode(course, tag)
	defer h.lockCode(code)()
	r, err := h.claim(code, false)
	if err == nil {
		return r, r.do(func() error { r.speak(lang); return nil })
	} else if !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	r = h.newRoom(code, Solo, newRecord(Spec{Creator: visitor, Lang: lang, Game: table.Games[0].Name}))
	r.Enrolment = &enrolment{Course: course, Tag: tag}
	if err := h.open(r); !errors.Is(err, ErrCodeTaken) {
		return r, err
	}
	return nil, ErrElsewhere
}

// speak starts a run again in another language, unless it has been played.
func (r *Room) speak(lang string) {
	if r.Lang != lang && !r.held && r.Enrolment.Stage <= 1 && (r.table == nil || r.table.Untouched()) {
		r.bank()
		r.Lang, r.Enrolment.Progress = lang, Progress{}
		r.changed()
	}
}

func (r *Room) course() (Course, bool) {
	if r.Enrolment == nil {
		return nil, false
	}
	course, ok := r.hub.Courses[r.Enrolment.Course]
	return course, ok
}

func (r *Room) run() Run { return Run{Tag: r.Enrolment.Tag, Room: r.code, Lang: r.Lang} }

// Expel ends the room of a run that has been deleted, if it is in memory, and tells its screens why.
func (h *Hub) Expel(course, tag string, why game.Refusal) { h.End(RunCode(course, tag), why) }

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
	course, ok := r.course()
	if !ok {
		return ErrCourseOver
	}
	if r.phase() == Playing {
		return ErrPlaying
	}
	stage, err := course.Next(r.run())
	if _, refused := errors.AsType[game.Refusal](err); refused {
		return err
	} else if err != nil {
		r.hub.report("reading a course", err)
		return ErrBroken
	}
	seats := []member{{Device: r.Creator}}
	setup := table.Setup{Game: stage.Game, Options: encode(stage.Options), Seed: stage.Seed}
	setup.Seating.Bots = []game.Level{game.Person}
	config := r.tableConfig(setup, seats, r.Number+1, stage.Words)
	config.Deck = nil
	next, opening, err := table.Start(setup, config)
	if err != nil {
		return err
	}
	r.Game, r.Options[stage.Game], r.Enrolment.Progress = stage.Game, setup.Options, stage.Progress
	r.begin(next, seats, opening)
	return nil
}

func (r *Room) recordStage(t *table.Table) {
	if course, ok := r.course(); ok {
		r.hub.report("saving a course", course.Record(r.run(), r.Enrolment.Stage, t.Update(nil)))
	}
}
