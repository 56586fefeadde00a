package classes_test

import (
	"net/http"
	"testing"

	"suavez/internal/class"
	"suavez/internal/ui/web/webtest"
)

func TestADamagedClassIsListedSaysSoAndCanBeDeletedByItsTeacherAlone(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, stranger := s.Guest(), s.Guest()
	newClass(teacher, caju)
	if err := s.Store.CreateClass(class.Class{Code: "BCDFGH", Teachers: []string{teacher.Visitor().Device}}); err != nil {
		t.Fatal(err)
	}
	teacher.Get("/turmas").Is(http.StatusOK, "5º A", "danificados")
	stranger.Get("/t/BCDFGH").Is(http.StatusInternalServerError, "danificados")
	stranger.Post("/turmas/BCDFGH", "action", "delete").Is(http.StatusInternalServerError).Lacks(`value="delete"`)
	teacher.Get("/turmas/BCDFGH").Is(http.StatusInternalServerError, "danificados", `value="delete"`)
	teacher.Get(teacher.Post("/turmas/BCDFGH", "action", "delete").Location()).Is(http.StatusOK, "5º A").Lacks("BCDFGH")
}
