//go:build unix

package terminal_test

import (
	"strings"
	"testing"

	"suavez/e2e/screen"
)

// crowd is a full table with names of the greatest length.
func crowd() (names []string) {
	for _, initial := range "ABCDEFGH" {
		names = append(names, string(initial)+strings.Repeat("a", 23))
	}
	return names
}

func TestRoundOfAFullTableRanksEveryoneWithHerPoints(t *testing.T) {
	names := crowd()
	s := newHome(t).open("adivinhacao --difficulty dificil --players " + strings.Join(names, ","))
	for _, name := range names {
		for _, turn := range []struct{ guess, tries string }{{"1", "5"}, {"3", "4"}, {"4", "3"}, {"5", "2"}, {"6", "1"}} {
			s.See("Olá, "+name, "Você tem "+turn.tries)
			s.Type(turn.guess, screen.Enter)
		}
	}
	s.Match(`1º Haaa+… - 0 pontos`)
	s.Click("Ver o placar completo")
	s.See("No ranking geral, " + names[0])
	s.Type(strings.Repeat(screen.Down, len(names)))
	s.See("No ranking geral, " + names[7])
}

func TestForcaOfAFullTableRanksEveryone(t *testing.T) {
	h, names := newHome(t), crowd()
	h.run("words add Teste Ovo")
	s := h.open("forca --max-errors 3 --category teste --players " + strings.Join(names, ","))
	s.See("_ _ _")
	s.Type("ov")
	s.Click("Ver o placar completo")
	s.See("2º " + names[7] + " - 0 pontos")
}

func TestLongAnswerDoesNotHideWhoIsOut(t *testing.T) {
	s := newHome(t).open(colours + " --players Caio")
	s.Answer("Vez do jogador Ana", strings.Repeat("x", 60))
	s.See("Vez do jogador Bia", "Ana está fora")
}
