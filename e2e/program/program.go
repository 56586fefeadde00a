// Package program builds the real binary for the tests that drive it.
package program

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// Path is the built binary, once Main has run.
var Path string

// Main is a package's TestMain: it builds the binary, runs the tests and removes it.
func Main(m *testing.M) { MainOf(m, "suavez") }

// MainOf is Main for another command of the module.
func MainOf(m *testing.M, command string) { os.Exit(run(m, command)) }

func run(m *testing.M, command string) int {
	dir, err := os.MkdirTemp("", "suavez-test-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if Path = filepath.Join(dir, "suavez"); runtime.GOOS == "windows" {
		Path += ".exe"
	}
	build := exec.Command("go", "build", fmt.Sprint("-race=", raced), "-o", Path, command)
	if output, err := build.CombinedOutput(); err != nil {
		fmt.Fprintf(os.Stderr, "building the program: %v\n%s", err, output)
		return 1
	}
	return m.Run()
}

// noteSource keeps go test from reusing a result after the program has changed. It cannot see
// the build, but it does see the files that a running test looks at.
var noteSource = sync.OnceFunc(func() {
	for _, source := range []string{"go.mod", "main.go", "internal"} {
		_ = filepath.Walk(filepath.Join("..", "..", source), func(string, os.FileInfo, error) error { return nil })
	}
})

// Env is what the binary runs with: a data folder, no language of the developer's, and a data
// race as a failure.
func Env(dataDir string) []string {
	noteSource()
	return []string{"SUAVEZ_DATA_DIR=" + dataDir, "SUAVEZ_LANG=", "SUAVEZ_TIME_ZONE=", "GORACE=halt_on_error=1 atexit_sleep_ms=0"}
}

// Command returns a run of the binary on a data folder. It is killed when the test ends.
func Command(t *testing.T, dataDir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), Path, args...)
	command.Env = append(os.Environ(), Env(dataDir)...)
	return command
}
