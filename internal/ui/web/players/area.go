// Package players is the players' part of the site: the ranking, a player's page and past matches.
package players

import (
	"suavez/internal/ui/web/site"
)

type area struct {
	archive Archive
}

// Mount adds the area to a site.
func Mount(s *site.Site, archive Archive) {
	a := area{archive}
	s.Add(site.Routes{
		"GET /ranking":                         a.ranking,
		"GET /jogadores/{id}":                  a.playerPage,
		"POST /jogadores/{id}":                 site.OwnerOnly(a.changePlayer),
		"GET /jogadores/{id}/partidas/{match}": a.matchPage,
	})
}
