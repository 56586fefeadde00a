package app_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"suavez/internal/app/compile"
	"suavez/internal/table"
)

// sitting is what a page said to a room, and how many messages it had in all.
type sitting struct {
	Game     string `json:"game"`
	Sent     []sent `json:"sent"`
	Received int    `json:"received"`
}

// chance matches what no seed settles: a room's code, and the clock, which a browser keeps to the millisecond.
var chance = regexp.MustCompile(`"code":"[A-Z]{12}"|"leftMs":\d+`)

func TestOneSeedAndTheSameMovesGiveTheSameEventsInWebAssembly(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("running WebAssembly needs Node")
	}
	var sittings []sitting
	var native []string
	synctest.Test(t, func(t *testing.T) {
		b := openTab(t, &disk{})
		for _, rules := range table.Games {
			s := b.start(rules.Name)
			s.finish()
			sittings = append(sittings, sitting{rules.Name, s.sent, len(s.all())})
			for _, data := range s.all() {
				native = append(native, string(data))
			}
			s.socket.Close()
		}
	})

	dir := t.TempDir()
	for name, build := range map[string]func() ([]byte, error){"engine.wasm": compile.Engine, "wasm_exec.cjs": compile.Runtime} {
		data, err := build()
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	script, _ := json.Marshal(map[string]any{"seed": seed, "sittings": sittings})
	node := exec.Command("node", "testdata/replay.js", dir)
	node.Stdin, node.Stderr = bytes.NewReader(script), os.Stderr
	output, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	replayed := strings.Split(strings.TrimSpace(string(output)), "\n")
	same(t, "messages", len(replayed), len(native))
	for i := range min(len(native), len(replayed)) {
		if chance.ReplaceAllString(native[i], "") != chance.ReplaceAllString(replayed[i], "") {
			t.Fatalf("message %d is, natively and then in WebAssembly:\n%s\n%s", i, native[i], replayed[i])
		}
	}
	t.Logf("%d messages, %d with events", len(native), strings.Count(string(output), `"news":`))
}

func TestTheEngineImportsNothingThatWouldOutweighIt(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "./wasm")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	imports := strings.Fields(string(output))
	for _, heavy := range []string{"net", "encoding/xml", "database/sql", "github.com/evanw/esbuild/pkg/api", "golang.org/x/text/language"} {
		if slices.Contains(imports, heavy) {
			t.Errorf("the engine imports %s", heavy)
		}
	}
}
