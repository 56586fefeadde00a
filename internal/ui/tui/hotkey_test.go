package tui

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

// typist works the screens with a clock that moves only when it is told to.
type typist struct {
	*app
	test  *testing.T
	clock time.Time
}

func newTypist(t *testing.T) *typist {
	t.Helper()
	records, err := store.InMemory()
	if err != nil {
		t.Fatal(err)
	}
	station := &terminal.Station{Texts: i18n.For(i18n.Portuguese), Libraries: words.NewLibraries(records), Records: records}
	station.Hub = room.NewHub(room.Config{Store: records, Words: station.Libraries})
	y := &typist{test: t, clock: time.Now()}
	y.app = &app{Station: station, width: leastWidth, height: leastHeight, now: func() time.Time { return y.clock }}
	t.Cleanup(func() {
		if y.sitting != nil {
			y.sitting.seat.Close()
		}
	})
	return y
}

func (y *typist) press(keys string) {
	for _, r := range keys {
		key := tea.KeyPressMsg{Code: r, Text: string(r)}
		if r == '\r' {
			key = tea.KeyPressMsg{Code: tea.KeyEnter}
		}
		y.Update(key)
	}
}

// see lets the room answer all that was sent, and then reads the screen.
func (y *typist) see(want string) {
	y.test.Helper()
	for y.sitting != nil && y.sitting.pinged {
		y.sitting.take(<-y.sitting.seat.Messages())
	}
	if text := ansi.Strip(y.draw().view.Content); !strings.Contains(text, want) {
		y.test.Errorf("the screen lacks %q:\n%s", want, text)
	}
}

func TestOnlyTheEnterThatFollowsAHotkeyAtOnceIsIgnored(t *testing.T) {
	const asked, answered = "Número de jogadores", "jogador 1"
	for name, c := range map[string]struct {
		pause      time.Duration
		keys, want string
	}{
		"at once":           {habit - time.Millisecond, "\r", asked},
		"after a look":      {habit, "\r", answered},
		"a second one":      {0, "\r\r", answered},
		"after another key": {0, "2\r", answered},
	} {
		t.Run(name, func(t *testing.T) {
			y := newTypist(t)
			y.setUp(y.LastPlan(categorias.Rules))
			y.press("3")
			y.clock = y.clock.Add(c.pause)
			y.press(c.keys)
			y.see(c.want)
		})
	}
}

func TestRoundOpensWithNoComplaintAfterAnEmptyEnter(t *testing.T) {
	y := newTypist(t)
	plan := y.LastPlan(adivinhacao.Rules)
	plan.Players = []string{"Ana"}
	plan.Give(terminal.Players)
	y.setUp(plan)
	y.press("3\r\r")
	if y.see("Você tem 5 tentativas"); y.sitting.note != "" {
		t.Errorf("the round opens with %q", y.sitting.note)
	}
}

func TestEnterAfterForcasLastLetterKeepsTheResultHoweverSlowTheRoomIs(t *testing.T) {
	y := newTypist(t)
	if _, err := y.Library().Add("Teste", words.Entry{Word: "Ovo"}); err != nil {
		t.Fatal(err)
	}
	plan := y.LastPlan(forca.Rules)
	plan.Options.(*forca.Options).Categories = []string{"teste"}
	plan.Give(terminal.Players)
	plan.Give("maxErrors")
	y.setUp(plan)
	y.press("o\r")
	y.see("O _ O")
	y.press("v\r")
	y.clock = y.clock.Add(10 * habit)
	y.see("Você me salvou")
}
