// Package scripts_test runs the command lines in testdata against the real binary.
package scripts_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"suavez/e2e/program"
)

var update = flag.Bool("update", false, "rewrite the expected files in the scripts")

func TestMain(m *testing.M) { program.Main(m) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "bytes": writeBytes},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(program.Path)+string(os.PathListSeparator)+env.Getenv("PATH"))
			for _, variable := range program.Env(filepath.Join(env.WorkDir, "data")) {
				name, value, _ := strings.Cut(variable, "=")
				env.Setenv(name, value)
			}
			return nil
		},
	})
}

// exits is exec with an expected status: "exits 2 suavez --nope".
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// writeBytes writes a file that a script cannot hold, from Go escapes: "bytes a.txt 'ma\xE7\xE3'".
func writeBytes(script *testscript.TestScript, _ bool, args []string) {
	content, err := strconv.Unquote(`"` + args[1] + `"`)
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(content), 0o600))
}
