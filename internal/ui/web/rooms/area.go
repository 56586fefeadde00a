// Package rooms is the way into a room from the site: its pages, its API and its sockets. It knows
// no rule of any game.
package rooms

import (
	"context"
	"time"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// Area is the rooms' part of the site.
type Area struct {
	hub     *room.Hub
	clients clientSet
	runners runners
	// newRoomsByAddress is roomy, since a whole school may be behind one address.
	newRoomsByAddress, newRoomsByDevice *site.Buckets
	metrics
}

// Mount adds the area to a site.
func Mount(s *site.Site, hub *room.Hub) *Area {
	a := &Area{hub: hub, newRoomsByAddress: site.NewBuckets(2000, time.Second/3), newRoomsByDevice: site.NewBuckets(60, 2*time.Second)}
	a.measure(s.Metrics)
	s.Add(site.Routes{
		"GET /s/{code}":        a.roomPage("room"),
		"GET /s/{code}/tv":     a.roomPage("tv"),
		"GET /s/{code}/qr.svg": a.roomQR,

		"POST /api/rooms":          a.createRoom,
		"GET /api/rooms/{code}":    a.describeRoom,
		"GET /api/rooms/{code}/ws": a.openSocket,
	})
	return a
}

// Close tells every socket to come back later, and drops those that have not answered when ctx ends.
func (a *Area) Close(ctx context.Context) {
	a.clients.close(ctx)
	a.runners.stop()
}
