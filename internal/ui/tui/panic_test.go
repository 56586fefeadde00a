//go:build unix

package tui_test

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"suavez/e2e/screen"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui"
	"suavez/internal/words"
)

type faultyRecords struct{ *store.Store }

func (faultyRecords) Ranking(string, int) ([]player.Standing, error) { panic("a fault in the program") }

// TestMain makes the test binary a program with a fault, since the real one has none to order.
func TestMain(m *testing.M) {
	if os.Getenv("FAULTY") == "" {
		os.Exit(m.Run())
	}
	records, err := store.InMemory()
	if err != nil {
		panic(err)
	}
	station := &terminal.Station{Texts: i18n.For(i18n.Portuguese), Libraries: words.NewLibraries(records), Records: faultyRecords{records}}
	station.Hub = room.NewHub(room.Config{Store: records, Words: station.Libraries})
	if (tui.Screen{Station: station, In: os.Stdin, Out: os.Stdout}).Menu(context.Background()) != nil {
		os.Exit(1)
	}
}

func TestPanicRestoresTheTerminalAndIsAFailure(t *testing.T) {
	s := screen.Start(t, exec.CommandContext(t.Context(), os.Args[0]), 80, 24, "FAULTY=1")
	s.See("7 Ranking")
	s.Type("7")
	s.Ends(1)
}
