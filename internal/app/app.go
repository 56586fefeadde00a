// Package app is Sua Vez with no server: the hub and the site's own areas, for the one person at a
// browser. It answers requests and sockets as a server would. It knows no browser: package wasm
// joins it to one.
package app

import (
	"cmp"
	"errors"
	"log/slog"
	"strings"
	"time"

	"suavez/internal/app/appstore"
	"suavez/internal/daily"
	"suavez/internal/game"
	"suavez/internal/homework"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/web/challenge"
	"suavez/internal/ui/web/home"
	"suavez/internal/ui/web/homeworks"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/players"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
	"suavez/internal/words/rude"
)

// ErrOtherTab ends a room here that has gone on in another tab, or that she erased there.
var ErrOtherTab = game.Refuse("other_tab")

// owner is behind every visit. Her device is the same in any browser, so a backup's rooms are hers.
var owner = room.Visitor{Device: "app", Owner: true}

// firstExpiry keeps expiry away from start-up.
const firstExpiry = 30 * time.Second

// Config is what an app is set with. All may be left empty.
type Config struct {
	// Disk keeps her things. Without one they last as long as the app.
	Disk appstore.Disk
	// Address is the app's own on the web, if it has one. A page's link is Address, "#" and its path.
	Address string
	// Trouble is told the key of a text when things stop being kept, and "" when they are kept again.
	Trouble func(key string)
	// Seed, if set, makes every room draw the same.
	Seed *uint64
	Log  *slog.Logger
}

// App is safe for concurrent use.
type App struct {
	Config
	store   *appstore.Store
	hub     *room.Hub
	site    *site.Site
	rooms   *rooms.Area
	expiry  *time.Timer
	indexer indexer
}

// New returns an app that has read nothing yet.
func New(config Config) *App {
	a := &App{Config: config}
	a.Log = cmp.Or(a.Log, slog.New(slog.DiscardHandler))
	a.store = appstore.Open(cmp.Or[appstore.Disk](a.Disk, &appstore.Memory{}), a.tellTrouble)
	a.expiry = time.AfterFunc(firstExpiry, func() { _ = a.store.Expire() }) // what is left goes the next time

	libraries, today := words.NewLibraries(a.store), &daily.Challenge{Store: a.store}
	satchel := &homework.Satchel{Store: a.store, Seed: a.Seed}
	courses := map[string]room.Course{daily.Name: today, homework.Name: satchel}
	a.hub = room.NewHub(room.Config{
		Store: a.store, Words: libraries, Courses: courses, Rude: rude.Is, Expect: a.indexer.expect, Seed: a.Seed, Log: a.Log,
		BotNames: func(lang string) []string { return strings.Split(i18n.For(i18n.Lang(lang)).T("common.bots"), ",") },
	})

	a.site = site.New(site.Config{App: true, Log: a.Log})
	a.rooms = rooms.Mount(a.site, a.hub)
	homeworks.Mount(a.site, a.hub, satchel, lists.Mount(a.site, libraries.For, a.rooms), a.Address)
	home.Mount(a.site, a.rooms, nil)
	players.Mount(a.site, a.store)
	challenge.Mount(a.site, a.hub, today, a.rooms, a.link(challenge.Path))
	a.mountBackup()
	return a
}

// link returns the address of a page for someone else, or "" if the app has none.
func (a *App) link(path string) string {
	if a.Address == "" {
		return ""
	}
	return a.Address + "#" + path
}

// Refresh lets go of the rooms that another tab has written since, and tells their screens.
func (a *App) Refresh() {
	for _, code := range a.store.Overtaken() {
		a.hub.End(code, ErrOtherTab)
	}
}

// Close lets every socket go. A tab that is closed without it loses nothing.
func (a *App) Close() {
	a.expiry.Stop()
	a.indexer.expect(nil)
	a.hub.Close()
}

func (a *App) tellTrouble(trouble error) {
	if a.Trouble != nil {
		a.Trouble(troubleKey(trouble))
	}
}

func troubleKey(trouble error) string {
	switch {
	case trouble == nil:
		return ""
	case errors.Is(trouble, appstore.ErrRefused):
		return "storage.trouble.refused"
	case errors.Is(trouble, appstore.ErrFull):
		return "storage.trouble.full"
	case errors.Is(trouble, appstore.ErrNewer):
		return "storage.trouble.newer"
	}
	return "storage.trouble.failing"
}
