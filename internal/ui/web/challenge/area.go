// Package challenge is the daily challenge's part of the site.
package challenge

import (
	"suavez/internal/daily"
	"suavez/internal/room"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
)

type area struct {
	hub       *room.Hub
	challenge *daily.Challenge
	rooms     *rooms.Area
}

// Mount adds the area to a site.
func Mount(s *site.Site, hub *room.Hub, challenge *daily.Challenge, rooms *rooms.Area) {
	a := area{hub, challenge, rooms}
	s.Add(site.Routes{
		"GET /desafio":    site.ShowPage("daily"),
		"GET /api/daily":  a.describeDay,
		"POST /api/daily": a.enterDay,
	})
}
