// Package daily is the challenge of the day: one word and one number, the same for everyone who
// plays from one data folder, tried once. It is a course of rooms, and knows no screen.
package daily

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"time"

	"github.com/moby/locker"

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

	stages    = 2
	secretKey = "daily-secret"
)

// Store keeps the secret that the draws come from, and each player's record.
type Store interface {
	Preference(key string) ([]byte, error)
	// PostPreference is read back at once, and stored in its turn among the writes of a room,
	// which may be "".
	PostPreference(room, key string, value []byte)
}

// Challenge implements room.Course. It is safe for concurrent use.
type Challenge struct {
	Store Store
	Zone  *time.Location
	// Seed, if set, stands in for the secret.
	Seed *uint64

	// locks has one for each key of the store.
	locks locker.Locker
}

func (c *Challenge) lock(key string) (unlock func()) {
	c.locks.Lock(key)
	return func() { _ = c.locks.Unlock(key) } // it fails only if it is not locked
}

// run is one player's try on one day.
type run struct{ day, who string }

func (r run) tag() string { return r.day + "/" + r.who }

func parse(tag string) run {
	day, who, _ := strings.Cut(tag, "/")
	return run{day: day, who: who}
}

// today returns a visitor's run. The owner is one player, at the terminal or in any browser.
func (c *Challenge) today(visitor room.Visitor) run {
	today := run{day: time.Now().In(c.Zone).Format(time.DateOnly), who: "device/" + visitor.Device}
	if visitor.Owner {
		today.who = "owner"
	}
	return today
}

// Enter returns the room of a visitor's try today. Her language is settled by her first move.
func (c *Challenge) Enter(hub *room.Hub, visitor room.Visitor, lang string) (*room.Room, error) {
	today := c.today(visitor)
	entered, err := hub.Enrol(Name, today.tag(), visitor, lang)
	if err != nil {
		return nil, err
	}
	return entered, c.change("", today.who, func(r *record) {
		if r.Day < today.day {
			r.Day, r.Word, r.Number = today.day, nil, nil
		}
	})
}

// Next implements room.Course. A try that was begun before midnight may be finished after it.
func (c *Challenge) Next(at room.Run) (room.Stage, error) {
	try := parse(at.Tag)
	kept, err := c.read(try.who)
	if err != nil {
		return room.Stage{}, err
	}
	stage := room.Stage{Progress: room.Progress{Stage: 1, Stages: stages}, Words: words.BuiltIn(at.Lang)}
	switch {
	case kept.Day != try.day || kept.Number != nil:
		return stage, room.ErrCourseOver
	case kept.Word == nil:
		stage.Game, stage.Options = forca.Name, forca.Defaults(false)
	default:
		stage.Stage, stage.Game, stage.Options = stages, adivinhacao.Name, adivinhacao.Defaults(false)
	}
	stage.Seed, err = c.seed(try.day + "/" + stage.Game)
	return stage, err
}

// seed cannot be worked out from other days' answers, nor from anything that a page is sent.
func (c *Challenge) seed(draw string) (uint64, error) {
	secret, err := c.secret()
	keyed := hmac.New(sha256.New, secret)
	keyed.Write([]byte(draw))
	return binary.BigEndian.Uint64(keyed.Sum(nil)), err
}

func (c *Challenge) secret() ([]byte, error) {
	if c.Seed != nil {
		return fmt.Append(nil, *c.Seed), nil
	}
	defer c.lock(secretKey)()
	secret, err := c.Store.Preference(secretKey)
	if err != nil || secret != nil {
		return secret, err
	}
	secret = []byte(rand.Text())
	c.Store.PostPreference("", secretKey, secret)
	return secret, nil
}

// Record implements room.Course.
func (c *Challenge) Record(at room.Run, stage int, update table.Update) error {
	if update.Result == nil {
		return nil
	}
	try := parse(at.Tag)
	return c.change(at.Room, try.who, func(r *record) {
		if r.Day == try.day {
			r.take(stage, update)
		}
	})
}
