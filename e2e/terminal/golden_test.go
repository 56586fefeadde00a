//go:build unix

package terminal_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"suavez/e2e/program"
	"suavez/e2e/screen"
)

var (
	update   = flag.Bool("update", false, "rewrite the golden screens")
	pictures = flag.String("pictures", "", "a folder for a picture of each golden screen, and a recording of them all")
)

// clock is the one part of a screen that differs from run to run.
var clock = regexp.MustCompile(`[▄▁]+ +\d+s`)

// tour plays every screen at one size, and holds each to its golden file.
type tour struct {
	*screen.Terminal
	t      *testing.T
	dir    string
	frames []string
}

// golden waits for the texts, and then for the whole screen to be as it is kept.
func (g *tour) golden(name string, texts ...string) {
	g.t.Helper()
	g.See(texts...)
	path := filepath.Join("testdata", g.dir, name+".txt")
	masked := func(text string) string { return clock.ReplaceAllString(text, "(the clock)") }
	if *update {
		time.Sleep(3500 * time.Millisecond) // the longest animation; with no golden file there is nothing to wait for
		write(g.t, path, masked(g.Text()))
	}
	want, err := os.ReadFile(path)
	if err != nil {
		g.t.Fatal(err)
	}
	g.Until(path+":\n"+string(want)+"\nbut", func(text string) bool { return masked(text) == string(want) })
	if *pictures != "" {
		group, width, height := g.Picture()
		g.frames = append(g.frames, group)
		write(g.t, filepath.Join(*pictures, g.dir, name+".svg"), svg(width, height, group))
	}
}

func svg(width, height int, content string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">%s</svg>`+"\n", width, height, content)
}

// record writes the frames as one picture that shows each for three seconds.
func (g *tour) record(frames ...int) {
	var content strings.Builder
	fmt.Fprintf(&content, `<style>.f{opacity:0;animation:f %ds step-end infinite}@keyframes f{0%%{opacity:1}%.2f%%{opacity:0}}</style>`,
		3*len(frames), 100/float64(len(frames)))
	for i, frame := range frames {
		fmt.Fprintf(&content, `<g class="f" style="animation-delay:%ds">%s</g>`, 3*i, g.frames[frame])
	}
	_, width, height := g.Picture()
	write(g.t, filepath.Join(*pictures, g.dir, "recording.svg"), svg(width, height, content.String()))
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestEveryScreenLooksAsItIsKept(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {120, 40}} {
		dir := fmt.Sprintf("%dx%d", size[0], size[1])
		t.Run(dir, func(t *testing.T) {
			h := newHome(t)
			h.run("words add Doces Brigadeiro Paçoca Cocada Quindim Pudim")
			h.run("words add minhas-palavras Pé-de-moleque --hint Amendoim")
			g := &tour{t: t, dir: dir}
			g.Terminal = screen.Start(t, program.Command(t, h.dir, "--seed", "1"), size[0], size[1], "COLORTERM=truecolor")
			g.golden("01-menu", "Jogar com celulares")
			g.categorias()
			g.adivinhacao()
			g.forca()
			g.Type("7")
			g.golden("14-ranking", "Vitórias")
			g.Type(screen.Escape, "6", screen.Up, screen.Up)
			g.Click("Doces")
			g.Type("co")
			g.golden("15-words", "Adicionar “co”")
			g.Type(screen.CtrlC)
			if g.Ends(0); *pictures != "" {
				g.record(0, 3, 5, 7, 10, 11)
			}
		})
	}
}

func (g *tour) categorias() {
	g.Type("1o", screen.Down, screen.Up, screen.Enter, screen.Up, screen.Up)
	g.Click("[ ] Doces")
	g.Type(screen.Escape)
	g.golden("02-house-rules", "Com crianças", "Doces")
	g.Type(screen.Escape)
	g.golden("03-modes", "Treino", "Modo Alternado", "Modo Clássico")
	g.Type("3", "4\r", "Ana\r", "Bia\r", "Caio\r", "Davi\r", "600\r")
	g.Type("pacoca\r", "quindim\r", "PAÇOCAS\r", "briga")
	g.golden("04-categorias", "Vez do jogador Davi", "Caio está fora", "Ana disse primeiro", "briga")
	g.Type(screen.Escape)
	g.golden("05-pause", "Partida pausada")
	g.Type(screen.Enter, "brigadeiro\r", "pudim\r", "sonho\r", "pudim\r")
	g.golden("06-victory", "Ana venceu!")
	g.Type(screen.Escape)
}

func (g *tour) adivinhacao() {
	g.Type("2")
	g.Click("Remover Davi")
	g.Click("Remover Caio")
	g.golden("07-roster", "Deseja registrar um novo jogador?")
	g.Type("n\r2", "50\r", "5\r", "25\r")
	g.golden("08-adivinhacao", "O número secreto é MENOR", "Você tem 7 tentativas")
	g.Type("9\r")
	g.See("Acertou! +70 pontos", "Olá, Bia!")
	g.Type("1\r2\r3\r4\r5\r6\r7\r8\r9\r10\r")
	g.golden("09-round", "RANKING", "No ranking geral")
	g.Type(screen.Escape)
}

func (g *tour) forca() {
	g.Type("3", screen.Down, screen.Down, screen.Down, screen.Down, screen.Enter, screen.Up)
	g.Click("[ ] Minhas palavras")
	g.Type(screen.Escape)
	g.golden("10-forca-setup", "Máximo de erros", "Minhas palavras")
	g.Click("Iniciar")
	g.Type("eoaz")
	g.golden("11-forca", "Assim você me mata", "Cemitério: A Z")
	g.Type(screen.Tab, "pe de moleque\r")
	g.golden("12-saved", "Você me salvou", "+80 pontos")
	g.Type(screen.Enter, "abcfgh")
	g.golden("13-hanged", "Adeus...", "A palavra era PÉ-DE-MOLEQUE")
	g.Type(screen.Escape)
}
