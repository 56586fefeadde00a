// Package home is the site's front door: the games on offer, a new room, and the box for a code.
package home

import (
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
)

type area struct {
	rooms   *rooms.Area
	classes Classes
}

// Classes returns the path at which pupils join the class of a code.
type Classes func(v *site.Visit, code string) (string, error)

// Mount adds the area to a site. classes is nil where there are none.
func Mount(s *site.Site, rooms *rooms.Area, classes Classes) {
	a := area{rooms, classes}
	s.Add(site.Routes{
		"GET /{$}":   a.home,
		"GET /forca": site.ShowPage("forca"),
		"GET /s":     a.enterCode,
		"POST /s":    a.openRoom,
	})
}
