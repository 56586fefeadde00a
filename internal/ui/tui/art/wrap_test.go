package art_test

import (
	"strings"
	"testing"

	"suavez/internal/ui/tui/art"
)

func TestWrapKeepsAFlagWhole(t *testing.T) {
	const text, flag = "Se for o contrário, use --word-column 2.", "--word-column"
	for width := len(flag); width <= len(text); width++ {
		if wrapped := strings.Join(art.Wrap(text, width), "\n"); !strings.Contains(wrapped, flag) {
			t.Errorf("at %d columns:\n%s", width, wrapped)
		}
	}
}
