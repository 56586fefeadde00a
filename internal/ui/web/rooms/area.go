// Package rooms is the way into a room from the site: its pages, its API and a socket's greeting. It knows
// no rule of any game.
package rooms

import (
	"time"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// Area is the rooms' part of the site.
type Area struct {
	hub *room.Hub
	// newRoomsByAddress is roomy, since a whole school may be behind one address.
	newRoomsByAddress, newRoomsByDevice *site.Buckets
}

// Mount adds the area to a site.
func Mount(s *site.Site, hub *room.Hub) *Area {
	a := &Area{hub: hub, newRoomsByAddress: site.NewBuckets(2000, time.Second/3), newRoomsByDevice: site.NewBuckets(60, 2*time.Second)}
	s.Add(site.Routes{
		"GET /s/{code}":        a.roomPage("room"),
		"GET /s/{code}/tv":     a.roomPage("tv"),
		"GET /s/{code}/qr.svg": a.roomQR,

		"POST /api/rooms":       a.createRoom,
		"GET /api/rooms/{code}": a.describeRoom,
	})
	return a
}
