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
	link      string
}

// Path is that of the challenge's page.
const Path = "/desafio"

// Mount adds the area to a site. link is the page's public address, for a shared result, or "".
func Mount(s *site.Site, hub *room.Hub, challenge *daily.Challenge, rooms *rooms.Area, link string) {
	a := area{hub, challenge, rooms, link}
	s.Add(site.Routes{
		"GET " + Path:     site.ShowPage("daily"),
		"GET /api/daily":  a.describeDay,
		"POST /api/daily": a.enterDay,
	})
}
