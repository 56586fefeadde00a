// Package site is what every area of the site is built with: a visit and who is behind it, pages
// and refusals, the guard, limits and metrics. It knows no area.
package site

import (
	"io/fs"
	"log/slog"
	"net/http"

	"suavez/internal/i18n"
	"suavez/internal/ui/web/listen"
)

// Config is what a site is set with.
type Config struct {
	// Lang is spoken to a browser that has chosen none.
	Lang i18n.Lang
	// OwnerKey is the secret in the owner's link.
	OwnerKey string
	// Templates has the folder "templates".
	Templates fs.FS
	// Listener knows the site's addresses.
	Listener *listen.Listener
	Log      *slog.Logger
}

// Site turns requests into visits, and hands each to its route. It is safe for concurrent use.
type Site struct {
	Config
	// Mux also takes handlers that need no visit.
	Mux     *http.ServeMux
	Metrics *Metrics
	guesses *guessLimit
	// fileTurn is held by the one visit that has a file in memory.
	fileTurn chan struct{}
}

// New returns a site with no areas.
func New(config Config) *Site {
	s := &Site{Config: config, Mux: http.NewServeMux(), Metrics: newMetrics(), guesses: newGuessLimit(), fileTurn: make(chan struct{}, 1)}
	s.Add(s.routes())
	return s
}

// Handler returns the whole site, behind its guard.
func (s *Site) Handler() http.Handler { return s.observe(s.guard(s.Mux)) }
