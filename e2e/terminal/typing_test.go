//go:build unix

package terminal_test

import (
	"testing"

	"suavez/e2e/screen"
)

func TestYesAndNoTypedInFullStayOutOfTheNextAnswer(t *testing.T) {
	s := newHome(t).open("categorias --appeals --players Ana,Bia,Caio,Davi --mode classico --timer 0 --category frutas")
	s.Answer("Vez do jogador Ana", "xuxu")
	s.Answer("Ana: Contestar?", "") // nothing is selected yet
	s.Type("n")
	s.See("▸  N Não", "Enter confirma")
	s.Type("ão\r", "abacaxi\r")
	s.See("Bia: Abacaxi (+10)")
	s.Type("xoxo\r", "sim\r", "Sim\r", "s\r", "sim\r") // the appeal, and three votes
	s.See("A mesa aceitou")
	s.Type("uva\r")
	s.See("Davi: Uva (+10)")
}

func TestRosterTakesALetterOrTheWholeWord(t *testing.T) {
	s := newHome(t).open("adivinhacao --difficulty facil")
	s.Answer("Deseja registrar um novo jogador?", "sim")
	s.Type("Ana\r", "s\r", "Ivo\r")
	s.See("Ana e Ivo")
	s.Type(screen.Up, "não\r")
	s.See("Olá, Ana!")
}

func TestForcaLetterCostsNothingForItsEnterOrForBeingRisked(t *testing.T) {
	h := newHome(t)
	h.run("words add Teste Cavalo")
	s := h.open("forca --players Ana --max-errors 3 --category teste")
	s.See("_ _ _ _ _ _")
	s.Type("c\r\r", "v\r", screen.Tab, "á\r")
	s.See("C A V A _ _", "restam 3 pedaços")
	s.Type(screen.Tab, "c\r")
	s.See("A letra C já foi tentada.", "restam 3 pedaços", "[B]")
}

func TestForcaPromptFitsInEnglish(t *testing.T) {
	s := newHome(t).open("forca --players Ana --max-errors 3 --lang en")
	s.See("risk the word")
	s.Type(screen.Tab)
	s.See("The whole word (a miss costs a piece):")
}

func TestEditorOpensAMatchAndSaysWhatItAdds(t *testing.T) {
	h := newHome(t)
	h.run("words add Doces Brigadeiro")
	s := h.open("")
	s.See("Ranking")
	s.Type("6", screen.Up, screen.Up)
	s.Click("Doces")
	s.Type("brig\r")
	s.See("Remover Brigadeiro")
	s.Type(screen.Escape, screen.Up, screen.Enter)
	s.See("✓ Doces: 1 palavra adicionada (brig)")
	s.Type("bolo, bala; pudim,\r")
	s.See("✓ Doces: 3 palavras adicionadas (bolo, bala e pudim)", "5 palavras")
	s.Type("bolo, 123, sonho\r")
	s.See("1 palavra adicionada (sonho)", "(bolo)", "123")
}
