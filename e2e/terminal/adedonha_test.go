//go:build unix

package terminal_test

import (
	"strings"
	"testing"

	"suavez/e2e/screen"
)

const stopForTwo = "adedonha --players Ana,Bia --rounds 1 --letters B --columns Animal,Cor,Sogra"

func hides(t *testing.T, shown string, words ...string) {
	t.Helper()
	for _, word := range words {
		if strings.Contains(shown, word) {
			t.Errorf("%q is still on the screen:\n%s", word, shown)
		}
	}
}

func TestTheFullScreenPlaysStopInTurns(t *testing.T) {
	h := newHome(t)
	s := h.open(stopForTwo + " --timer 0")
	s.Answer("Vez de Ana", "")
	s.See("Folha de Ana")
	s.Type("baleia\rbege", screen.Escape)
	s.Answer("Partida pausada", "")
	s.See("baleia", "bege")
	s.Type("\r\rboba\r\r")
	hides(t, s.See("Vez de Bia"), "baleia", "boba")
	s.Type("\r")
	hides(t, s.See("Folha de Bia"), "baleia", "boba")
	s.Type("boi\rbege\r\r\r")
	s.See("✓ Baleia", "✓ Boi")
	s.Type(screen.Down, "d")
	s.See("? Boi", "Duvidaram de Boi")
	s.Type("\r\r")
	s.See("Ana, vale ou não vale?")
	s.Type("n\r")
	s.Answer("✗ Boi", "")
	s.Answer("✓ Bege  Ana e Bia", "")
	s.Answer("? boba", "")
	s.Answer("Bia, vale ou não vale?", "s")
	s.Answer("✓ boba", "")
	s.Answer("Ninguém pensou em", "")
	s.See("Ana venceu!", "1º Ana - 25 pontos", "2º Bia - 5 pontos")
	s.Type(screen.CtrlC)
	s.Ends(0)
	h.ranks("Ana - 25 pontos")
}

func TestTheFullScreenPicksStopsColumnsAndLetters(t *testing.T) {
	s := newHome(t).open("adedonha --columns Animal,Cor,Fruta")
	s.Click("Colunas")
	s.Click("[x] Cores")
	s.See("Escolha 3–10 colunas")
	s.Click("+ Título livre")
	s.Answer("Título da coluna", "frutas")
	s.Answer("está repetida", "Minha sogra é…")
	s.See("[x] Minha sogra é…")
	s.Type(screen.Escape)
	s.Click("Letras")
	s.Answer("Quais letras?", "1")
	s.Answer("Escreva cada letra", "k, ç")
	s.Match(`Letras +CK`)
	s.Type(screen.CtrlC)
	s.Ends(0)
}

func TestLineModeHidesASheetAndCountsWhatWasBeingTyped(t *testing.T) {
	s := newHome(t).open(stopForTwo + " --timer 15 --plain")
	s.Answer("Enter para começar:", "")
	s.Answer("Animal:", "baleia")
	s.See("Cor:")
	s.Type("bege")
	hides(t, s.See("Vez de Bia"), "baleia", "bege")
	s.Type("\r\r\r\r")
	s.Answer("1 - Baleia (Ana): +10", "")
	s.Answer("1 - Bege (Ana): +10", "1")
	s.See("Duvidaram de Bege")
	s.Type(screen.CtrlC)
	s.Ends(0)
}

func TestLineModeSetsStopUpFromTheMenu(t *testing.T) {
	s := newHome(t).open("--plain")
	s.See("S - Stop")
	s.Type("s\rs\rAna\rn\r1\r")
	s.Answer("Deseja mudar os ajustes?", "s")
	s.Type("colunas\rNome, Cor\r")
	s.Answer("Escolha 3–10 colunas", "Nome; Cor; Sogra")
	s.Type("letras\rk\r0\r")
	s.See("Com K (Enter pula a coluna): Nome, Cor e Sogra")
	s.Type(screen.CtrlC)
	s.Ends(0)
}
