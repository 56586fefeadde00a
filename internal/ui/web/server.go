// Package web serves the site: its pages, its API and the rooms' sockets. It knows no rule of any
// game, and no storage: rooms come from a hub, and words from a library.
package web

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/words"
)

// Config is what a server is set with.
type Config struct {
	Hub     *room.Hub
	Library func(lang string) *words.Library
	Archive Archive
	// School and Challenge are courses of the hub.
	School    *class.School
	Challenge *daily.Challenge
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
	Config
	http    *http.Server
	metrics *metrics
	clients clientSet
	guesses *guessLimit
	// newRoomsByAddress is roomy, since a whole school may be behind one address.
	newRoomsByAddress, newRoomsByDevice *buckets
	// newClasses is by address. A class is kept until it is deleted, so it refills slowly.
	newClasses *buckets
	// listKilobytes keeps one address from filling the disk with rooms' lists.
	listKilobytes *buckets
	// reading bounds how many files are in memory at once.
	reading chan struct{}
	// indexes has an index for each language and category that has been searched.
	indexes sync.Map

	mu      sync.Mutex
	binding binding
}

// New returns a server that does not listen yet.
func New(config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s := &Server{
		Config: config, guesses: newGuessLimit(), reading: make(chan struct{}, 2),
		newRoomsByAddress: newBuckets(2000, time.Second/3), newRoomsByDevice: newBuckets(60, 2*time.Second),
		listKilobytes: newBuckets(100<<10, time.Second/16), newClasses: newBuckets(500, time.Minute),
	}
	s.metrics = newMetrics(s)
	s.http = &http.Server{
		Handler:           s.observe(s.guard(s.routes())),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       2 * time.Minute,
		WriteTimeout:      3 * time.Minute,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelError),
	}
	return s
}

// Close stops listening, lets requests finish, and tells every socket to come back later.
// The hub is the caller's to close, afterwards.
func (s *Server) Close() {
	// Browsers open spare connections, and Shutdown would wait for those too.
	requests, giveUp := context.WithTimeout(context.Background(), 2*time.Second)
	defer giveUp()
	if s.http.Shutdown(requests) != nil {
		_ = s.http.Close()
	}
	// Briefly: until the hub closes, turns run out on players who can no longer move.
	goodbyes, hangUp := context.WithTimeout(context.Background(), time.Second/2)
	defer hangUp()
	s.clients.close(goodbyes)
}
