package classes_test

import (
	"net/http"
	"strings"
	"testing"

	"suavez/internal/lesson"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/webtest"
)

func TestOnlyTheTeacherAndTheOwnerOpenAClasssWorksheets(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, pupil := s.Guest(), s.Guest()
	c := newClass(teacher, caju)
	pupil.Post(classes.PupilPath(c.Code), "name", "Ana").Location()
	path := classes.TeacherPath(c.Code) + "/imprimir"
	teacher.Get(lessonPath(c)).Is(http.StatusOK, lessonPath(c)+"/imprimir")
	teacher.Get(path).Is(http.StatusOK, "caju", "Palavra da aula")
	s.Owner().Get(path).Is(http.StatusOK, "caju")
	pupil.Get(path).Is(http.StatusForbidden).Lacks("caju")
	s.Guest().Get(path + "?gabarito=nao").Is(http.StatusForbidden).Lacks("caju")
}

func TestAWorksheetKeepsTextAsTextAndItsAnswersForTheKey(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c := newClass(teacher, lesson.Word{Word: "<i>casa", Hint: "<u>lar"}, lesson.Word{Word: "sapo", Hint: "pula"}, lesson.Word{Word: "<s>mesa"})
	path := classes.TeacherPath(c.Code) + "/imprimir"
	all := teacher.Get(path+"?versoes=4").Is(http.StatusOK, "&lt;u&gt;lar", "Versão D", "Palavras cruzadas: &lt;s&gt;mesa ficou de fora, por falta de uma dica")
	for _, tag := range []string{"<i>", "<u>", "<s>"} {
		all.Lacks(tag)
	}
	webtest.Equal(t, "name lines", strings.Count(all.Body.String(), "Nome:"), 16)
	webtest.Equal(t, "keys", strings.Count(all.Body.String(), ">Gabarito<"), 16)

	blank := teacher.Get(path+"?tipo=letters&tipo=crossword&tipo=stop&gabarito=nao").Is(http.StatusOK, "pula", `class="gap"></b>`)
	for _, answer := range []string{"sapo", `class="gap">A`, ">S</text>"} {
		all.Is(http.StatusOK, answer)
		blank.Lacks(answer)
	}
}
