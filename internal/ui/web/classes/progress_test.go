package classes_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"suavez/internal/class"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/webtest"
	"suavez/internal/words"
)

// schoolYear makes a class of lessons of ten words, with a row for each pupil's word, as her own runs leave.
func schoolYear(teacher *webtest.Browser, pupils, lessons int) class.Class {
	var roster []class.Listed
	for n := range pupils {
		roster = append(roster, class.Listed{Name: fmt.Sprint("Aluna ", n+1), Number: n + 1})
	}
	animals, _ := words.BuiltIn("pt-BR").Find("animais")
	random := rand.New(rand.NewPCG(1, 2))
	plan := func(n int) lesson.Plan {
		var batch words.Batch
		for _, entry := range animals.Entries()[n*10%300:][:10] {
			batch.Rows = append(batch.Rows, words.Row{Entry: entry})
		}
		return lesson.Plan{Title: fmt.Sprint("Semana ", n+1), MaxErrors: 6, Words: lesson.ReadList(batch).Words}
	}
	school := teacher.School
	c := webtest.Must(school.Find(webtest.Must(school.Create(teacher.Visitor(), "5º A", plan(0), roster...)).Code))
	for n := range lessons {
		if n > 0 {
			c.Current = webtest.Must(school.AddLesson(c.Code, plan(n), true)).ID
		}
		var change class.Change
		for _, pupil := range c.Pupils {
			sheet := class.Sheet{Tag: fmt.Sprint(c.Code, "/", n, "/", pupil.ID), Lesson: c.Current, Pupil: pupil.ID, Source: class.OwnPace, Draw: lesson.Draw{Order: random.Perm(10)}}
			for at, item := range sheet.Draw.Order {
				mark := lesson.Mark{Stage: at + 1, Item: item, Over: true, Found: random.IntN(10) < 7, Errors: 3, Wrong: "XYZ"}
				sheet.Write(class.Stage{Number: at + 1, Over: true, Marks: []lesson.Mark{mark}})
			}
			change.Put = append(change.Put, sheet)
		}
		webtest.Must(0, teacher.Store.Commit(c.Code, change))
	}
	return c
}

// BenchmarkOpeningAClass fails if a page takes over twelve times as long with ten times the lessons.
func BenchmarkOpeningAClass(b *testing.B) {
	small, large := webtest.NewSiteOnDisk(b).Guest(), webtest.NewSiteOnDisk(b).Guest()
	of20, of200 := schoolYear(small, class.MaxPupils, 20), schoolYear(large, class.MaxPupils, 200)
	for _, page := range []struct{ name, path string }{{"class", ""}, {"progress", "/progresso"}, {"pupil", "/alunos/%d"}} {
		open := func(teacher *webtest.Browser, c class.Class) float64 {
			path := page.path
			if page.name == "pupil" {
				path = fmt.Sprintf(path, c.Pupils[0].ID)
			}
			began := time.Now()
			teacher.Get(classes.TeacherPath(c.Code) + path).Is(http.StatusOK)
			return float64(time.Since(began)) / float64(time.Millisecond)
		}
		b.Run(page.name, func(b *testing.B) {
			var few, many []float64
			for b.Loop() { // in turns, since the machine's speed drifts
				few, many = append(few, open(small, of20)), append(many, open(large, of200))
			}
			median := func(times []float64) float64 { return slices.Sorted(slices.Values(times))[len(times)/2] }
			ratio := median(many) / median(few)
			b.ReportMetric(median(few), "ms/20-lessons")
			b.ReportMetric(median(many), "ms/200-lessons")
			if b.ReportMetric(ratio, "times"); ratio > 12 {
				b.Errorf("200 lessons take %.1f times as long as 20", ratio)
			}
		})
	}
}

func TestProgressPagesFromTheLatestLessonsAndIsTheTeachersAlone(t *testing.T) {
	s := webtest.NewSite(t)
	teacher := s.Guest()
	c := schoolYear(teacher, 3, 17)
	path := classes.TeacherPath(c.Code) + "/progresso"
	teacher.Get(path).Is(http.StatusOK, "Aulas 3 a 17 de 17", "Semana 17", "?pagina=2").Lacks(">Semana 2<")
	teacher.Get(path+"?pagina=99").Is(http.StatusOK, "Aulas 1 a 2 de 17", ">Semana 2<", "?pagina=1").Lacks("Semana 17")
	teacher.Get(path+"?pagina=-x").Is(http.StatusOK, "Aulas 3 a 17 de 17")
	teacher.Get(fmt.Sprint(classes.TeacherPath(c.Code), "/alunos/", c.Pupils[1].ID)).Is(http.StatusOK, "1. Semana 1", "17. Semana 17").Lacks("Aluna 1")
	for _, refused := range []webtest.Answer{s.Guest().Get(path), s.Guest().Get(path + "/baixar"), s.Guest().Post(path, "word", "uva")} {
		refused.Is(http.StatusForbidden).Lacks("Aluna")
	}
	teacher.Get(classes.TeacherPath(newClass(teacher, caju).Code)+"/progresso").Is(http.StatusOK, "assim que alguém terminar")
}

func TestAReviewThatIsSentTwiceIsOneLessonAndAnEmptyOneIsRefused(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c := newClass(teacher, caju)
	path := classes.TeacherPath(c.Code) + "/progresso"
	form := url.Values{"after": {fmt.Sprint(c.Current)}, "word": {"caju", "maçã"}, "hint-caju": {"castanha"}, "hint-unticked": {"x"}}
	for range 2 {
		teacher.Do(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode()).Location()
	}
	teacher.Post(path).Is(http.StatusBadRequest, "Marque pelo menos uma palavra")
	given := webtest.Must(teacher.School.Lessons(c))
	webtest.Equal(t, "lessons", len(given), 2)
	webtest.Equal(t, "the review", given[1].Words, []lesson.Word{{Word: "caju", Hint: "castanha"}, {Word: "maçã"}})
	webtest.Equal(t, "the current lesson", webtest.Must(teacher.School.Find(c.Code)).Current, given[1].ID)
}

func TestProgressDownloadsKeepTextAsTextAndAnAbsenceApartFromAZero(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	plan := lesson.Plan{Title: "=SOMA(A1)", MaxErrors: 6, Words: []lesson.Word{caju}}
	made := webtest.Must(teacher.School.Create(teacher.Visitor(), "5º A", plan, class.Listed{Name: "=1+1", Number: 1}, class.Listed{Name: "<b>Bia", Number: 2}))
	c := webtest.Must(teacher.School.Find(made.Code))
	lost := map[int64][]lesson.Mark{c.Pupils[0].ID: {{Stage: 1, Over: true}}}
	webtest.Must(0, teacher.School.RecordResult(c.Code, c.Current, class.Result{Source: class.Receipt, Key: "k", Marks: lost}))
	path := classes.TeacherPath(c.Code) + "/progresso"
	teacher.Get(path).Is(http.StatusOK, "&lt;b&gt;Bia", "0<sup>c</sup>")
	download := path + "/baixar?formato="
	teacher.Get(download+"csv").Is(http.StatusOK, "Aluno;Geral (%);1. =SOMA(A1)\r\n'=1+1;0;0\r\n<b>Bia;;\r\nToda a turma;0;0\r\n")
	teacher.Get(download+"csv&tabela=resultados").Is(http.StatusOK, "\r\n'=1+1;1;'=SOMA(A1);")
	teacher.Get(download+"csv&tabela=palavras").Is(http.StatusOK, "\r\ncaju;'+ castanha;1;1;1;1\r\n")
	book := webtest.Must(excelize.OpenReader(teacher.Get(download + "xlsx").Body))
	webtest.Equal(t, "sheets", book.GetSheetList(), []string{"Progresso", "Resultados", "Palavras"})
	webtest.Equal(t, "a row", webtest.Must(book.GetRows("Progresso"))[1], []string{"=1+1", "0", "0"})
	webtest.Equal(t, "its formula", webtest.Must(book.GetCellFormula("Resultados", "C2")), "")
}
