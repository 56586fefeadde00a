// Package rooms_test plays in the rooms of the built program, over its real protocol.
package rooms_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"suavez/e2e/program"
	"suavez/internal/player"
	"suavez/internal/ui/wire"
)

func TestMain(m *testing.M) { program.Main(m) }

type server struct {
	t             *testing.T
	dir           string
	flags         []string
	url, ownerKey string
	process       *exec.Cmd
	// failing is set by a test that makes the server log errors.
	failing bool
	// log may be read once the process has ended.
	log bytes.Buffer
}

func serve(t *testing.T, flags ...string) *server {
	t.Helper()
	t.Parallel()
	s := &server{t: t, dir: t.TempDir(), flags: flags, url: "http://127.0.0.1:0"}
	s.start()
	t.Cleanup(func() {
		s.stop(os.Kill)
		if log := s.log.String(); strings.Contains(log, "DATA RACE") || !s.failing && strings.Contains(log, `"ERROR"`) || strings.Contains(log, "panic") {
			t.Errorf("the server's log:\n%s", log)
		}
	})
	return s
}

var ownerLink = regexp.MustCompile(`(http://\S+)/dono/(\w+)`)

// start listens on a free port, and on the same one ever after.
func (s *server) start() {
	s.t.Helper()
	s.process = program.Command(s.t, s.dir, append([]string{"serve", "--addr", strings.TrimPrefix(s.url, "http://")}, s.flags...)...)
	s.process.Stderr = &s.log
	out := must(s.process.StdoutPipe())
	if err := s.process.Start(); err != nil {
		s.t.Fatal(err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if found := ownerLink.FindStringSubmatch(lines.Text()); found != nil {
			s.url, s.ownerKey = found[1], found[2]
			return
		}
	}
	s.stop(os.Kill)
	s.t.Fatalf("the server did not start: %s", &s.log)
}

func (s *server) stop(signal os.Signal) (exit int) {
	if s.process.ProcessState == nil {
		_ = s.process.Process.Signal(signal)
		_ = s.process.Wait()
	}
	return s.process.ProcessState.ExitCode()
}

func (s *server) killAndRestart() {
	s.t.Helper()
	s.stop(os.Kill)
	s.start()
}

// request sends JSON as a device, and returns the answer's status and body.
func (s *server) request(secret, method, path string, body any) (int, []byte) {
	request := must(http.NewRequestWithContext(s.t.Context(), method, s.url+path, bytes.NewReader(must(json.Marshal(body)))))
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(wire.DeviceHeader, secret)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	must(0, err)
	defer response.Body.Close()
	return response.StatusCode, must(io.ReadAll(response.Body))
}

// ranking returns what is stored, as another process reads it.
func (s *server) ranking() (ranking []player.Standing) {
	s.t.Helper()
	if err := json.Unmarshal(must(program.Command(s.t, s.dir, "ranking", "--json").Output()), &ranking); err != nil {
		s.t.Fatal(err)
	}
	return ranking
}

func (s *server) points() map[string]int {
	points := map[string]int{}
	for _, line := range s.ranking() {
		points[line.Name] += line.Points
	}
	return points
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
