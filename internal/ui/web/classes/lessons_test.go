package classes_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/webtest"
)

const oneWord = `{"tables":[{"roles":["word"],"rows":[{"cells":["gato"]}]}]}`

// withRoster makes a class from a pasted register.
func withRoster(teacher *webtest.Browser, register string) class.Class {
	path := teacher.Upload(http.MethodPost, "/turmas", "title", "5º A", "lesson", "", "table", oneWord, "pupils", register).Location()
	return webtest.Must(teacher.School.Find(strings.TrimPrefix(path, classes.TeacherPath(""))))
}

func TestTheRosterIsShownOnlyWhileEntryIsOpen(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, pupil := s.Guest(), s.Guest()
	c := withRoster(teacher, "1 ANA LIMA\n2 MARIA EDUARDA DOS SANTOS OLIVEIRA")
	path := classes.PupilPath(c.Code)
	pupil.Get(path).Is(http.StatusOK, "Ana Lima", "Maria Eduarda Oliveira").Lacks("Santos")
	pupil.Post(path, "pupil", fmt.Sprint(c.Pupils[0].ID)).Location()
	teacher.Post(classes.TeacherPath(c.Code), "action", "close")
	teacher.Upload(http.MethodPost, classes.TeacherPath(c.Code)+"/aulas", "table", oneWord).Location()
	for _, answer := range []webtest.Answer{
		s.Guest().Get(path).Is(http.StatusForbidden),
		s.Guest().Get(path + "?dupla=1").Is(http.StatusForbidden),
		s.Guest().Post(path, "name", "maria", "suggest", "").Is(http.StatusForbidden),
		s.Guest().Post(path, "pupil", fmt.Sprint(c.Pupils[1].ID)).Is(http.StatusForbidden),
		s.Guest().Get("/api/classes/" + c.Code + "/seat").Is(http.StatusOK),
		teacher.Get(classes.TeacherPath(c.Code) + "/telao").Is(http.StatusOK),
		pupil.Get(path).Is(http.StatusOK, "Aula 2", "Começar como Ana Lima"),
	} {
		answer.Lacks("Eduarda")
	}
	pupil.Get(pupil.Post(path).Location()).Is(http.StatusOK, "data-room")
}

func TestPartOfANameIsAskedAboutBeforeItBecomesAnotherPupil(t *testing.T) {
	s := webtest.NewSite(t)
	c, pupil := withRoster(s.Guest(), "Ana Clara Lima\nBia Reis"), s.Guest()
	path := classes.PupilPath(c.Code)
	pupil.Post(path, "name", "ana", "suggest", "").Is(http.StatusOK, "Ana Clara Lima", "entrar como ana").Lacks("Bia")
	pupil.Post(path, "name", "bia reis", "suggest", "").Location()
	s.Guest().Post(path, "name", "ana").Location()
	webtest.Equal(t, "pupils", len(webtest.Must(s.School.Find(c.Code)).Pupils), 3)
}

func TestAddingPupilsNamesAllThatWasLeftOutAndKeepsARefusedList(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	path := classes.TeacherPath(withRoster(teacher, "Ana").Code) + "/alunos"
	teacher.Post(path, "pupils", "Nº;Nome;RA\n1;ANA;77001\n2;<b>BIA;77002\n3;CAIO;transferido").
		Is(http.StatusOK, "1 aluno incluído", "Já estava na turma: Ana", "“3 CAIO transferido” ficou de fora", "como “77001”").Lacks("<b>")
	var many strings.Builder
	for n := range class.MaxPupils - 1 {
		fmt.Fprintln(&many, "Aluno", n+1)
	}
	teacher.Post(path, "pupils", many.String()).Is(http.StatusBadRequest, "até 60 alunos", many.String()+"</textarea>", ">2 alunos<")
}

func TestALessonNeedsAListAndASubjectOnlyIfItsGameDoes(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c := newClass(teacher, caju)
	path := classes.TeacherPath(c.Code) + "/aulas"
	teacher.Upload(http.MethodPost, path, "game", "forca").Is(http.StatusBadRequest)
	teacher.Upload(http.MethodPost, path, "game", "categorias", "table", oneWord).Is(http.StatusBadRequest, "é o tema que o aluno vê")
	teacher.Upload(http.MethodPost, path, "game", "adedonha", "table", `{"tables":[]}`).Location()
	teacher.Upload(http.MethodPost, path, "game", "adivinhacao", "low", "1", "high", "20", "later", "on").Location()
	webtest.Equal(t, "the current one", webtest.Must(teacher.School.CurrentLesson(webtest.Must(teacher.School.Find(c.Code)))).Title, "Aula 2")
	teacher.Get(classes.TeacherPath(c.Code)).Is(http.StatusOK, "Aula 3")
}

func TestTheTeacherRulesOnAnAnswerAndTheFilesFollow(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c := withRoster(teacher, "Ana")
	c.Current = webtest.Must(teacher.School.AddLesson(c.Code, lesson.Plan{Title: "Stop", Game: "adedonha", Columns: []string{"Animais", "Frutas", "Cores"}}, true)).ID
	marks := []lesson.Mark{
		{Stage: 1, Item: lesson.NoItem, Over: true, Letter: "B", Wrote: "<i>bugio", Doubtful: true},
		{Stage: 4, Item: lesson.NoItem, Over: true, Letter: "B", Column: 1, Wrote: "banana", Found: true, Second: true},
	}
	err := teacher.School.RecordResult(c.Code, c.Current, class.Result{Source: class.Receipt, Marks: map[int64][]lesson.Mark{c.Pupils[0].ID: marks}})
	webtest.Equal(t, "recording", err, nil)
	teacher.Get(lessonPath(c)).Is(http.StatusOK, "1 resposta espera", "Enviado pelo aluno", "no fim: 1 de 1")
	download := lessonPath(c) + "/baixar?formato=csv&tabela="
	teacher.Get(download+"jogadas").Is(http.StatusOK, "Ana;1;Animais · B;A conferir;0;;<i>bugio").Lacks("banana")
	teacher.Get(download+"segunda").Is(http.StatusOK, "Ana;1;Frutas · B;Acertou;0;;banana")

	page := teacher.Get(lessonPath(c)+"/respostas").Is(http.StatusOK, "&lt;i&gt;bugio")
	field := regexp.MustCompile(`answer-\w+`).FindString(page.Body.String())
	teacher.Get(teacher.Post(lessonPath(c)+"/respostas", field, "right").Location()).Is(http.StatusOK, "100%").Lacks("resposta espera")
	teacher.Get(download+"alunos").Is(http.StatusOK, "Ana;1;1;100;0;;Enviado pelo aluno")
}
