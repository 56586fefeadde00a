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
	// newClasses is by address, and counts lessons too. Both are kept until they are deleted, so it refills slowly.
	newClasses *site.Buckets
}

// Mount adds the area to a site.
func Mount(s *site.Site, hub *room.Hub, school *class.School, lists *lists.Area) *Area {
	a := &Area{hub: hub, school: school, lists: lists, newClasses: site.NewBuckets(500, time.Minute)}
	lists.Offer(a.offerLists)
	s.Add(site.Routes{
		"GET /turmas":                     a.classesPage,
		"POST /turmas":                    a.submitClass,
		"GET /turmas/{code}":              a.teaching(a.classPage),
		"POST /turmas/{code}":             a.teaching(a.changeClass),
		"GET /turmas/{code}/telao":        a.teaching(a.screenPage),
		"GET /turmas/{code}/imprimir":     a.inLesson(a.worksheetsPage),
		"GET /turmas/{code}/baixar":       a.inLesson(a.downloadReport),
		"GET /turmas/{code}/alunos":       a.teaching(a.rosterPage),
		"POST /turmas/{code}/alunos":      a.thenRefresh(a.addPupils),
		"GET /turmas/{code}/alunos/{id}":  a.teaching(a.pupilReport),
		"POST /turmas/{code}/alunos/{id}": a.thenRefresh(a.changePupil),
		"GET /turmas/{code}/chave/{key}":  a.useClassKey,
		"POST /turmas/{code}/chave/{key}": a.useClassKey,

		"GET /turmas/{code}/aulas":                       a.teaching(a.newLessonPage),
		"POST /turmas/{code}/aulas":                      a.teaching(a.submitLesson),
		"GET /turmas/{code}/aulas/{lesson}":              a.inLesson(a.lessonPage),
		"POST /turmas/{code}/aulas/{lesson}":             a.teaching(a.changeLesson),
		"GET /turmas/{code}/aulas/{lesson}/imprimir":     a.inLesson(a.worksheetsPage),
		"GET /turmas/{code}/aulas/{lesson}/baixar":       a.inLesson(a.downloadReport),
		"GET /turmas/{code}/aulas/{lesson}/respostas":    a.inLesson(a.rulingsPage),
		"POST /turmas/{code}/aulas/{lesson}/respostas":   a.inLesson(a.rule),
		"GET /turmas/{code}/aulas/{lesson}/alunos/{id}":  a.inLesson(a.playsPage),
		"POST /turmas/{code}/aulas/{lesson}/alunos/{id}": a.inLesson(a.changePlays),

		"GET /turmas/{code}/progresso":        a.teaching(a.progressPage),
		"POST /turmas/{code}/progresso":       a.teaching(a.makeReview),
		"GET /turmas/{code}/progresso/baixar": a.teaching(a.downloadProgress),

		"POST /turmas/{code}/aulas/{lesson}/juntos": a.inLesson(a.gather),
		"GET /turmas/{code}/juntos":                 a.teaching(a.stagePage),
		"POST /turmas/{code}/juntos":                a.teaching(a.adjourn),

		"GET /t/{code}":        a.pupilPage,
		"POST /t/{code}":       a.sitDown,
		"POST /t/{code}/sair":  a.handOn,
		"GET /t/{code}/qr.svg": a.classQR,

		"POST /api/classes":                             a.createClass,
		"POST /api/register":                            previewRegister,
		"GET /api/classes/{code}":                       a.inLesson(a.describeLesson),
		"GET /api/classes/{code}/list":                  a.inLesson(sendList),
		"POST /api/classes/{code}/lessons":              a.teaching(a.createLesson),
		"GET /api/classes/{code}/lessons/{lesson}":      a.inLesson(a.describeLesson),
		"GET /api/classes/{code}/lessons/{lesson}/list": a.inLesson(sendList),
		"POST /api/classes/{code}/pupils":               a.joinClass,
		"GET /api/classes/{code}/seat":                  a.describeSeat,
	})
	return a
}
