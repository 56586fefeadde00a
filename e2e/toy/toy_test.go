//go:build unix

package main

import (
	"strings"
	"testing"

	"suavez/e2e/program"
	"suavez/e2e/screen"
)

func TestMain(m *testing.M) { program.MainOf(m, "suavez/e2e/toy") }

// pipe runs a command line on some answers, and checks that its output has these texts, in order.
func pipe(t *testing.T, dir, line, answers string, status int, want ...string) {
	t.Helper()
	command := program.Command(t, dir, strings.Fields(line)...)
	command.Stdin = strings.NewReader(strings.ReplaceAll(answers, "|", "\n") + "\n")
	output, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != status {
		t.Fatalf("%s ended with %d:\n%s", line, got, output)
	}
	rest := string(output)
	for _, text := range want {
		var found bool
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%s lacks %q, or has it too soon:\n%s", line, text, output)
		}
	}
}

func TestLineModeSetsUpAndPlaysAGameFromItsDescription(t *testing.T) {
	dir := t.TempDir()
	pipe(t, dir, "", "e|o|2|0|longa|5|2|Ana|Bia||14|0|abracadabra|7|quero|azul|2|oi|2||curta|0", 0,
		"E - Eco", "4 - Jogar no navegador", "O - Opções do jogo", "2 - Rapidinha (não)", "O - Opções do jogo (Rapidinha)",
		"Número de jogadores (1 a 4):", "de 1 a 4.", "Repetições (1 a 5; Enter: 1):",
		"Segundos por jogada (15 a 600; Enter: 120; 0: sem relógio):", "de 15 a 600.",
		"Vale 1 repetição", "Vez do jogador Ana", "Repita “abracadabra”:", "Ana: Isso! +10",
		"1 - Quero", "Ana, quer o bônus?", "Digite uma destas: 1, 2.", "Ana: Isso! +5",
		"Preencha a ficha", "Uma cor:", "2 - Longa", "Palavra preferida:", "Ana respondeu azul e longa.",
		"Vez do jogador Bia", "Bia não pontuou.", "Ana: 1 eco\nBia: 0 ecos", "Ana venceu!", "1º Ana - 15 pontos")
	pipe(t, dir, "ranking --game eco", "", 0, "1º Ana - 15 pontos")
	pipe(t, dir, "stats Ana --match 1", "", 0, "Ana: Isso! +10", "Ana respondeu azul e longa.")
}

func TestSettingsAreFlags(t *testing.T) {
	dir := t.TempDir()
	pipe(t, dir, "eco --help", "", 0, "Repita a palavra", "--quick", "--size", "--timer", "--turns")
	pipe(t, dir, "eco --size CURTA --quick --timer 0 --players Ana --bots 1 --lang en", "oi|1|blue|1", 0,
		"There is 1 repeat", "Right! +10", "Ana answered blue and curta.", "1st Ana - 15 points")
	for flags, complaint := range map[string]string{
		"--size media": "size: curta, longa", "--turns 6": "turns: 1–5", "--timer 5": "seconds: 15–600",
		"--players A,B,C,D,E": "o máximo é 4", "--bots 4": "de 0 a 3",
	} {
		pipe(t, dir, "eco "+flags, "", 2, complaint)
	}
}

func TestLineModeGoesOnFromADraft(t *testing.T) {
	dir := t.TempDir()
	pipe(t, dir, "eco --size curta --quick --timer 0 --players Ana", "oi|1|verde", 0, "Palavra preferida:")
	pipe(t, dir, "", "c|1", 0, "Continuar partida (Eco: Ana)", "Ana respondeu verde e curta.")
}

func TestTheFullScreenSetsUpAndPlaysAGameFromItsDescription(t *testing.T) {
	s := screen.Start(t, program.Command(t, t.TempDir()), 80, 24)
	s.See("E Eco", "4 Jogar no navegador")
	s.Type("e", "o", " ")
	s.Match(`Rapidinha +‹ sim ›`)
	s.Type(screen.Escape)
	s.See("Tamanho da palavra")
	s.Type("2", "1\r", "Ana\r")
	s.Answer("Repetições (1 a 5):", "")
	s.Answer("Segundos por jogada", "600")
	s.See("Vale 1 repetição", "Vez do jogador Ana")
	s.Answer("Repita “abracadabra”:", "abracadabra")
	s.See("Isso! +10", "Ana, quer o bônus?")
	s.Type("1")
	s.See("Preencha a ficha")
	s.Type("azul", screen.Escape)
	s.Answer("Partida pausada", "")
	s.Match(`Uma cor +› azul`)
	s.Type("\r", screen.Down, "\x1b[A", "\x1b[D", "\r", "\r")
	s.See("Ana venceu!", "Ana respondeu azul e longa.", "1º Ana - 15 pontos", "Ana: 1 eco")
	s.Type(screen.CtrlC)
	s.Ends(0)
}

func TestTheFullScreenChangesARoomsSettingsFromTheDescription(t *testing.T) {
	s := screen.Start(t, program.Command(t, t.TempDir()), 80, 24)
	s.See("E Eco")
	s.Type("5")
	s.Answer("Seu nome", "Ana")
	s.See("Na sala: 1")
	s.Type(screen.Down, "\x1b[D")
	s.See("Próximo jogo: Eco")
	s.Type(screen.Down, "\r", "\x1b[C")
	s.Match(`Tamanho da palavra +‹ Longa ›(?s:.*)Repetições +2(?s:.*)Tempo +120 s`)
	s.Type(screen.Escape)
	s.See("Próximo jogo: Eco")
	s.Type("\x1b[A\x1b[A\r")
	s.See("Repita “abracadabra”:")
	s.Type(screen.CtrlC)
	s.Ends(0)
}

func TestTheHostEndsABeatAndAPipeDoesNotWaitForIt(t *testing.T) {
	const line = "eco --size curta --quick --drum --timer 0 --players Ana"
	pipe(t, t.TempDir(), line, "oi|1|azul|1", 0, "Ana venceu!")
	for flag, screenKeys := range map[string][2]string{"": {"oi\r1 \r\r\r", "Enter Revelar"}, " --plain": {"oi\r1\r\r\r", "Enter: Revelar >"}} {
		s := screen.Start(t, program.Command(t, t.TempDir(), strings.Fields(line+flag)...), 80, 24)
		s.See("Repita “oi”:")
		s.Type(screenKeys[0])
		if strings.Contains(s.See(screenKeys[1]), "venceu") {
			t.Error("the result came before the host moved on")
		}
		s.Type(screen.Enter)
		s.See("Ana venceu!")
		s.Type(screen.CtrlC)
		s.Ends(0)
	}
}
