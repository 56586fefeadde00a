// Package home is the site's front door: the games on offer, a new room, and the box for a code.
package home

import (
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
)

type area struct {
	rooms   *rooms.Area
	classes *classes.Area
}

// Mount adds the area to a site.
func Mount(s *site.Site, rooms *rooms.Area, classes *classes.Area) {
	a := area{rooms, classes}
	s.Add(site.Routes{
		"GET /{$}":   a.home,
		"GET /forca": site.ShowPage("forca"),
		"GET /s":     a.enterCode,
		"POST /s":    a.openRoom,
	})
}
