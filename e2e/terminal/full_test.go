//go:build unix

package terminal_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"suavez/e2e/screen"
)

const colours = "categorias --mode classico --players Ana,Bia --timer 600 --category cores"

func TestTimeRunsOutOnTheFullScreenAndARematchFollows(t *testing.T) {
	s := newHome(t).open("categorias --mode classico --players Ana,Bia --timer 1")
	s.See("Bia venceu!", "Tempo esgotado!", "Ana está fora")
	s.Type(screen.Enter)
	s.See("1º Bia - 100 pontos")
	s.Type(screen.Escape)
	s.Ends(0)
}

func TestEscapeGoesBackAndTheLastTableIsRemembered(t *testing.T) {
	h := newHome(t)
	s := h.open("")
	s.See("Ranking")
	s.Type("12", "9\r")
	s.See("Digite um número inteiro de 2 a 8.")
	s.Type("2\r", "Jão\r", screen.Escape, "João\r", " joao\r")
	s.See("Já há alguém com o nome João")
	s.Type("Bia\r", "300\r")
	s.See("Modo Alternado", "Vez do jogador João", "Trocar categoria")
	s.Type(screen.CtrlC)
	s.Ends(0)
	s = h.open("")
	s.See("Ranking")
	s.Type(screen.Down, "\r\r\r\r\r\r")
	s.Match(`Modo Alternado(?s:.*)Bia(?s:.*)Vez do jogador João\n.* (300|2\d\d)s`)
}

func TestMatchThatIsCutOffComesFirstInTheMenuWithItsCategoryHidden(t *testing.T) {
	for name, cut := range map[string]func(*screen.Terminal){
		"quit":          func(s *screen.Terminal) { s.Type(screen.CtrlC); s.Ends(0) },
		"closed window": func(s *screen.Terminal) { s.Signal(syscall.SIGHUP); s.Ends(0) },
		"crash":         func(s *screen.Terminal) { s.Kill() },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			s := h.open(colours)
			s.Answer("Vez do jogador Ana", "azul")
			s.See("Vez do jogador Bia")
			cut(s)
			s = h.open("")
			s.Answer("▸ C Continuar partida", "")
			if paused := s.See("Partida pausada"); strings.Contains(paused, "Cores") {
				t.Errorf("the category shows:\n%s", paused)
			}
			s.Type("\r", "azul\r")
			s.See("Ana venceu!", "1º Ana - 60 pontos")
		})
	}
}

func TestRulesPauseALocalMatch(t *testing.T) {
	s := newHome(t).open(colours)
	s.See("Vez do jogador Ana")
	s.Type("?")
	s.See("Como jogar", "Cada palavra vale 10 pontos")
	s.Type(screen.Escape)
	s.See("Partida pausada")
}

func TestTableVotesOnAContestedWordAndTheOwnerKeepsIt(t *testing.T) {
	h := newHome(t)
	s := h.open(colours + " --appeals --timer 0")
	s.Answer("Vez do jogador Ana", "burro-quando-corre")
	s.See("Ana: Contestar?")
	s.Type("s\r")
	s.See("Bia, “burro-quando-corre” vale?")
	s.Click("S Sim")
	s.Answer("A mesa aceitou", "burro quando corre")
	s.Click("Guardar")
	s.Until("no offer", func(text string) bool { return !strings.Contains(text, "Guardar") })
	if own := h.run("words show cores --own"); !strings.Contains(own, "burro-quando-corre") {
		t.Errorf("the user's words are %s", own)
	}
}

func TestPersonWhoIsOutSkipsTheBots(t *testing.T) {
	s := newHome(t).open("categorias --mode treino --players Ana --bots 7 --bot-level dificil --timer 600")
	s.Answer("Vez do jogador Ana", "xxxx")
	s.Answer("pular para o resultado", "")
	s.See("venceu!", "Jogar de novo")
}

func TestForcaTakesClicksDeadKeysHeldKeysAndPastedWords(t *testing.T) {
	h := newHome(t)
	h.run("words add Teste Açaí-branco")
	s := h.open("forca --players Ana --max-errors 3 --category teste")
	s.Click("[C]")
	s.See("_ Ç _ _ - _ _ _ _ C _", "Eu acredito em ti")
	s.Type("~", "ã", "7", "\x12", "\x1bx", "zZzzzzzz")
	s.See("A Ç A _ -", "restam 2 pedaços", "A letra Z já foi tentada.")
	s.Paste("açaí branco\n")
	s.Answer("A palavra inteira", "")
	s.See("Você me salvou", "+90 pontos")
}

func TestWindowMayShrinkAndGrowMidTurn(t *testing.T) {
	s := newHome(t).open("categorias --mode classico --players 李小龙🐉,Bia --timer 600 --category frutas")
	s.See("Vez do jogador 李小龙🐉", "Frutas: nenhuma ainda")
	s.Type("lima\u0303", screen.Backspace, "ã")
	s.See("› limã")
	s.Resize(60, 15)
	s.See("A janela está pequena (60×15)")
	s.Resize(66, 15)
	s.See("(66×15)", "--plain.")
	s.Resize(100, 30)
	s.Answer("› limã", "o")
	s.See("李小龙🐉: Limão (+10)", "Frutas: já foi 1")
}

func TestColoursFollowTheTerminal(t *testing.T) {
	for env, c := range map[string]struct{ uses, never string }{
		"NO_COLOR=1": {`▸`, `\x1b\[(\d+;)*([349][0-8]|10[0-7])[;m]`},
		"TERM=xterm": {`\x1b\[(\d+;)*3[1-6][;m]`, `[34]8;[25];`},
		screen.Light: {`38;5;94[;m]`, `38;5;22[01][;m]`},
	} {
		t.Run(env, func(t *testing.T) {
			s := newHome(t).open(colours, env)
			s.Answer("Vez do jogador Ana", "azul")
			s.Answer("Vez do jogador Bia", "azul")
			s.See("Ana venceu!", "✗ Bia está fora")
			if !regexp.MustCompile(c.uses).MatchString(s.Output()) || regexp.MustCompile(c.never).MatchString(s.Output()) {
				t.Errorf("want %s and never %s in %q", c.uses, c.never, s.Output())
			}
		})
	}
}

func TestEditorAddsHidesAndImports(t *testing.T) {
	h := newHome(t)
	file := filepath.Join(t.TempDir(), "meus planetas.csv")
	if err := os.WriteFile(file, []byte("palavra;dica\r\nV\xeanus;quente\r\n123;\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := h.open("")
	s.See("Ranking")
	s.Type("6", screen.Down, screen.Enter)
	s.Paste("'" + file + "'")
	s.Type(screen.Enter)
	s.See("1 Palavra", "Vênus")
	s.Type("s")
	s.Answer("O arquivo não diz a categoria", "Planetas")
	s.See("1 palavra adicionada (Vênus)", "Linha 3")
	s.Type(screen.Escape)
	s.Click("Cores")
	s.Type("!!!\r")
	s.Match(`✗ .*letra`)
	s.Type("\x15", "cor-de-teste\r", "amarelo\r")
	s.Click("Ocultar")
	s.See("oculta")
	if own, hidden := h.run("words show cores --own"), h.run("words show cores --hidden"); !strings.Contains(own, "cor-de-teste") || !strings.Contains(hidden, "Amarelo") {
		t.Errorf("own: %s; hidden: %s", own, hidden)
	}
}

func TestImportShowsATableToCorrectBeforeItSaves(t *testing.T) {
	h := newHome(t)
	h.run("words add Teste Ovo")
	file := filepath.Join(t.TempDir(), "lista.csv")
	write(t, file, "cor,amarelo\ncompanheira,amiga\npaixao,amor\nvoar,ave\n")
	s := h.open("")
	s.See("Ranking")
	s.Type("6", screen.Down, screen.Enter, file, screen.Enter)
	s.See("1 Palavra", "2 Dica", "companheira")
	s.Type(screen.Enter, screen.Down, screen.Enter)
	s.See("1 Dica", "2 Palavra")
	s.Type(screen.Down, screen.Down, screen.Right, screen.Enter, "s", screen.Enter, "+", "anel", screen.Enter)
	s.See("5 palavras")
	s.Type("s")
	s.Answer("O arquivo não diz a categoria", "Teste")
	s.See("5 palavras adicionadas (amarelo, amigas, amor, ave e anel)")
	if saved := h.run("words show teste"); !strings.Contains(saved, "amarelo | cor") || strings.Contains(saved, "cor | amarelo") {
		t.Errorf("the category has %s", saved)
	}
}

func TestRoomShowsItsCodeAndAJoinedTerminalUsesTheSameScreens(t *testing.T) {
	host := newHome(t).open("")
	host.See("Ranking")
	host.Type("5")
	host.Answer("Seu nome", "Ana")
	place := host.Match(`http://[^/\s]+(:\d+/s/\w+)(?s:.*)█▀▀▀▀▀█(?s:.*)Começar`)[1]
	guest := home{t, t.TempDir()}.open("join http://127.0.0.1" + place)
	guest.Answer("Seu nome", "Bia")
	host.See("Na sala: 2")
	host.Type(screen.Down, screen.Right, screen.Right, screen.Down, screen.Enter)
	host.Click("Um jogador escolhe a palavra")
	host.Click("Piscina em vez de forca")
	host.Type(screen.Escape)
	guest.See("Próximo jogo: Forca")
	host.Type(screen.Up, screen.Up, screen.Enter)
	host.Answer("A palavra que os outros vão procurar", "Jiló")
	host.See("A sua palavra: Jiló")
	guest.See("Vez do jogador Bia", "_ _ _ _", "Não tem")
	guest.Type("jilo")
	host.See("Você me salvou", "1º Bia - 90 pontos")
	host.Type(screen.CtrlC)
	host.Ends(0)
	guest.See("Reconect")
}

func TestDailyChallengePlaysBothHalvesAndShowsAResultToCopy(t *testing.T) {
	s := newHome(t).open("daily")
	s.See("Desafio do dia", "restam 6 pedaços", "Tecle ! para ver a dica")
	s.Type("!")
	s.See("Dica: ")
	for _, word := range []string{"xa", "xe", "xi", "xo", "xu", "xy"} {
		s.Type(screen.Tab, word, screen.Enter)
	}
	s.Answer("Agora, o número", "")
	s.See("Digite seu palpite")
	for guess := 1; guess <= 10 && !strings.Contains(s.Text(), "Ver o resultado"); guess++ {
		s.Type(strconv.Itoa(guess), screen.Enter)
		s.Match(fmt.Sprintf("Você tem %d tentativa|Ver o resultado", 10-guess))
	}
	s.Click("Rever com o treinador")
	s.See("Melhor chance", "100% (100 de 100) ")
	s.Type(screen.Escape)
	s.Click("Ver o resultado do dia")
	s.See("6 erros", "Com dica", "Sequência: 1 dia", "Erros na palavra", "Dias passados")
	s.Type("c")
	s.See("Copiado")
}

func TestLanguageAndGentleThemeAreRemembered(t *testing.T) {
	h := newHome(t)
	h.run("words add minhas-palavras Uva")
	s := h.open("")
	s.Click("3 Forca")
	s.Click("Piscina em vez de forca")
	s.Click("Iniciar")
	s.Type("z")
	s.See("Assim eu me molho", "Não tem: Z")
	s.Type(screen.Escape)
	s.Click("Encerrar a partida")
	s.Click("English")
	s.Type(screen.CtrlC)
	s.Ends(0)
	s = h.open("")
	s.See("Play with phones")
	s.Type("3")
	s.Match(`A pool instead of the gallows +on`)
}
