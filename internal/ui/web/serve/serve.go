// Package serve carries a site over HTTP: the guard, the owner's key, cookies, compression and
// metrics. It knows no area.
package serve

import (
	"crypto/subtle"
	"log/slog"
	"net/http"
	"net/http/pprof"
	"strings"

	"suavez/internal/i18n"
	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// Config is what a server's site is set with.
type Config struct {
	// Lang is spoken to a browser that has chosen none.
	Lang i18n.Lang
	// OwnerKey is the secret in the owner's link.
	OwnerKey string
	// Listener knows the site's addresses.
	Listener *listen.Listener
	Log      *slog.Logger
}

// Site is a site with a server's own routes. Once its areas are added, it is safe for concurrent use.
type Site struct {
	Config
	Pages *site.Site
	// Mux takes handlers that need no visit.
	Mux     *http.ServeMux
	Metrics *Metrics
}

// New returns a site with no areas.
func New(config Config) *Site {
	s := &Site{Config: config, Mux: http.NewServeMux(), Metrics: newMetrics()}
	s.Pages = site.New(site.Config{
		Lang: config.Lang, Log: config.Log, QR: qrcode.SVG,
		Refused: func(code string) { s.Metrics.Refusals.WithLabelValues(code).Inc() },
	})
	s.Pages.Add(site.Routes{
		"GET /dono/{key}":            s.becomeOwner,
		"GET /metrics":               site.OwnerOnly(s.Metrics.serve),
		"GET /debug/pprof/{profile}": site.OwnerOnly(serveProfile),
	})
	return s
}

// Handler returns the whole site, behind its guard. It is called once, after the last area is added.
func (s *Site) Handler() http.Handler {
	for pattern, handle := range s.Pages.Routes {
		s.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { s.newVisit(w, r).Handle(handle) })
	}
	return s.observe(s.guard(s.Mux))
}

func (s *Site) newVisit(w http.ResponseWriter, r *http.Request) *site.Visit {
	v := s.Pages.NewVisit(&site.Request{Exchange: &exchange{site: s, w: w, r: r}, Method: r.Method, URL: r.URL, ContentLength: r.ContentLength})
	bearer, _ := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	v.Address, v.Owner = s.addressOf(r), s.isOwnerKey(bearer) || s.isOwnerKey(v.R.Cookie(s.ownerCookie()))
	return v
}

// HTTP returns what a visit of a server came as, for a handler that answers by itself.
func HTTP(v *site.Visit) (http.ResponseWriter, *http.Request) {
	carried := v.R.Exchange.(*exchange)
	return carried.w, carried.r
}

func (s *Site) isOwnerKey(key string) bool {
	return key != "" && subtle.ConstantTimeCompare([]byte(key), []byte(s.OwnerKey)) == 1
}

// ownerCookie differs from one server to another, since cookies do not tell ports apart.
func (s *Site) ownerCookie() string { return "suavez-owner-" + site.Digest(s.OwnerKey)[:6] }

func (s *Site) becomeOwner(v *site.Visit) error {
	if !s.isOwnerKey(v.R.PathValue("key")) {
		return wire.ErrOwnerLink
	}
	v.R.SetCookie(s.ownerCookie(), s.OwnerKey)
	return v.GoOn()
}

func serveProfile(v *site.Visit) error {
	if name := v.R.PathValue("profile"); name == "profile" {
		pprof.Profile(HTTP(v))
	} else {
		pprof.Handler(name).ServeHTTP(HTTP(v))
	}
	return nil
}

// Health answers whether the server plays and saves. Anyone may ask, so the cause is left to the log.
func Health(check func() error) site.Handler {
	return func(v *site.Visit) error {
		status, answer := http.StatusOK, "ok\n"
		if check() != nil {
			status, answer = http.StatusServiceUnavailable, "not saving\n"
		}
		v.Send(status, "text/plain; charset=utf-8", []byte(answer))
		return nil
	}
}
