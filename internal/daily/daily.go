// Package daily is the challenge of the day: one word and one number, the same for everyone, tried
// once. It is a course of rooms, and knows no screen.
package daily

import (
	"cmp"
	"strings"
	"time"

	"github.com/moby/locker"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/words"
)

const (
	// Name is the course's name in a hub.
	Name = "daily"
	// DefaultZone is where the day turns over, unless another is configured.
	DefaultZone = "America/Sao_Paulo"
	// PastDays is how many days before today can still be played.
	PastDays = 27

	stages = 2
)

// ErrNoDay refuses a day that is yet to come, too long past, or no date at all.
var ErrNoDay = game.Refuse("no_daily")

// brasilia is DefaultZone, which has no summer time, for a program that carries no zone data.
var brasilia = time.FixedZone("-03", -3*60*60)

// Store keeps each player's record.
type Store interface {
	Preference(key string) ([]byte, error)
	// PostPreference is read back at once, and stored in its turn among the writes of a room,
	// which may be "".
	PostPreference(room, key string, value []byte)
}

// Challenge implements room.Course. It is safe for concurrent use.
type Challenge struct {
	Store Store
	// Zone is where the day turns over. If nil, it is in Brasília.
	Zone *time.Location
	// Seed, if set, gives other challenges than everyone else has.
	Seed *uint64

	// locks has one for each key of the store.
	locks locker.Locker
}

func (c *Challenge) lock(key string) (unlock func()) {
	c.locks.Lock(key)
	return func() { _ = c.locks.Unlock(key) } // it fails only if it is not locked
}

// run is one player's try at one day.
type run struct {
	day, who string
	// late is set if she first entered it after the day. It has a room of its own, since a room of
	// that day may be left from a try that her record does not hold.
	late bool
}

const lateMark = "+"

func (r run) tag() string {
	if r.late {
		return r.day + lateMark + "/" + r.who
	}
	return r.day + "/" + r.who
}

func parse(tag string) (r run) {
	r.day, r.who, _ = strings.Cut(tag, "/")
	r.day, r.late = strings.CutSuffix(r.day, lateMark)
	return r
}

// who names a visitor's record. The owner is one player, at the terminal or in any browser.
func who(visitor room.Visitor) string {
	if visitor.Owner {
		return "owner"
	}
	return "device/" + visitor.Device
}

func (c *Challenge) now() time.Time { return time.Now().In(cmp.Or(c.Zone, brasilia)) }

// Day returns today's date, as 2006-01-02.
func (c *Challenge) Day() string { return c.now().Format(time.DateOnly) }

// Left returns how long it is until the next challenge.
func (c *Challenge) Left() time.Duration {
	now := c.now()
	next := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	if next.Day() == now.Day() { // summer time begins, and there is no midnight
		next = next.Add(time.Hour)
	}
	return next.Sub(now)
}

// daysAfter counts from a day that is known to be a date.
func daysAfter(day string, days int) string {
	date, _ := time.Parse(time.DateOnly, day)
	return date.AddDate(0, 0, days).Format(time.DateOnly)
}

func checkDay(day, today string) error {
	if _, err := time.Parse(time.DateOnly, day); err != nil || day > today || day < daysAfter(today, -PastDays) {
		return ErrNoDay.With(PastDays)
	}
	return nil
}

// Enter returns the room of a visitor's try today. Her language is settled by her first move.
func (c *Challenge) Enter(hub *room.Hub, visitor room.Visitor, lang string) (*room.Room, error) {
	return c.EnterOn(hub, visitor, lang, "")
}

// EnterOn is Enter for one of the PastDays, or for today if day is empty.
func (c *Challenge) EnterOn(hub *room.Hub, visitor room.Visitor, lang, day string) (*room.Room, error) {
	today := c.Day()
	try := run{day: cmp.Or(day, today), who: who(visitor)}
	if err := checkDay(try.day, today); err != nil {
		return nil, err
	}
	kept, err := c.read(try.who)
	if err != nil {
		return nil, err
	}
	kept.enter(try.day, today)
	try.late = kept.try(try.day).Late
	entered, err := hub.Enrol(Name, try.tag(), visitor, lang)
	if err != nil {
		return nil, err
	}
	return entered, c.change("", try.who, func(r *record) { r.enter(try.day, today) })
}

// Next implements room.Course. A try that was begun before midnight may be finished after it.
func (c *Challenge) Next(at room.Run) (room.Stage, error) {
	run := parse(at.Tag)
	kept, err := c.read(run.who)
	if err != nil {
		return room.Stage{}, err
	}
	secret, err := c.secretOn(run.day)
	if err != nil {
		return room.Stage{}, err
	}
	stage := room.Stage{Progress: room.Progress{Stage: 1, Stages: stages}, Words: words.BuiltIn(at.Lang)}
	switch try := kept.try(run.day); {
	case try == nil || try.Done():
		return stage, room.ErrCourseOver
	case try.Word == nil:
		options := forca.Defaults(false)
		options.HintOnRequest, options.OnlyHinted = true, secret == nil // a secret's days were drawn from all words
		stage.Game, stage.Options = forca.Name, options
	default:
		stage.Stage, stage.Game, stage.Options = stages, adivinhacao.Name, adivinhacao.Defaults(false)
	}
	stage.Seed = c.seed(run.day, stage.Game, secret)
	return stage, nil
}

// Record implements room.Course.
func (c *Challenge) Record(at room.Run, _ int, update table.Update) error {
	if update.Result == nil {
		return nil
	}
	run := parse(at.Tag)
	return c.change(at.Room, run.who, func(r *record) { r.take(run.day, update) })
}
