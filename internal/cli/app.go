package cli

import (
	"cmp"
	"errors"
	"io"
	"log/slog"
	"os"
	"strings"
	"time"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/web"
	"suavez/internal/words/rude"
)

// app is what every command shares: the streams, the common flags and what has been opened.
type app struct {
	texts       *i18n.Texts
	in          io.Reader
	out, errOut io.Writer
	stopSignals func()

	dataDir, lang string
	zoneName      string
	zone          *time.Location
	seed          int64
	seeded, plain bool

	store     *store.Store
	hub       *room.Hub
	site      *web.Server
	challenge *daily.Challenge
	school    *class.School
}

// dir returns the data folder.
func (a *app) dir() (string, error) {
	if dir := cmp.Or(a.dataDir, os.Getenv("SUAVEZ_DATA_DIR")); dir != "" {
		return dir, nil
	}
	return store.DefaultDir()
}

// openStore sets a.store, for a command that is pointless without the user's data.
func (a *app) openStore() error {
	dir, err := a.dir()
	if err == nil {
		a.store, err = store.Open(dir)
	}
	return err
}

// openStoreToPlay sets a.store. If the user's data cannot be used it is one in memory, and
// notice says why nothing will be saved.
func (a *app) openStoreToPlay() (notice string, err error) {
	if cause := a.openStore(); cause != nil {
		notice = a.explain(cause) + " " + a.texts.T("cli.notSaving")
		a.store, err = store.InMemory()
	}
	return notice, err
}

// openHub sets a.hub, once the store is open. log may be nil, and maxRooms zero.
func (a *app) openHub(words room.Words, log *slog.Logger, maxRooms int) {
	config := room.Config{Store: a.store, Words: words, Log: log, MaxRooms: maxRooms, Rude: rude.Is}
	config.BotNames = func(lang string) []string { return strings.Split(i18n.For(i18n.Lang(lang)).T("common.bots"), ",") }
	if a.seeded {
		config.Seed = new(uint64(a.seed))
	}
	a.challenge = &daily.Challenge{Store: a.store, Zone: a.zone, Seed: config.Seed}
	a.school = &class.School{Store: a.store, Seed: config.Seed}
	config.Courses = map[string]room.Course{daily.Name: a.challenge, class.Name: a.school}
	config.Organisers = map[string]room.Organiser{class.Name: a.school}
	a.hub = room.NewHub(config)
}

// close stores what is waiting. Play that could not be saved is told of, but is no failure.
func (a *app) close() error {
	if a.site != nil {
		a.site.Close()
	}
	if a.hub != nil {
		a.hub.Close()
	}
	if a.store == nil {
		return nil
	}
	if errors.Is(a.store.Health(), room.ErrWaiting) {
		a.warn(a.texts.T("cli.stillSaving"))
	}
	err := a.store.Close()
	if lost, ok := errors.AsType[*store.Lost](err); ok {
		a.warn(a.explain(lost.Cause) + " " + a.texts.T("cli.unsavedLost"))
		return nil
	}
	return err
}
