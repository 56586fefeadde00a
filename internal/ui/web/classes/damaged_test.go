package classes_test

import (
	"net/http"
	"testing"

	"suavez/internal/class"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/webtest"
)

func TestADamagedLessonIsListedSaysSoAndCanBeDeletedByItsTeacherAlone(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, stranger := s.Guest(), s.Guest()
	c := newClass(teacher, caju)
	teacher.Get(lessonPath(c)).Is(http.StatusOK)
	c.Current = webtest.Must(s.Store.AddLesson(c.Code, class.Lesson{}, true))
	teacher.Get(classes.TeacherPath(c.Code)).Is(http.StatusOK, "1 palavra", "danificados")
	stranger.Get(classes.PupilPath(c.Code)).Is(http.StatusInternalServerError, "danificados")
	stranger.Post(lessonPath(c), "action", "delete").Is(http.StatusForbidden)
	teacher.Get(lessonPath(c)).Is(http.StatusInternalServerError, "danificados", `value="delete"`)
	teacher.Get(teacher.Post(lessonPath(c), "action", "delete").Location()).Is(http.StatusOK, "1 palavra").Lacks("danificados")
	stranger.Get(classes.PupilPath(c.Code)).Is(http.StatusOK, "não tem aula agora")
}
