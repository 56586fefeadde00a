//go:build unix

// Package terminal_test plays the real binary in a pseudo-terminal.
package terminal_test

import (
	"strings"
	"testing"

	"suavez/e2e/program"
	"suavez/e2e/screen"
)

func TestMain(m *testing.M) { program.Main(m) }

// home is one user's data folder.
type home struct {
	t   *testing.T
	dir string
}

func newHome(t *testing.T) home {
	t.Parallel()
	return home{t, t.TempDir()}
}

// open runs a command line on an 80×24 terminal, with the same draws each time.
func (h home) open(line string, env ...string) *screen.Terminal {
	h.t.Helper()
	return screen.Start(h.t, program.Command(h.t, h.dir, strings.Fields(line+" --seed 1")...), 80, 24, env...)
}

// run runs a command line with no terminal, and returns its output.
func (h home) run(line string) string {
	h.t.Helper()
	output, err := program.Command(h.t, h.dir, strings.Fields(line)...).CombinedOutput()
	if err != nil {
		h.t.Fatalf("%s: %v\n%s", line, err, output)
	}
	return string(output)
}

func (h home) ranks(want string) {
	h.t.Helper()
	if ranking := h.run("ranking"); !strings.Contains(ranking, want) {
		h.t.Errorf("the ranking lacks %q:\n%s", want, ranking)
	}
}
