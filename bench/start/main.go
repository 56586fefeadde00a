// Command start times the real binary from its start to its first prompt in line mode, with the
// store open, beside python3's. Both run in a pseudo-terminal, in turns.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/creack/pty"
)

func main() {
	runs := flag.Int("runs", 101, "how many times each is started")
	python := flag.String("python", "python3", "the Python to compare with")
	flag.Parse()
	if err := run(max(*runs, 1), *python); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(runs int, python string) error {
	dir, err := os.MkdirTemp("", "suavez-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "suavez")
	if output, err := exec.Command("go", "build", "-o", binary, "suavez").CombinedOutput(); err != nil {
		return fmt.Errorf("building: %w\n%s", err, output)
	}
	// The interpreter itself: a version manager's wrapper would be an easy win.
	interpreter, err := exec.Command(python, "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		return fmt.Errorf("finding %s: %w", python, err)
	}
	rivals := []struct {
		prompt string
		line   []string
		times  []time.Duration
	}{
		{prompt: "Escolha uma opção:", line: []string{binary, "--plain", "--lang", "pt-BR", "--data-dir", dir}},
		{prompt: ">>>", line: []string{strings.TrimSpace(string(interpreter))}},
	}
	for range 1 + runs {
		for i, rival := range rivals {
			took, err := untilPrompt(exec.Command(rival.line[0], rival.line[1:]...), rival.prompt)
			if err != nil {
				return err
			}
			rivals[i].times = append(rivals[i].times, took)
		}
	}
	for _, rival := range rivals {
		times := slices.Sorted(slices.Values(rival.times[1:]))
		fmt.Printf("%-8s median %.1f ms; the very first start %.1f ms\n", filepath.Base(rival.line[0]), times[runs/2].Seconds()*1000, rival.times[0].Seconds()*1000)
	}
	return nil
}

func untilPrompt(command *exec.Cmd, prompt string) (time.Duration, error) {
	began := time.Now()
	terminal, err := pty.Start(command)
	if err != nil {
		return 0, err
	}
	defer terminal.Close()
	var shown []byte
	for chunk := make([]byte, 4096); !bytes.Contains(shown, []byte(prompt)); {
		n, err := terminal.Read(chunk)
		if shown = append(shown, chunk[:n]...); err != nil {
			return 0, fmt.Errorf("%s showed no prompt: %s", command, shown)
		}
	}
	took := time.Since(began)
	if _, err := terminal.WriteString("\x04"); err != nil {
		return 0, err
	}
	return took, command.Wait()
}
