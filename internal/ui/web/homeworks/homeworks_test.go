package homeworks_test

import (
	"fmt"
	"strings"
	"testing"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/game/recall"
	"suavez/internal/homework"
	"suavez/internal/lesson"
	"suavez/internal/ui/web/site"
)

var cashew = []string{"lesson", "Frutas", "game", "forca", "maxErrors", "2", "text", "caju; tem castanha"}

// reported pastes a chat, and checks the rows of the table of plays.
func reported(teacher *device, folder, chat string, rows ...string) {
	teacher.Helper()
	teacher.visit(folder, "action", "read", "chat", chat).shows(site.OK, "Enviado pelo aluno")
	_, got, _ := strings.Cut(teacher.visit(folder+"/baixar?tabela=jogadas").page, "\r\n")
	if want := strings.Join(rows, "\r\n") + "\r\n"; got != want {
		teacher.Errorf("got %q, want %q", got, want)
	}
}

func TestSiblingsShareAPhoneAndEachGoesOnWhereSheStopped(t *testing.T) {
	teacher, phone := newDevice(t), newDevice(t)
	link, folder := teacher.set(cashew...), teacher.path
	phone.begin(link, "Ana Lima")
	if phone.play(forca.Letter, "z", "c", "a"); strings.Contains(phone.page, "caju") {
		t.Error("her page has the word")
	}
	phone.begin(link, "=Caio")
	phone.play(forca.Letter, "x", "y")
	caio := phone.receipt()

	phone.reopen()
	phone.visit(link).shows(site.OK, "Continuar como Ana Lima", "Comprovante de =Caio")
	phone.begin(link, "ana  LIMA")
	phone.play(forca.Letter, "j", "u")
	ana := phone.receipt()
	if phone.reopen(); phone.receipt() != ana {
		t.Error("her receipt has changed")
	}
	teacher.reopen()
	reported(teacher, folder, ana+" "+caio, "'=Caio;1;caju;Não acertou;2;X Y", "Ana Lima;1;caju;Acertou;1;Z")
}

func TestASecondRoundIsReportedApart(t *testing.T) {
	teacher, phone := newDevice(t), newDevice(t)
	link, folder := teacher.set("game", "categorias", "second", "on", "lesson", "Frutas", "text", "caju\nmaçã\nuva"), teacher.path
	phone.begin(link, "Ana")
	phone.play(recall.Answer, "maca", "pedra")
	phone.play(recall.Done, "")
	phone.next()
	phone.play(recall.Answer, "uva")
	phone.play(recall.Done, "")
	reported(teacher, folder, phone.receipt(), "Ana;1;maçã;Acertou;0;;maca", "Ana;2;caju;Não acertou;0;;", "Ana;3;uva;Não acertou;0;;")
	teacher.visit(folder+"/baixar?tabela=segunda").shows(site.OK, "caju;Não acertou", "uva;Acertou")
	teacher.visit(folder+"/alunos/1").shows(site.OK, "pedra")
}

func TestTheTeacherRulesOnAnswersThatCameInAReceipt(t *testing.T) {
	teacher, phone := newDevice(t), newDevice(t)
	link, folder := teacher.set("game", "adedonha", "rounds", "1", "letters", "M", "columns", "Animais, Cores, Frutas"), teacher.path
	phone.begin(link, "Ana")
	phone.hand(map[string]string{"0": "macaco", "1": "Mirabolânçia"})
	rows := []string{"Ana;1;Animais · M;Acertou;0;;macaco", "Ana;2;Cores · M;A conferir;0;;Mirabolânçia", "Ana;3;Frutas · M;Não acertou;0;;"}
	reported(teacher, folder, phone.receipt(), rows...)
	answer := teacher.visit(folder + "/respostas").find(`name="(answer-\w+)"`)
	teacher.visit(folder+"/respostas", answer, "right")
	rows[1] = "Ana;2;Cores · M;Acertou;0;;Mirabolânçia"
	reported(teacher, folder, phone.receipt(), rows...)
}

func TestTheReportShowsWhichWordOfTheListSheWroteInStop(t *testing.T) {
	teacher, phone := newDevice(t), newDevice(t)
	link := teacher.set("game", "adedonha", "lesson", "Pomar", "text", "manga\nmaçã", "rounds", "1", "letters", "M", "columns", "Animais, Cores")
	folder := teacher.path
	phone.begin(link, "Ana")
	phone.hand(map[string]string{"0": "manga"})
	reported(teacher, folder, phone.receipt(), "Ana;1;Pomar · M;Acertou;0;;manga", "Ana;2;Animais · M;Não acertou;0;;", "Ana;3;Cores · M;Não acertou;0;;")
}

func TestAReceiptOfAdivinhacaoTellsEachNumber(t *testing.T) {
	teacher, phone := newDevice(t), newDevice(t)
	link, folder := teacher.set("game", "adivinhacao", "rounds", "1", "low", "500", "high", "509", "tries", "10"), teacher.path
	phone.begin(link, "Ana")
	guess := 499
	for phone.match.Result == nil {
		guess++
		phone.play(adivinhacao.Guess, fmt.Sprint(guess))
	}
	reported(teacher, folder, phone.receipt(), fmt.Sprintf("Ana;1;%d;Acertou;%d;", guess, guess-500))
}

func TestErasingAHomeworkLeavesNothingOfItsPupils(t *testing.T) {
	d := newDevice(t)
	link, folder := d.set(cashew...), d.path
	d.begin(link, "Ana")
	d.play(forca.Letter, "x", "y")
	reported(d, folder, d.receipt(), "Ana;1;caju;Não acertou;2;X Y")
	d.visit(folder, "action", "remove", "pupil", "1").shows(site.OK, "saiu do relatório")
	d.visit(folder + "/alunos/1").shows(site.NotFound)
	d.begin(link, "Bia")
	task := d.visit(link).path
	d.visit(task, "action", "forget").shows(site.OK, "As lições que você abrir ficam aqui")
	d.visit(folder, "action", "delete")
	d.reopen()
	d.visit(task).shows(site.NotFound, "não está neste aparelho")
	d.visit(folder).shows(site.NotFound)
	if d.visit(link).shows(site.OK, "Seu nome e sobrenome"); strings.Contains(d.page, "Bia") {
		t.Error("her run is still here")
	}
}

func TestALinkThatWasCutCanBePastedWhole(t *testing.T) {
	link, phone := newDevice(t).set(cashew...), newDevice(t)
	phone.visit(link[:len(link)-9]).shows(site.BadRequest, "veio cortado")
	phone.visit("/licao", "link", "bom dia").shows(site.BadRequest, "Não há link")
	phone.visit("/licao", "link", "Lição: "+address+"#"+link[:60]+"\r\n> "+link[60:]+"\r\nBeijos").shows(site.OK, "<h1>Frutas</h1>")
	phone.visit(phone.path, "action", "begin", "name", " 123 ").shows(site.BadRequest, "Escreva o seu nome")
}

func TestADeviceRefusesHomeworkPastItsLimit(t *testing.T) {
	phone := newDevice(t)
	link := func(n int) string {
		plan := lesson.Plan{Title: "Frutas", MaxErrors: 6, Words: []lesson.Word{{Word: "caju"}}}
		return homework.Homework{ID: homework.IDOf(fmt.Sprint(n)), Plan: plan}.Path()
	}
	for n := range homework.MaxKept {
		phone.visit(link(n)).shows(site.OK)
	}
	phone.visit(link(homework.MaxKept)).shows(site.BadRequest, "já guarda 200 lições")
	phone.visit(link(0)).shows(site.OK)
}
