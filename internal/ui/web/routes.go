package web

import (
	"net/http"
	"net/http/pprof"

	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

// handler answers a visit, or returns why it will not: a refusal, or else a failure.
type handler func(*visit) error

func (s *Server) routes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /static/", serveStatic)
	mux.HandleFunc("GET /healthz", serveHealth)
	for pattern, handle := range map[string]handler{
		"/":                          func(*visit) error { return wire.ErrNoPage },
		"GET /dono/{key}":            s.becomeOwner,
		"GET /metrics":               ownerOnly(s.metrics.serve),
		"GET /debug/pprof/{profile}": ownerOnly(serveProfile),

		"GET /{$}":     s.home,
		"POST /idioma": chooseLanguage,
		"GET /forca":   showPage("forca"),

		"GET /ranking":                         s.ranking,
		"GET /jogadores/{id}":                  s.playerPage,
		"POST /jogadores/{id}":                 ownerOnly(s.changePlayer),
		"GET /jogadores/{id}/partidas/{match}": s.matchPage,

		"GET /palavras":                s.listsPage,
		"POST /palavras":               ownerOnly(s.importLists),
		"GET /palavras/{list}":         s.listPage,
		"POST /palavras/{list}":        ownerOnly(s.changeList),
		"GET /palavras/{list}/baixar":  s.downloadList,
		"GET /palavras/{list}/editar":  ownerOnly(s.wordPage),
		"POST /palavras/{list}/editar": ownerOnly(s.changeWord),

		"GET /s":               s.enterCode,
		"POST /s":              s.openRoom,
		"GET /s/{code}":        s.roomPage("room"),
		"GET /s/{code}/tv":     s.roomPage("tv"),
		"GET /s/{code}/qr.svg": s.roomQR,

		"GET /desafio":    showPage("daily"),
		"GET /api/daily":  s.describeDay,
		"POST /api/daily": s.enterDay,

		"GET /turmas":                     s.classesPage,
		"POST /turmas":                    s.submitClass,
		"GET /turmas/{code}":              s.teaching(s.classPage("class")),
		"POST /turmas/{code}":             s.teaching(s.changeClass),
		"GET /turmas/{code}/telao":        s.teaching(s.classPage("class-screen")),
		"GET /turmas/{code}/baixar":       s.teaching(s.downloadReport),
		"GET /turmas/{code}/alunos/{id}":  s.teaching(s.pupilReport),
		"POST /turmas/{code}/alunos/{id}": s.teaching(s.changePupil),
		"GET /turmas/{code}/chave/{key}":  s.useClassKey,
		"POST /turmas/{code}/chave/{key}": s.useClassKey,
		"GET /t/{code}":                   s.pupilPage,
		"POST /t/{code}":                  s.pupilPage,
		"GET /t/{code}/qr.svg":            s.classQR,

		"POST /api/classes":               s.createClass,
		"GET /api/classes/{code}":         s.teaching(s.describeClass),
		"POST /api/classes/{code}/pupils": s.joinClass,

		"POST /api/rooms":             s.createRoom,
		"GET /api/rooms/{code}":       s.describeRoom,
		"PUT /api/rooms/{code}/lists": s.setRoomLists,
		"GET /api/rooms/{code}/ws":    s.openSocket,

		"GET /api/words/mine":           ownerOnly(s.listMine),
		"POST /api/words/mine":          ownerOnly(s.addMine),
		"DELETE /api/words/mine/{word}": ownerOnly(s.removeMine),
	} {
		mux.Handle(pattern, s.handle(handle))
	}
	return mux
}

func (s *Server) handle(handle handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.newVisit(w, r)
		if err := handle(v); err != nil {
			s.refuse(v, err)
		}
	}
}

func ownerOnly(handle handler) handler {
	return func(v *visit) error {
		if !v.Owner {
			return room.ErrOwnerOnly
		}
		return handle(v)
	}
}

func showPage(name string) handler {
	return func(v *visit) error { return v.render(http.StatusOK, name, nil) }
}

func serveProfile(v *visit) error {
	if name := v.r.PathValue("profile"); name == "profile" {
		pprof.Profile(v.w, v.r)
	} else {
		pprof.Handler(name).ServeHTTP(v.w, v.r)
	}
	return nil
}

func serveHealth(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = w.Write([]byte("ok\n"))
}
