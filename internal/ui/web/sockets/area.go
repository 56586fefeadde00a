// Package sockets joins a server's WebSockets to rooms. It knows no rule of any game.
package sockets

import (
	"context"

	"suavez/internal/room"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/serve"
	"suavez/internal/ui/web/site"
)

// Area is the sockets' part of the site.
type Area struct {
	hub     *room.Hub
	rooms   *rooms.Area
	clients clientSet
	runners runners
	metrics
}

// Mount adds the area to a site.
func Mount(s *serve.Site, hub *room.Hub, rooms *rooms.Area) *Area {
	a := &Area{hub: hub, rooms: rooms}
	a.measure(s.Metrics)
	s.Pages.Add(site.Routes{"GET /api/rooms/{code}/ws": a.openSocket})
	return a
}

// Close tells every socket to come back later, and drops those that have not answered when ctx ends.
func (a *Area) Close(ctx context.Context) {
	a.clients.close(ctx)
	a.runners.stop()
}
