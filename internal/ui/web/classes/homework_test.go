package classes_test

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/homework"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/webtest"
)

var fruitList = []lesson.Word{{Word: "maçã"}, {Word: "açaí"}, {Word: "caju"}, {Word: "uva"}, {Word: "pera"}}

// homeworkClass returns a class with a roster, and its lesson as a pupil's device would open it.
func homeworkClass(teacher *webtest.Browser, roster ...string) (class.Class, homework.Homework) {
	c := newClass(teacher, fruitList...)
	for _, name := range roster {
		if _, _, err := teacher.School.AddPupils(c.Code, class.Listed{Name: name}); err != nil {
			teacher.T.Fatal(err)
		}
	}
	return c, webtest.Must(homework.Open(teacher.Get(lessonPath(c) + "/casa").Is(http.StatusOK).Body.String()))
}

// receiptOf is of a pupil who found the first so many fruits.
func receiptOf(h homework.Homework, name string, found int) string {
	receipt := homework.Receipt{Homework: h.ID, Name: name}
	for at := range fruitList {
		mark := lesson.Mark{Stage: at + 1, Item: at, Over: true, Found: true, Errors: 1, Wrong: "Z"}
		if at >= found {
			mark.Found, mark.Errors, mark.Wrong = false, 6, "KWYQXZ"
		}
		receipt.Marks = append(receipt.Marks, mark)
	}
	return receipt.Code()
}

func reportOf(teacher *webtest.Browser, c class.Class) (report class.Report) {
	_ = json.Unmarshal(teacher.Get("/api/classes/"+c.Code).Is(http.StatusOK).Body.Bytes(), &report)
	return report
}

func plainText(page webtest.Answer) string {
	return html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page.Body.String(), ""))
}

// layouts write a message from its minute, its sender and its text. They are model-written, after each messenger's.
var layouts = map[string]func(minute int, sender, text string) string{
	"Android export": func(minute int, sender, text string) string {
		return fmt.Sprintf("10/03/2026 19:%02d - %s: %s\n", minute, sender, text)
	},
	"iPhone export": func(minute int, sender, text string) string {
		return fmt.Sprintf("\u200e[10/03/2026, 7:%02d:15\u202fPM] ~\u202f\u202a%s\u202c: %s\r\n", minute, sender, text)
	},
	"WhatsApp Web": func(minute int, sender, text string) string {
		return fmt.Sprintf("[19:%02d, 10/03/2026] %s: %s\n", minute, sender, text)
	},
	"Telegram": func(minute int, sender, text string) string {
		return fmt.Sprintf("%s, [10/03/2026 19:%02d]\n%s\n\n", sender, minute, text)
	},
	"forwarded e-mail": func(minute int, sender, text string) string {
		wrapped := regexp.MustCompile(`(\w{38})`).ReplaceAllString(text, "$1\n")
		return fmt.Sprintf("Em ter., 10 de mar. de 2026 às 19:%02d, %s escreveu:\r\n> %s\r\n\r\n", minute, sender, strings.ReplaceAll(wrapped, "\n", "\r\n> "))
	},
}

func TestThirtyReceiptsPastedFromAChatGiveTheRightReport(t *testing.T) {
	given := strings.Fields("Ana Bruno Cecília Davi Elisa Felipe Gabriela Heitor Ísis João Kauã Lívia Miguel Natália Otávio")
	roster, typed := []string{"Zeca Ausente"}, []string{}
	for at, name := range given {
		roster = append(roster, name+" da Conceição Souza", strings.ToUpper(name)+" Araújo Lima")
		typed = append(typed, []string{name + " Souza", name + " conceicao", name + " C. S."}[at%3], strings.ToLower(name)+" araujo")
	}
	for name, message := range layouts {
		t.Run(name, func(t *testing.T) {
			teacher := webtest.NewSite(t).Guest()
			c, h := homeworkClass(teacher, roster...)
			_, other := homeworkClass(teacher)
			chat := message(0, "Prof. Márcia", "Lição de casa: "+h.Link("https://escola.example/")) + message(0, "Mãe do Davi", "<Mídia oculta>")
			for at, pupil := range typed {
				sender := []string{"Mãe de " + pupil, fmt.Sprint("+55 11 91234-56", 10+at), "Vó Lúcia 🌻"}[at%3]
				chat += message(at, sender, pupil+" fez a lição “5º A”.\n"+receiptOf(h, pupil, at%6)) + message(at, "Prof. Márcia", "Obrigada! 👏")
			}
			var named []string
			for _, odd := range [][2]string{
				{receiptOf(h, typed[4], 4), "o de " + typed[4] + ", igual ao da linha"},
				{receiptOf(h, "Zeca", 5)[:30], "veio cortado"},
				{receiptOf(other, "Zeca Ausente", 5), "Zeca Ausente"},
				{receiptOf(h, typed[0], 5), typed[0] + ", 5 de 5"},
				{receiptOf(h, "Ana", 5), "Ana, 5 de 5"},
			} {
				sent := message(59, "Tio Beto", odd[0])
				before, _, _ := strings.Cut(sent, "SUAVEZ")
				named = append(named, fmt.Sprintf("Linha %d: %s", 1+strings.Count(chat+before, "\n"), odd[1]))
				chat += sent
			}

			for _, headline := range []string{"30 comprovantes entraram no relatório", "30 já estavam no relatório"} {
				page := plainText(teacher.Post(lessonPath(c)+"/casa", "action", "read", "chat", chat).Is(http.StatusOK))
				for _, want := range append(named, headline, "1 não pôde ser lido", "1 é de outra lição", "1 veio repetido", "2 esperam", "Falta 1 aluno") {
					webtest.Equal(t, want, strings.Contains(page, want), true)
				}
				report, got, want := reportOf(teacher, c), map[string]string{}, map[string]string{"Zeca Ausente": " 0 of 0, 0 errors"}
				for _, line := range report.Pupils {
					got[line.Name] = fmt.Sprintf("%s %d of %d, %d errors", line.Source, line.Found, line.Played, line.Errors)
				}
				for at, name := range roster[1:] {
					want[name] = fmt.Sprintf("receipt %d of 5, %d errors", at%6, at%6+6*(5-at%6))
				}
				for _, line := range report.Words {
					got[line.Word.Word] = fmt.Sprint(line.Found, " of ", line.Played)
				}
				for at, word := range fruitList {
					want[word.Word] = fmt.Sprint(25-5*at, " of 30")
				}
				webtest.Equal(t, "report", got, want)
			}
			teacher.Get(lessonPath(c)).Is(http.StatusOK, "Enviado pelo aluno")
		})
	}
}

func TestTheTeacherSaysWhoseAReceiptIsAndCanTakeItBack(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c, h := homeworkClass(teacher, "Ana Lima", "Ana Souza")
	page, souza := lessonPath(c)+"/casa", fmt.Sprint(reportOf(teacher, c).Pupils[1].ID)
	found := func() (all string) {
		for _, line := range reportOf(teacher, c).Pupils {
			all += fmt.Sprint(line.Name, " ", line.Found, "; ")
		}
		return all
	}
	ana, bold := receiptOf(h, "Ana", 3), receiptOf(h, "<b>Zé</b>", 2)
	teacher.Post(page, "action", "read", "chat", "<i>"+ana+"\n"+bold).Is(http.StatusOK, "É de Ana Souza", "&lt;b&gt;Zé", "&lt;i&gt;")
	webtest.Equal(t, "before her word", found(), "Ana Lima 0; Ana Souza 0; ")
	teacher.Post(page, "action", "assign", "code", ana, "line", "1", "pupil", souza).Is(http.StatusOK, "1 comprovante entrou")
	teacher.Post(page, "action", "assign", "code", bold, "line", "2", "pupil", "-1").Is(http.StatusOK).Lacks("<b>Zé")
	webtest.Equal(t, "after it", found(), "<b>Zé</b> 2; Ana Lima 0; Ana Souza 3; ")
	teacher.Post(page, "action", "read", "chat", ana).Is(http.StatusOK, "1 já estava")
	teacher.Post(page, "action", "remove", "pupil", souza).Is(http.StatusOK)
	webtest.Equal(t, "taken back", found(), "<b>Zé</b> 2; Ana Lima 0; Ana Souza 0; ")
	teacher.Post(page, "action", "read", "chat", "só um recado").Is(http.StatusBadRequest, "Não há comprovante", "só um recado</textarea>")
}

func TestOnlyTheOwnerSetsTheAppsAddressAndOnlyATeacherSeesHomework(t *testing.T) {
	s := webtest.NewSite(t)
	teacher := s.Guest()
	c, h := homeworkClass(teacher)
	page := lessonPath(c) + "/casa"
	s.Guest().Get(page).Is(http.StatusForbidden)
	s.Guest().Post(page, "action", "read", "chat", receiptOf(h, "Ana", 5)).Is(http.StatusForbidden)
	teacher.Post(page, "action", "address", "address", "outro.example").Is(http.StatusForbidden, "o dono deste servidor precisa")
	s.Owner().Post(page, "action", "address", "address", "minha escola").Is(http.StatusBadRequest, "não parece o endereço", `value="minha escola"`)
	s.Owner().Post(page, "action", "address", "address", "escola.example/jogos").Is(http.StatusOK)
	teacher.Get(page).Is(http.StatusOK, h.Link("https://escola.example/jogos/"), "pode ser falsificado").Lacks("caju")
	teacher.Get("/turmas/" + c.Code + "/suavez.html").Is(http.StatusNotFound)
}

func TestAFloodOfStrangersIsAskedAboutAPageAtATime(t *testing.T) {
	teacher := webtest.NewSite(t).Guest()
	c, h := homeworkClass(teacher, "Ana")
	var chat strings.Builder
	for n := range 121 {
		chat.WriteString(receiptOf(h, fmt.Sprint("Zé ", n), 1) + "\n")
	}
	teacher.Post(lessonPath(c)+"/casa", "action", "read", "chat", chat.String()).Is(http.StatusOK, "121 esperam", "os primeiros 120", "Zé 119").Lacks("Zé 120")
}
