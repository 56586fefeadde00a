package class

import (
	"crypto/rand"
	"reflect"
	"slices"
	"strings"

	"suavez/internal/lesson"
	"suavez/internal/room"
)

// Source is where marks came from.
type Source string

// The sources. Each is kept apart, so none overwrites another.
const (
	OwnPace    Source = "own"
	Receipt    Source = "receipt" // sent by the pupil, who could have forged it
	WholeClass Source = "together"
)

// Sources lists them.
var Sources = []Source{OwnPace, Receipt, WholeClass}

// Sheet is one pupil's marks at one lesson, from one source. At her own pace she has just one.
type Sheet struct {
	// Tag names it, and starts with its class's code.
	Tag           string
	Lesson, Pupil int64
	Source        Source
	// Key is that of the Result that it was recorded from.
	Key string

	// The rest is for her own pace. Room is the code of the run that the tag names.
	Room string
	Draw lesson.Draw
	// Partner is the tag of another sheet, on which her room writes too.
	Partner string
	// Picked is when her name was last picked, in Unix milliseconds, or 0 if nobody knows.
	Picked int64

	// Stages are by number.
	Stages []Stage
}

// Stage is the marks of one match.
type Stage struct {
	Number int
	// Picked is the sheet's when the stage was last played, so it tells one sitting from another.
	Picked int64
	Over   bool
	Marks  []lesson.Mark
}

func classOf(tag string) string {
	code, _, _ := strings.Cut(tag, "/")
	return code
}

// afresh returns the sheet under a tag that has had no room and no partner.
func (s Sheet) afresh(code string) Sheet {
	s.Tag, s.Partner = code+"/"+rand.Text(), ""
	s.Room = room.RunCode(Name, s.Tag)
	return s
}

// Write puts a stage on the sheet, unless that stage is over already.
func (s *Sheet) Write(stage Stage) {
	at, found := slices.BinarySearchFunc(s.Stages, stage.Number, func(s Stage, number int) int { return s.Number - number })
	if !found {
		s.Stages = slices.Insert(s.Stages, at, stage)
	} else if !s.Stages[at].Over {
		s.Stages[at] = stage
	}
}

// Marks returns those of all its stages.
func (s Sheet) Marks() []lesson.Mark { return marksOf(s.Stages) }

func marksOf(stages []Stage) (marks []lesson.Mark) {
	for _, stage := range stages {
		marks = append(marks, stage.Marks...)
	}
	return marks
}

func (s Sheet) finished() []Stage {
	return slices.DeleteFunc(slices.Clone(s.Stages), func(stage Stage) bool { return !stage.Over })
}

// abreast reports whether two pupils have the same left to play.
func (s Sheet) abreast(other Sheet) bool {
	hers, theirs := marksOf(s.finished()), marksOf(other.finished())
	return len(hers)+len(theirs) == 0 || reflect.DeepEqual(s.Draw, other.Draw) && slices.Equal(hers, theirs)
}

// ownSheet returns a pupil's own-pace sheet, from among those of one lesson.
func ownSheet(sheets []Sheet, pupil int64) (Sheet, bool) {
	return first(sheets, func(s Sheet) bool { return s.Pupil == pupil && s.Source == OwnPace })
}
