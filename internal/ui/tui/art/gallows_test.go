package art_test

import (
	"strings"
	"testing"
	"time"

	"charm.land/lipgloss/v2"

	"suavez/internal/ui/tui/art"
)

func TestPlatformShowsOnePieceForEachErrorLeft(t *testing.T) {
	for pieces := 1; pieces <= 10; pieces++ {
		for fallen := range pieces {
			picture := art.Theme{}.Draw(art.Gallows{Pieces: pieces, Fallen: fallen, Gentle: true, Since: time.Minute}, false)
			if row := strings.Split(picture, "\n")[10]; len(strings.Fields(row)) != pieces-fallen {
				t.Errorf("%d of %d fallen:\n%s", fallen, pieces, picture)
			}
		}
	}
}

func TestFallingPieceAndBothEndingsMoveAndThenRest(t *testing.T) {
	for _, gentle := range []bool{false, true} {
		for mood, fallen := range map[art.Mood]int{art.Afraid: 1, art.Saved: 1, art.Lost: 6} {
			g, seen := art.Gallows{Pieces: 6, Fallen: fallen, Mood: mood, Gentle: gentle}, map[string]bool{}
			for ; g.Moving(); g.Since += art.Frame {
				seen[art.Theme{}.Draw(g, false)] = true
			}
			rest := art.Theme{}.Draw(g, false)
			if g.Since = time.Hour; len(seen) < 5 || (art.Theme{}).Draw(g, false) != rest {
				t.Errorf("%+v has %d pictures, and rests as\n%s", g, len(seen), rest)
			}
		}
	}
}

func TestLargeTextKeepsItsSizeInAnyAlphabet(t *testing.T) {
	for _, text := range []string{"Cores", "Adivinhação", "Linguagens de Programação", "李小龙🐉", "", "\u0303a", strings.Repeat("W", 90)} {
		if width, height := lipgloss.Size(art.Theme{}.Large(text, 76, art.Sun)); width > 76 || height != art.LargeHeight {
			t.Errorf("%q takes %d×%d", text, width, height)
		}
	}
}
