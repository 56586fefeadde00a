// Package lists is the word lists' part of the site: their pages, uploads, the owner's Forca words
// and a room's own lists.
package lists

import (
	"sync"
	"time"

	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/site"
	"suavez/internal/words"
)

// Area is the word lists' part of the site.
type Area struct {
	libraries func(lang string) *words.Library
	rooms     *rooms.Area
	// listKilobytes keeps one address from filling the disk with rooms' lists.
	listKilobytes *site.Buckets
	// readKilobytes bounds what one address has the editor read.
	readKilobytes *site.Buckets
	// receiving is held by the one request that has a large form, until it ends.
	receiving chan struct{}
	offers    []func(*site.Visit) ([]Source, error)
	// indexes has an index for each language and category that has been searched.
	indexes sync.Map
}

// Mount adds the area to a site.
func Mount(s *site.Site, libraries func(lang string) *words.Library, rooms *rooms.Area) *Area {
	a := &Area{
		libraries: libraries, rooms: rooms, listKilobytes: site.NewBuckets(100<<10, time.Second/16),
		readKilobytes: site.NewBuckets(200<<10, time.Millisecond), receiving: make(chan struct{}, 1),
	}
	s.Add(site.Routes{
		"GET /palavras":                a.listsPage,
		"POST /palavras":               site.OwnerOnly(sparingly(a.importLists)),
		"GET /palavras/{list}":         a.listPage,
		"POST /palavras/{list}":        site.OwnerOnly(sparingly(a.changeList)),
		"GET /palavras/{list}/baixar":  a.downloadList,
		"GET /palavras/{list}/editar":  site.OwnerOnly(a.wordPage),
		"POST /palavras/{list}/editar": site.OwnerOnly(a.changeWord),

		"GET /palavras/{list}/tabela":  site.OwnerOnly(a.tablePage),
		"POST /palavras/{list}/tabela": site.OwnerOnly(sparingly(a.replaceList)),

		"GET /palavras/{list}/imprimir": a.worksheetsPage,

		"GET /api/lists":        a.listSources,
		"GET /api/lists/{list}": a.openList,
		"POST /api/lists/read":  a.readList,
		"POST /api/lists/check": a.checkList,

		"PUT /api/rooms/{code}/lists": a.setRoomLists,

		"GET /api/words/mine":           site.OwnerOnly(a.listMine),
		"POST /api/words/mine":          site.OwnerOnly(a.addMine),
		"DELETE /api/words/mine/{word}": site.OwnerOnly(a.removeMine),
	})
	return a
}
