// Package web puts the site together from its areas, each a package below this one that declares its
// own routes. It knows no rule of any game, and no storage.
package web

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/ui/web/challenge"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/home"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/players"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/serve"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/sockets"
	"suavez/internal/ui/web/static"
	"suavez/internal/words"
)

// Config is what a server is set with.
type Config struct {
	Hub     *room.Hub
	Library func(lang string) *words.Library
	Archive players.Archive
	// School and Challenge are courses of the hub.
	School    *class.School
	Challenge *daily.Challenge
	// Homework is needed only by the pages that set it.
	Homework classes.Homework
	// Health returns why play is not being saved, or nil.
	Health func() error
	// Lang is spoken to a browser that has chosen none.
	Lang i18n.Lang
	// OwnerKey is the secret in the owner's link.
	OwnerKey string
	// PublicURL is the site's address behind a reverse proxy, or nil.
	PublicURL *url.URL
	Log       *slog.Logger
}

// Server is the site. It is safe for concurrent use.
type Server struct {
	*listen.Listener
	Sockets  *sockets.Area
	Lists    *lists.Area
	ownerKey string
}

// New returns a server that does not listen yet.
func New(config Config) *Server {
	log := cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	s := &Server{Listener: &listen.Listener{PublicURL: config.PublicURL, Log: log}, ownerKey: config.OwnerKey}
	served := serve.New(serve.Config{Lang: config.Lang, OwnerKey: config.OwnerKey, Listener: s.Listener, Log: log})
	pages := served.Pages
	served.Mux.HandleFunc("GET "+static.Prefix, func(w http.ResponseWriter, r *http.Request) {
		static.Serve(w, r, serve.AcceptsGzip(r))
	})
	pages.Add(site.Routes{"GET /healthz": serve.Health(config.Health)})
	roomsArea := rooms.Mount(pages, config.Hub)
	s.Sockets = sockets.Mount(served, config.Hub, roomsArea)
	s.Lists = lists.Mount(pages, config.Library, roomsArea)
	classesArea := classes.Mount(pages, config.Hub, config.School, s.Lists)
	classesArea.MountHomework(pages, config.Homework)
	home.Mount(pages, roomsArea, func(v *site.Visit, code string) (string, error) {
		found, err := classesArea.Find(v, code)
		return classes.PupilPath(found.Code), err
	})
	players.Mount(pages, config.Archive)
	var dailyLink string
	if config.PublicURL != nil {
		dailyLink = config.PublicURL.String() + challenge.Path
	}
	challenge.Mount(pages, config.Hub, config.Challenge, roomsArea, dailyLink)
	s.HTTP = &http.Server{
		Handler:           served.Handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      3 * time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelError),
	}
	return s
}

// Close stops listening, lets requests finish, and tells every socket to come back later.
// The hub is the caller's to close, afterwards.
func (s *Server) Close() {
	// Browsers open spare connections, and Shutdown would wait for those too.
	requests, giveUp := context.WithTimeout(context.Background(), 2*time.Second)
	defer giveUp()
	if s.HTTP.Shutdown(requests) != nil {
		_ = s.HTTP.Close()
	}
	// Briefly: until the hub closes, turns run out on players who can no longer move.
	goodbyes, hangUp := context.WithTimeout(context.Background(), time.Second/2)
	defer hangUp()
	s.Sockets.Close(goodbyes)
}

// OwnerLink returns the link that makes a browser the owner's, and then takes it to path.
func (s *Server) OwnerLink(path string) string {
	link := s.URL()
	if s.PublicURL != nil {
		link = s.PublicURL.String()
	}
	link += "/dono/" + s.ownerKey
	if path != "/" {
		link += "?ir=" + url.QueryEscape(path)
	}
	return link
}

// RoomLink returns the link to a room for other devices.
func (s *Server) RoomLink(code string) string { return s.Origins()[0] + rooms.Path(code) }
