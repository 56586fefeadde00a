// Package compile builds the app's two programs as WebAssembly, as small as Go alone can make them.
// It runs the go command, from anywhere inside the module.
package compile

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Engine returns the program that plays.
func Engine() ([]byte, error) { return build("suavez/internal/app/wasm") }

// Workbooks returns the program that reads and writes xlsx files.
func Workbooks() ([]byte, error) { return build("-tags=workbooks", "suavez/internal/app/workbooks") }

// Runtime returns wasm_exec.js, the script that a program of this Go needs.
func Runtime() ([]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
}

func build(what ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "suavez-wasm")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	output := filepath.Join(dir, "program.wasm")
	// Inlining everywhere would add a tenth to the download, so it is left to what indexes the packs.
	flags := []string{
		"build", "-trimpath", "-buildvcs=false", "-gcflags=all=-l", "-gcflags=runtime=", "-gcflags=internal/runtime/...=", "-gcflags=suavez/internal/words=",
		"-ldflags=-s -w -buildid=", "-o", output,
	}
	command := exec.Command("go", append(flags, what...)...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if said, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, said)
	}
	module, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return joinData(module)
}
