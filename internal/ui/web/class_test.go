package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/room"
)

func (b *browser) newClass(words ...class.Word) class.Class {
	b.t.Helper()
	var address classAddress
	made := b.api(http.MethodPost, "/api/classes", class.Plan{Title: "5º A", MaxErrors: 6, Words: words})
	_ = json.Unmarshal(made.is(http.StatusCreated).Body.Bytes(), &address)
	return must(b.School.Find(address.Code))
}

var caju = class.Word{Word: "caju", Hint: "+ castanha"}

func TestOnlyTheTeacherAndTheOwnerSeeOrChangeAClass(t *testing.T) {
	s := newSite(t)
	teacher, pupil := s.guest(), s.guest()
	c := teacher.newClass(caju)
	pupil.post(pupilPath(c.Code), "name", "Ana").location()
	path := teacherPath(c.Code)
	for _, page := range []string{path, path + "/telao", path + "/baixar", path + "/alunos/1", "/api/classes/" + c.Code, "/turmas?de=" + c.Code} {
		pupil.get(page).is(http.StatusForbidden).lacks("caju")
		s.guest().get(page).is(http.StatusForbidden).lacks("caju")
		teacher.get(page).is(http.StatusOK)
		s.owner().get(page).is(http.StatusOK)
	}
	pupil.post(path, "action", "delete").is(http.StatusForbidden)
	pupil.post(path+"/alunos/1", "action", "remove").is(http.StatusForbidden)
	pupil.post(path + "/chave/" + strings.ToLower(c.Key)).is(http.StatusForbidden)
	pupil.get("/turmas").lacks(c.Code)
	s.owner().get("/turmas").is(http.StatusOK, c.Code)

	// Teaching one class gives no hold on another's pupils.
	own := pupil.newClass(caju)
	pupil.post(teacherPath(own.Code)+"/alunos/1", "action", "remove").is(http.StatusNotFound)
	teacher.get(path).is(http.StatusOK, "Ana")
}

func TestGuessingClassCodesIsSlowedButNoPupilIsKeptOut(t *testing.T) {
	s := newSite(t)
	teacher, guesser := s.guest(), s.guest()
	hers, other := teacher.newClass(caju), teacher.newClass(caju)
	guesser.post(pupilPath(hers.Code), "name", "Ana").location()
	for n := range 20 {
		guesser.get(fmt.Sprintf("/s?codigo=AAAA%02d", n)).is(http.StatusNotFound, "Essa turma não existe")
	}
	guesser.get(pupilPath(other.Code)).is(http.StatusTooManyRequests)
	guesser.get(pupilPath(hers.Code)).is(http.StatusOK)
	equal(t, "a pasted link", s.guest().get("/s?codigo=http://localhost/t/"+strings.ToLower(other.Code)).location(), pupilPath(other.Code))
}

func TestTheFormsExampleIsReadAsItLooksAndComesBackWhenUsedAgain(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.Portuguese, i18n.English} {
		teacher, example := newSite(t).guest(), i18n.For(lang).T("class.example")
		var want []class.Word
		for line := range strings.SplitSeq(example, "\n") {
			word, hint, _ := strings.Cut(line, "; ")
			want = append(want, class.Word{Word: word, Hint: hint})
		}
		for _, text := range []string{example, listText(&visit{texts: i18n.For(lang)}, want)} {
			teacher.upload(http.MethodPost, "/turmas", "title", "302", "text", text).is(http.StatusOK, "3 palavras lidas").lacks("cabeçalho")
			path := teacher.upload(http.MethodPost, "/turmas", "title", "302", "text", text, "seen", fingerprint(want)).location()
			made := must(teacher.School.Find(strings.TrimPrefix(path, teacherPath(""))))
			equal(t, "plan", made.Plan, class.Plan{Title: "302", Words: want, MaxErrors: 6, Gentle: true})
		}
	}
}

func TestATeacherIsToldWhenHintsWereTakenToComeFirst(t *testing.T) {
	newSite(t).guest().upload(http.MethodPost, "/turmas", "title", "A", "text", "bicho que mia no telhado;gato\nbicho que late no quintal;cão").
		is(http.StatusOK, "A coluna 2 (“gato”) foi lida como a palavra")
}

func TestAWordTakenForAHeaderIsKeptByDoingWhatTheNoteSays(t *testing.T) {
	teacher := newSite(t).guest()
	const advice = "escreva “palavra” em uma linha acima"
	for _, list := range []string{"nome\nverbo\nadjetivo", "termo\ntexto\nfrase", "palavra\nfrase\nverbo", "name\nverb\nadjective"} {
		first, _, _ := strings.Cut(list, "\n")
		teacher.upload(http.MethodPost, "/turmas", "title", "A", "text", list).is(http.StatusOK, "2 palavras lidas", advice)
		for _, header := range []string{"palavra\n", "word\n"} {
			teacher.upload(http.MethodPost, "/turmas", "title", "A", "text", header+list).
				is(http.StatusOK, "3 palavras lidas", `<th scope="row">`+first+"</th>").lacks(advice)
		}
	}
}

func TestATeacherCanSayWhichColumnHasTheWords(t *testing.T) {
	newSite(t).guest().upload(http.MethodPost, "/turmas", "title", "A", "text", "mia;gato\nlate;cão", "wordColumn", "2").
		is(http.StatusOK, `<th scope="row">gato</th><td>mia</td>`, `min="1" value="2"`)
}

func TestABadClassIsRefusedWithItsCauseAndTheFormIsKept(t *testing.T) {
	teacher := newSite(t).guest()
	var long strings.Builder
	for n := range class.MaxWords + 1 {
		fmt.Fprintf(&long, "termo%c%c\n", 'a'+n/26, 'a'+n%26)
	}
	for _, bad := range []struct{ title, text, errors, cause string }{
		{"A", long.String(), "6", "de 1 a 200 palavras"},
		{"A", "αβγ", "6", "não tem nenhuma letra"},
		{" ", "caju", "6", "de 1 a 60 caracteres"},
		{"A", "caju", "11", "de 1 a 10"},
	} {
		teacher.upload(http.MethodPost, "/turmas", "title", bad.title, "text", bad.text, "maxErrors", bad.errors).
			is(http.StatusBadRequest, bad.cause, bad.text+"</textarea>")
	}
	equal(t, "classes", len(must(teacher.School.Taught(room.AtTerminal))), 0)
}

func TestNoCellOfAReportIsAFormula(t *testing.T) {
	s := newSite(t)
	teacher := s.guest()
	c := teacher.newClass(caju)
	for _, name := range []string{"=1+1", `a;@b,"-c`} {
		s.guest().post(pupilPath(c.Code), "name", name).location()
	}
	download := teacherPath(c.Code) + "/baixar?formato="
	teacher.get(download+"csv").is(http.StatusOK, "\r\n'=1+1;0;0;;0;\r\n", `"a;'@b,""'-c";0`)
	teacher.get(download+"csv&tabela=palavras").is(http.StatusOK, "caju;'+ castanha;")
	book := must(excelize.OpenReader(teacher.get(download + "xlsx").Body))
	equal(t, "sheets", book.GetSheetList(), []string{"Alunos", "Palavras", "Jogadas"})
	equal(t, "a row", must(book.GetRows("Alunos"))[1], []string{"=1+1", "0", "0", "", "0"})
	equal(t, "its formula", must(book.GetCellFormula("Alunos", "A2")), "")
	teacher.post("/idioma", "lang", "en")
	teacher.get(download+"csv").is(http.StatusOK, "\uFEFFPupil,Played,")
}
