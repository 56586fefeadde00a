package classes_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/webtest"
)

func newClass(b *webtest.Browser, words ...lesson.Word) class.Class {
	b.T.Helper()
	var address struct{ Code string }
	made := b.API(http.MethodPost, "/api/classes", lesson.Plan{Title: "5º A", MaxErrors: 6, Words: words})
	_ = json.Unmarshal(made.Is(http.StatusCreated).Body.Bytes(), &address)
	return webtest.Must(b.School.Find(address.Code))
}

// lessonPath returns that of the class's current lesson.
func lessonPath(c class.Class) string {
	return fmt.Sprint(classes.TeacherPath(c.Code), "/aulas/", c.Current)
}

var caju = lesson.Word{Word: "caju", Hint: "+ castanha"}

func TestOnlyTheTeacherAndTheOwnerSeeOrChangeAClass(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, pupil := s.Guest(), s.Guest()
	c := newClass(teacher, caju)
	pupil.Post(classes.PupilPath(c.Code), "name", "Ana").Location()
	path := classes.TeacherPath(c.Code)
	ana := fmt.Sprint("/alunos/", webtest.Must(s.School.Find(c.Code)).Pupils[0].ID)
	for _, page := range []string{
		path, path + "/telao", path + "/baixar", path + ana, "/api/classes/" + c.Code, "/turmas?de=" + c.Code, path + "/alunos", path + "/aulas",
		lessonPath(c), lessonPath(c) + ana, lessonPath(c) + "/respostas", lessonPath(c) + "/baixar", fmt.Sprint("/api/classes/", c.Code, "/lessons/", c.Current),
	} {
		pupil.Get(page).Is(http.StatusForbidden).Lacks("caju")
		s.Guest().Get(page).Is(http.StatusForbidden).Lacks("caju")
		teacher.Get(page).Is(http.StatusOK)
		s.Owner().Get(page).Is(http.StatusOK)
	}
	pupil.Post(path, "action", "delete").Is(http.StatusForbidden)
	pupil.Post(path+ana, "action", "remove").Is(http.StatusForbidden)
	pupil.Post(path + "/chave/" + strings.ToLower(c.Key)).Is(http.StatusForbidden)
	pupil.Get("/turmas").Lacks(c.Code)
	s.Owner().Get("/turmas").Is(http.StatusOK, c.Code)

	// Teaching one class gives no hold on another's pupils.
	own := newClass(pupil, caju)
	pupil.Post(classes.TeacherPath(own.Code)+ana, "action", "remove").Is(http.StatusNotFound)
	theirs := fmt.Sprint(classes.TeacherPath(own.Code), "/aulas/", c.Current)
	pupil.Get(theirs).Is(http.StatusNotFound)
	pupil.Post(theirs, "action", "delete").Is(http.StatusNotFound)
	pupil.Get(fmt.Sprint("/turmas?de=", own.Code, "&aula=", c.Current)).Is(http.StatusNotFound)
	teacher.Get(path).Is(http.StatusOK, "Ana")
}

func TestGuessingClassCodesIsSlowedButNoPupilIsKeptOut(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, guesser := s.Guest(), s.Guest()
	hers, other := newClass(teacher, caju), newClass(teacher, caju)
	guesser.Post(classes.PupilPath(hers.Code), "name", "Ana").Location()
	for n := range 20 {
		guesser.Get(fmt.Sprintf("/s?codigo=AAAA%02d", n)).Is(http.StatusNotFound, "Essa turma não existe")
	}
	guesser.Get(classes.PupilPath(other.Code)).Is(http.StatusTooManyRequests)
	guesser.Get(classes.PupilPath(hers.Code)).Is(http.StatusOK)
	webtest.Equal(t, "a pasted link", s.Guest().Get("/s?codigo=http://localhost/t/"+strings.ToLower(other.Code)).Location(), classes.PupilPath(other.Code))
}

func TestTheFormsExampleIsReadAsItLooksAndComesBackWhenUsedAgain(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.Portuguese, i18n.English} {
		teacher, example := webtest.NewSite(t).Guest(), i18n.For(lang).T("class.example")
		var want []lesson.Word
		for line := range strings.SplitSeq(example, "\n") {
			word, hint, _ := strings.Cut(line, "; ")
			want = append(want, lesson.Word{Word: word, Hint: hint})
		}
		for _, text := range []string{example, lessons.ListText(&site.Visit{Texts: i18n.For(lang)}, want)} {
			teacher.Upload(http.MethodPost, "/turmas", "title", "302", "text", text).Is(http.StatusOK, "3 palavras lidas").Lacks("é o cabeçalho")
			path := teacher.Upload(http.MethodPost, "/turmas", "title", "302", "text", text, "seen", lessons.Form{Plan: lesson.Plan{Words: want}}.Seen()).Location()
			made := webtest.Must(teacher.School.Find(strings.TrimPrefix(path, classes.TeacherPath(""))))
			webtest.Equal(t, "plan", webtest.Must(teacher.School.CurrentLesson(made)).Plan, webtest.Must(lesson.Plan{Title: "302", Words: want, MaxErrors: 6, Gentle: true}.Check()))
		}
	}
}

func TestATeacherIsToldWhenHintsWereTakenToComeFirst(t *testing.T) {
	webtest.NewSite(t).Guest().Upload(http.MethodPost, "/turmas", "title", "A", "text", "bicho que mia no telhado;gato\nbicho que late no quintal;cão").
		Is(http.StatusOK, "A coluna 2 (“gato”) foi lida como a palavra")
}

func TestAWordTakenForAHeaderIsKeptByDoingWhatTheNoteSays(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	const advice = "escreva “palavra” em uma linha acima"
	for _, list := range []string{"nome\nverbo\nadjetivo", "termo\ntexto\nfrase", "palavra\nfrase\nverbo", "name\nverb\nadjective"} {
		first, _, _ := strings.Cut(list, "\n")
		teacher.Upload(http.MethodPost, "/turmas", "title", "A", "text", list).Is(http.StatusOK, "2 palavras lidas", advice)
		for _, header := range []string{"palavra\n", "word\n"} {
			teacher.Upload(http.MethodPost, "/turmas", "title", "A", "text", header+list).
				Is(http.StatusOK, "3 palavras lidas", `<th scope="row">`+first+"</th>").Lacks(advice)
		}
	}
}

func TestATeacherCanSayWhichColumnHasTheWords(t *testing.T) {
	webtest.NewSite(t).Guest().Upload(http.MethodPost, "/turmas", "title", "A", "text", "mia;gato\nlate;cão", "wordColumn", "2").
		Is(http.StatusOK, `<th scope="row">gato</th><td>mia</td>`, `min="1" value="2"`)
}

func TestABadClassIsRefusedWithItsCauseAndTheFormIsKept(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	var long strings.Builder
	for n := range lesson.MaxWords + 1 {
		fmt.Fprintf(&long, "termo%c%c\n", 'a'+n/26, 'a'+n%26)
	}
	for _, bad := range []struct{ title, text, errors, cause string }{
		{"A", long.String(), "6", "de 1 a 200 palavras"},
		{"A", "αβγ", "6", "não tem nenhuma letra"},
		{" ", "caju", "6", "de 1 a 60 caracteres"},
		{"A", "caju", "11", "de 1 a 10"},
	} {
		teacher.Upload(http.MethodPost, "/turmas", "title", bad.title, "text", bad.text, "maxErrors", bad.errors).
			Is(http.StatusBadRequest, bad.cause, bad.text+"</textarea>")
	}
	webtest.Equal(t, "classes", len(webtest.Must(teacher.School.Taught(room.AtTerminal))), 0)
}

func TestNoCellOfAReportIsAFormula(t *testing.T) {
	s := webtest.NewSite(t)
	teacher := s.Guest()
	c := newClass(teacher, caju)
	for _, name := range []string{"=1+1", `a;@b,"-c`} {
		s.Guest().Post(classes.PupilPath(c.Code), "name", name).Location()
	}
	download := classes.TeacherPath(c.Code) + "/baixar?formato="
	teacher.Get(download+"csv").Is(http.StatusOK, "\r\n'=1+1;0;0;;0;\r\n", `"a;'@b,""'-c";0`)
	teacher.Get(download+"csv&tabela=palavras").Is(http.StatusOK, "caju;'+ castanha;")
	book := webtest.Must(excelize.OpenReader(teacher.Get(download + "xlsx").Body))
	webtest.Equal(t, "sheets", book.GetSheetList(), []string{"Alunos", "Palavras", "Jogadas"})
	webtest.Equal(t, "a row", webtest.Must(book.GetRows("Alunos"))[1], []string{"=1+1", "0", "0", "", "0"})
	webtest.Equal(t, "its formula", webtest.Must(book.GetCellFormula("Alunos", "A2")), "")
	teacher.Post("/idioma", "lang", "en")
	teacher.Get(download+"csv").Is(http.StatusOK, "\uFEFFPupil,Played,")
}

func TestALineAddedToAReusedListHasItsHint(t *testing.T) {
	text := lessons.ListText(&site.Visit{Texts: i18n.For(i18n.Portuguese)}, []lesson.Word{{Word: "gato", Hint: "mia; ronrona"}, {Word: "cão", Hint: "late"}})
	webtest.NewSite(t).Guest().Upload(http.MethodPost, "/turmas", "title", "A", "text", text+"pato; nada na lagoa").
		Is(http.StatusOK, `gato</th><td>mia; ronrona</td>`, `pato</th><td>nada na lagoa</td>`)
}

func TestOnlyItsTeacherOpensAClasssListInTheEditor(t *testing.T) {
	s := webtest.NewSite(t)
	teacher, other := s.Guest(), s.Guest()
	const table = `{"tables":[{"roles":["word","hint"],"rows":[{"cells":["gato","mia"]}]}]}`
	code := strings.TrimPrefix(teacher.Upload(http.MethodPost, "/turmas", "title", "Bichos do 5º", "table", table).Location(), classes.TeacherPath(""))
	teacher.Get("/api/lists").Is(http.StatusOK, "Bichos do 5º")
	teacher.Get("/api/classes/"+code+"/list").Is(http.StatusOK, `["gato","mia"]`)
	other.Get("/api/lists").Is(http.StatusOK).Lacks("Bichos do 5º")
	other.Get("/api/classes/" + code + "/list").Is(http.StatusForbidden)
}
