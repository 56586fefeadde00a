// Package classes is the classes' part of the site: making one, the teacher's pages and the pupil's.
package classes

import (
	"time"

	"suavez/internal/class"
	"suavez/internal/room"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
)

// Area is the classes' part of the site.
type Area struct {
	hub    *room.Hub
	school *class.School
	lists  *lists.Area
	// newClasses is by address. A class is kept until it is deleted, so it refills slowly.
	newClasses *site.Buckets
}

// Mount adds the area to a site.
func Mount(s *site.Site, hub *room.Hub, school *class.School, lists *lists.Area) *Area {
	a := &Area{hub: hub, school: school, lists: lists, newClasses: site.NewBuckets(500, time.Minute)}
	lists.Offer(a.offerLists)
	s.Add(site.Routes{
		"GET /turmas":                     a.classesPage,
		"POST /turmas":                    a.submitClass,
		"GET /turmas/{code}":              a.teaching(a.classPage("class")),
		"POST /turmas/{code}":             a.teaching(a.changeClass),
		"GET /turmas/{code}/telao":        a.teaching(a.classPage("class-screen")),
		"GET /turmas/{code}/imprimir":     a.teaching(a.worksheetsPage),
		"GET /turmas/{code}/baixar":       a.teaching(a.downloadReport),
		"GET /turmas/{code}/alunos/{id}":  a.teaching(a.pupilReport),
		"POST /turmas/{code}/alunos/{id}": a.teaching(a.changePupil),
		"GET /turmas/{code}/chave/{key}":  a.useClassKey,
		"POST /turmas/{code}/chave/{key}": a.useClassKey,
		"GET /t/{code}":                   a.pupilPage,
		"POST /t/{code}":                  a.pupilPage,
		"GET /t/{code}/qr.svg":            a.classQR,

		"POST /api/classes":               a.createClass,
		"GET /api/classes/{code}":         a.teaching(a.describeClass),
		"GET /api/classes/{code}/list":    a.teaching(sendList),
		"POST /api/classes/{code}/pupils": a.joinClass,
	})
	return a
}
