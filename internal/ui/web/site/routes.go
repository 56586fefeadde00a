package site

import (
	"net/http"
	"net/http/pprof"

	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

// Handler answers a visit, or returns why it will not: a refusal, or else a failure.
type Handler func(*Visit) error

// Routes has the handler of each pattern of http.ServeMux.
type Routes map[string]Handler

// Add serves an area's routes.
func (s *Site) Add(routes Routes) {
	for pattern, handle := range routes {
		s.Mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			v := s.newVisit(w, r)
			defer v.endFileTurn()
			if err := handle(v); err != nil {
				v.refuse(err)
			}
		})
	}
}

// routes are those that belong to no area.
func (s *Site) routes() Routes {
	return Routes{
		"/":                          func(*Visit) error { return wire.ErrNoPage },
		"GET /dono/{key}":            s.becomeOwner,
		"POST /idioma":               chooseLanguage,
		"GET /metrics":               OwnerOnly(s.Metrics.serve),
		"GET /debug/pprof/{profile}": OwnerOnly(serveProfile),
	}
}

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
	return func(v *Visit) error { return v.Render(http.StatusOK, name, nil) }
}

func (s *Site) becomeOwner(v *Visit) error {
	if !s.isOwnerKey(v.R.PathValue("key")) {
		return wire.ErrOwnerLink
	}
	v.setCookie(s.ownerCookie(), s.OwnerKey)
	return v.Redirect(localPath(v.R.FormValue("ir")))
}

func chooseLanguage(v *Visit) error {
	lang, _ := i18n.Parse(v.R.FormValue("lang"))
	v.setCookie(langCookie, string(lang))
	return v.Redirect(localPath(v.R.FormValue("ir")))
}

func serveProfile(v *Visit) error {
	if name := v.R.PathValue("profile"); name == "profile" {
		pprof.Profile(v.W, v.R)
	} else {
		pprof.Handler(name).ServeHTTP(v.W, v.R)
	}
	return nil
}

// Health answers whether the server plays and saves. Anyone may ask, so the cause is left to the log.
func Health(check func() error) Handler {
	return func(v *Visit) error {
		status, answer := http.StatusOK, "ok\n"
		if check() != nil {
			status, answer = http.StatusServiceUnavailable, "not saving\n"
		}
		v.Send(status, "text/plain; charset=utf-8", []byte(answer))
		return nil
	}
}
