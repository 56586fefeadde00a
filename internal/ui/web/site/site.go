// Package site is what every area is built with: a visit and who is behind it, pages, refusals and
// limits. It knows no area, and nothing of HTTP itself: a server or the app carries each visit.
package site

import (
	"log/slog"
	"maps"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

// Config is what a site is set with.
type Config struct {
	// Lang is spoken to a browser that has chosen none.
	Lang i18n.Lang
	// App is set if there is no server, so that no other device can come.
	App bool
	// QR draws a link as SVG. Without it there is no such picture.
	QR func(link string) ([]byte, error)
	// Refused, if set, is told the code of each refusal.
	Refused func(code string)
	Log     *slog.Logger
}

// Handler answers a visit, or returns why it will not: a refusal, or else a failure.
type Handler func(*Visit) error

// Routes has the handler of each pattern, as http.ServeMux writes them.
type Routes map[string]Handler

// Site holds the areas' routes, and what their visits share. Once they are added, it is safe for concurrent use.
type Site struct {
	Config
	Routes  Routes
	guesses *guessLimit
	// fileTurn is held by the one visit that has a file in memory.
	fileTurn chan struct{}
}

// New returns a site with no areas.
func New(config Config) *Site {
	routes := Routes{"/": func(*Visit) error { return wire.ErrNoPage }, "POST /idioma": chooseLanguage}
	return &Site{Config: config, Routes: routes, guesses: newGuessLimit(), fileTurn: make(chan struct{}, 1)}
}

// Add serves an area's routes.
func (s *Site) Add(routes Routes) { maps.Copy(s.Routes, routes) }

// OwnerOnly refuses everyone but the owner.
func OwnerOnly(handle Handler) Handler {
	return func(v *Visit) error {
		if !v.Owner {
			return room.ErrOwnerOnly
		}
		return handle(v)
	}
}

// ShowPage shows a template that needs no data.
func ShowPage(name string) Handler {
	return func(v *Visit) error { return v.Render(OK, name, nil) }
}

func chooseLanguage(v *Visit) error {
	lang, _ := i18n.Parse(v.R.FormValue("lang"))
	v.R.SetCookie(LangCookie, string(lang))
	return v.GoOn()
}
