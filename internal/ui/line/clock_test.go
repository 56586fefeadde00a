package line

import (
	"context"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/vt"

	"suavez/internal/game/categorias"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// stage is Categorias in line mode on a fake clock, with five seconds an answer.
type stage struct {
	*testing.T
	keys io.Writer

	mu     sync.Mutex
	screen *vt.Emulator
}

func (s *stage) Write(output []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.WriteString(strings.ReplaceAll(string(output), "\n", "\r\n"))
}

func onStage(t *testing.T, raw bool, plan terminal.Plan, test func(*stage)) {
	plan.Rules = categorias.Rules
	plan.Options = &categorias.Options{Mode: categorias.Classico, Seconds: 5, Lives: 1, Categories: []string{"frutas"}}
	for _, key := range []string{"mode", "seconds", terminal.Players, terminal.Bots} {
		plan.Give(key)
	}
	staging(t, raw, func(s *session) error { return s.play(plan) }, test)
}

func staging(t *testing.T, raw bool, screen func(*session) error, test func(*stage)) {
	synctest.Test(t, func(t *testing.T) {
		records, err := store.InMemory()
		if err != nil {
			t.Fatal(err)
		}
		defer records.Close()
		station := &terminal.Station{Texts: i18n.For(i18n.Portuguese), Libraries: words.NewLibraries(records), Records: records}
		station.Hub = room.NewHub(room.Config{
			Store: records, Words: station.Libraries, Seed: new(uint64(1)), BotNames: func(string) []string { return []string{"Tico", "Teco"} },
		})
		defer station.Hub.Close()

		in, keys := io.Pipe()
		defer keys.Close()
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		s := &stage{T: t, keys: keys, screen: vt.NewEmulator(40, 60)}
		c := &console{ctx: ctx, out: s, raw: raw, width: s.screen.Width, keys: listen(ctx, in, raw, cancel)}
		c.keys.live = raw
		go func() { _ = screen(&session{station, c}) }()
		synctest.Wait()
		test(s)
	})
}

func (s *stage) press(keys string) {
	_, _ = io.WriteString(s.keys, keys)
	synctest.Wait()
}

func (s *stage) pass(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

func (s *stage) text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.TrimSpace(s.screen.String())
}

func (s *stage) endsWith(want string) {
	if s.Helper(); !strings.HasSuffix(s.text(), want) {
		s.Fatalf("the screen does not end with %q:\n%s", want, s.text())
	}
}

var three = terminal.Plan{Players: []string{"Ana", "Bia", "Caio"}}

func TestCountdownRunsWithoutDisturbingWhatIsTyped(t *testing.T) {
	onStage(t, true, three, func(s *stage) {
		s.press("limã")
		s.endsWith("[ 5s] Frutas > limã")
		s.pass(2100 * time.Millisecond)
		s.endsWith("[ 3s] Frutas > limã")
		s.press("\x7f")
		s.endsWith("[ 3s] Frutas > lim")
		s.press("\xc3")
		s.press("\xa3o")
		s.endsWith("[ 3s] Frutas > limão")
		s.press("\x15\r")
		s.endsWith("[ 3s] Frutas >")
	})
}

func TestLongAnswerScrollsInsteadOfWrapping(t *testing.T) {
	onStage(t, true, three, func(s *stage) {
		s.press(strings.Repeat("果", 20) + "fim")
		if s.pass(2100 * time.Millisecond); strings.Count(s.text(), "Frutas >") != 1 {
			s.Errorf("the prompt is doubled:\n%s", s.text())
		}
		s.endsWith("果fim")
	})
}

func TestKeysPressedAroundATimeoutAreNobodysAnswer(t *testing.T) {
	onStage(t, true, three, func(s *stage) {
		s.press("bana")
		s.pass(5 * time.Second)
		s.press("na\r")
		s.pass(1499 * time.Millisecond)
		s.press("x")
		s.endsWith("Ana está fora")
		s.pass(time.Millisecond)
		s.endsWith("[ 5s] Frutas >")
		if s.press("uva\r"); !strings.Contains(s.text(), "Bia: Uva (+10)") {
			s.Errorf("Bia's word was not taken:\n%s", s.text())
		}
	})
}

func TestLineCutByATimeoutInAPipeIsDroppedWhole(t *testing.T) {
	onStage(t, false, three, func(s *stage) {
		s.press("bana")
		s.pass(5 * time.Second)
		if s.press("na\r\nuva\r\n"); !strings.Contains(s.text(), "Bia: Uva (+10)") {
			s.Errorf("Bia's word was not taken:\n%s", s.text())
		}
	})
}

func TestEnterSkipsToTheResultOnceThePersonIsOut(t *testing.T) {
	onStage(t, true, terminal.Plan{Players: []string{"Ana"}, Bots: 2, BotLevel: "dificil"}, func(s *stage) {
		s.press("nada\r")
		s.endsWith("Enter pula para o resultado >")
		s.press("\r")
		s.endsWith("Jogar de novo? (s/n):")
	})
}
