//go:build unix

package terminal_test

import (
	"strings"
	"syscall"
	"testing"

	"suavez/e2e/screen"
)

func TestLineModePlaysCategoriasFromTheMenuToARematch(t *testing.T) {
	h := newHome(t)
	s := h.open("", "TERM=dumb")
	s.Answer("Escolha uma opção:", "1")
	s.Answer("Digite o número do modo:", "o")
	s.Answer("0 - Voltar", "1")
	s.Answer("as de sempre", "frutas")
	s.Answer("Escolher as categorias (Frutas)", "0")
	s.Answer("regras da casa (Frutas)", "3")
	s.Answer("Número de jogadores", "2")
	s.Answer("Nome do jogador 1:", "Joãõ"+screen.Backspace+"o")
	s.Answer("Nome do jogador 2:", "Bia")
	s.Answer("Segundos por resposta", "600")
	s.Answer("Vez do jogador João", "lima\u0303"+screen.Backspace+screen.Left+"ão")
	s.Answer("João: Limão (+10)", "xuxuá")
	s.Answer("João venceu!", "+")
	s.Answer("Guardar “xuxuá” em Frutas?", "sim")
	s.Answer("vale a partir da próxima partida", "s")
	s.Type("xuxua", screen.Enter)
	s.See("João: xuxuá (+10)")
	s.Type(screen.CtrlD)
	s.Ends(0)
	if h.ranks("João - 70 pontos"); strings.Contains(s.Output(), "\x1b") {
		t.Errorf("a dumb terminal was sent an escape code: %q", s.Output())
	}
}

func TestLineModeRunsOutOfTimeWithNoKeyPressed(t *testing.T) {
	s := newHome(t).open("categorias --plain --mode classico --players Ana,Bia --timer 1")
	s.See("Tempo esgotado!", "Ana está fora", "Bia venceu!")
	s.Answer("Jogar de novo?", "não")
	s.Ends(0)
}

func TestLineModeWinsAndLosesForca(t *testing.T) {
	h := newHome(t)
	h.run("words add Teste Açaí")
	s := h.open("forca --plain --category teste")
	s.Answer("Seu nome", "Ana")
	s.Answer("Máximo de erros", "2")
	s.Answer("_ _ _ _", "c\ri\rzzzz\rZ")
	s.See("_ Ç _ Í", "Eu acredito em ti", "Assim você me mata", "Cemitério: Z", "A letra Z já foi tentada.")
	s.Type("~a", screen.Enter)
	s.Answer("Você me salvou", "s")
	s.Type("x\rcaju\r")
	s.See("Adeus...", "A palavra era AÇAÍ.", "Jogar de novo?")
	s.Type(screen.CtrlC)
	s.Ends(0)
	h.ranks("Ana - 90 pontos")
}

func TestLineModeLeavesCleanlyKeepsThePointsAndContinues(t *testing.T) {
	for name, leave := range map[string]func(*screen.Terminal){
		"Ctrl-C":  func(s *screen.Terminal) { s.Type("ver", screen.CtrlC) },
		"SIGTERM": func(s *screen.Terminal) { s.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			s := h.open("categorias --plain --mode classico --players Ana,Bia --timer 600 --category cores")
			s.Answer("Vez do jogador Ana", "azul")
			s.See("Vez do jogador Bia")
			leave(s)
			s.Ends(0)
			h.ranks("Ana - 10 pontos")
			s = h.open("--plain")
			s.Answer("C - Continuar partida (Categorias: Ana e Bia)", "c")
			s.Answer("Já foram: Azul.", "azul")
			s.See("Ana venceu!")
		})
	}
}

func TestLineModeHostsARoomThatAnotherTerminalJoins(t *testing.T) {
	h := newHome(t)
	host := h.open("--plain")
	host.Answer("Escolha uma opção:", "5")
	place := host.Match(`http://[^/\s]+(:\d+/s/\w+)`)[1]
	host.Answer("Seu nome", "Ana")
	host.See("1 - Começar")
	guest := home{t, t.TempDir()}.open("join --plain --name Bia http://127.0.0.1" + place)
	guest.See("Ana está na sala.", "Esperando")
	host.Answer("Bia está na sala.", "1")
	guest.See("Vez do jogador Ana")
	host.Answer("Vez do jogador Ana", "xxxx")
	guest.Answer("1º Bia - 50 pontos", "0")
	guest.Ends(0)
	host.See("Bia venceu!", "Bia saiu da sala.")
}

func TestLineModeIsNotBoundByForcaSettingsThatItCannotShow(t *testing.T) {
	h := newHome(t)
	h.run("words add Teste Açaí")
	s := h.open("")
	s.See("Ranking")
	s.Type("3", screen.Down, screen.Down, screen.Down, screen.Down, screen.Enter, screen.Up)
	s.Click("[ ] Teste")
	s.Type(screen.Escape)
	s.Click("Iniciar")
	s.See("Categoria: Teste")
	if shown := h.run("forca --max-errors 6 --seed 1"); !strings.Contains(shown, "Categoria: ") || strings.Contains(shown, "Teste") {
		t.Errorf("line mode showed:\n%s", shown)
	}
}
