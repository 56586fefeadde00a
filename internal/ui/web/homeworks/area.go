// Package homeworks is the app's homework: the pages of a pupil who does one, and those of a teacher
// who sets one with no server.
package homeworks

import (
	"suavez/internal/homework"
	"suavez/internal/room"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
)

type area struct {
	hub     *room.Hub
	satchel *homework.Satchel
	binder  *homework.Binder
	lists   *lists.Area
	address string
}

// Mount adds the area to a site. The satchel is a course of the hub, and the address is the
// app's own, if it has one.
func Mount(s *site.Site, hub *room.Hub, satchel *homework.Satchel, lists *lists.Area, address string) {
	a := area{hub, satchel, &homework.Binder{Store: satchel.Store}, lists, address}
	s.Add(site.Routes{
		"GET /licao":               a.tasksPage,
		"POST /licao":              a.tasksPage,
		"GET /licao/{id}":          a.taskPage,
		"POST /licao/{id}":         a.taskPage,
		"GET /licao/{id}/{serial}": a.runPage,

		"GET /licoes":                     a.binderPage,
		"POST /licoes":                    a.makeHomework,
		"GET /licoes/{id}":                a.folderPage,
		"POST /licoes/{id}":               a.folderPage,
		"GET /licoes/{id}/respostas":      a.rulingsPage,
		"POST /licoes/{id}/respostas":     a.rule,
		"GET /licoes/{id}/alunos/{pupil}": a.playsPage,
		"GET /licoes/{id}/baixar":         a.downloadReport,
	})
}

func idOf(v *site.Visit) homework.ID { return homework.ID(v.R.PathValue("id")) }
