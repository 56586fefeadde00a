package compat_test

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"suavez/e2e/program"
	"suavez/e2e/screen"
)

var binary = flag.String("binary", "", "drive this program, such as a release or a build for another system")

// owner is the device that brings the owner's key.
const owner = "owner"

// session carries out steps on one data folder. It uses none of the program's own types, which
// would change along with it.
type session struct {
	t       *testing.T
	dir     string
	rooms   map[string]string
	server  *exec.Cmd
	url     string
	sockets map[string]*websocket.Conn
}

// open works on a copy of a data folder, or on an empty one.
func open(t *testing.T, data string, rooms map[string]string) *session {
	program.Path = cmp.Or(*binary, program.Path)
	s := &session{t: t, dir: t.TempDir(), rooms: rooms, sockets: map[string]*websocket.Conn{}}
	if data != "" {
		must(0, os.CopyFS(s.dir, os.DirFS(data)))
	}
	t.Cleanup(s.kill)
	return s
}

func (s *session) serve() {
	if s.server != nil {
		return
	}
	s.server = program.Command(s.t, s.dir, "serve", "--addr", "127.0.0.1:0", "--seed", "1")
	out := must(s.server.StdoutPipe())
	must(0, s.server.Start())
	for lines := bufio.NewScanner(out); s.url == "" && lines.Scan(); {
		if link := regexp.MustCompile(`(http://[\d.:]+)/dono/(\w+)`).FindStringSubmatch(lines.Text()); link != nil {
			s.url, s.rooms[owner] = link[1], cmp.Or(s.rooms[owner], link[2])
		}
	}
}

func (s *session) kill() {
	if s.server != nil {
		_ = s.server.Process.Kill()
		_ = s.server.Wait()
	}
}

// do returns the step with its status and answer as they are now.
func (s *session) do(asked step) step {
	switch asked.Answer = nil; {
	case asked.Terminal:
		terminal := screen.Start(s.t, program.Command(s.t, s.dir, asked.Run...), 100, 40)
		terminal.See(asked.Shows)
		terminal.Kill()
	case asked.Run != nil:
		command := program.Command(s.t, s.dir, asked.Run...)
		if asked.Room != "" {
			s.serve()
			command.Args = append(command.Args, s.url+"/s/"+s.rooms[asked.Room])
		}
		command.Stdin, command.Env = strings.NewReader(asked.Stdin), append(command.Env, "TZ=UTC")
		out, _ := command.Output()
		if asked.Status = command.ProcessState.ExitCode(); !asked.Prose {
			asked.Answer = lasting(out)
		} else if asked.Shows != "" {
			asked.Answer = strings.Contains(string(out), asked.Shows)
		}
	case asked.Request != "":
		asked.Status, asked.Answer = s.request(asked)
	default:
		asked.Answer = s.exchange(asked)
	}
	return asked
}

func secretOf(device string) string { return device + strings.Repeat("0", 26) }

func (s *session) headerOf(device string) http.Header {
	header := http.Header{"Suavez-Device": {secretOf(device)}, "Content-Type": {"application/json"}}
	if device == owner {
		header.Set("Authorization", "Bearer "+s.rooms[owner])
	}
	return header
}

// request names the room or the class that it makes after the step's.
func (s *session) request(asked step) (status int, answer any) {
	s.serve()
	method, path, _ := strings.Cut(strings.NewReplacer("CODE", s.rooms[asked.Room], "KEY", s.rooms[asked.Room+" key"]).Replace(asked.Request), " ")
	request := must(http.NewRequestWithContext(s.t.Context(), method, s.url+path, strings.NewReader(string(asked.Send))))
	request.Header = s.headerOf(asked.Device)
	if strings.HasPrefix(string(asked.Send), `"`) { // a form
		var form string
		must(0, json.Unmarshal(asked.Send, &form))
		request.Body, request.ContentLength = io.NopCloser(strings.NewReader(form)), int64(len(form))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := http.DefaultClient.Do(request)
	must(0, err)
	defer response.Body.Close()
	body := must(io.ReadAll(response.Body))
	var created struct{ Code, Room, TeacherLink string }
	if json.Unmarshal(body, &created) == nil && created.Code != "" {
		s.rooms[asked.Room] = created.Code
	} else if created.Room != "" {
		s.rooms[cmp.Or(asked.Gives, "pupil")] = created.Room
	}
	if _, key, ok := strings.Cut(created.TeacherLink, "/chave/"); ok {
		s.rooms[asked.Room+" key"] = key
	}
	if asked.Shows != "" {
		return response.StatusCode, strings.Contains(string(body), asked.Shows)
	} else if asked.Prose {
		return response.StatusCode, nil
	}
	return response.StatusCode, lasting(body)
}

// exchange returns all that a device has been sent since its last step.
func (s *session) exchange(asked step) (messages []any) {
	s.serve()
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	sent, socket := []string{string(asked.Send), `{"type":"ping"}`}, s.sockets[asked.Room+asked.Device]
	if socket == nil {
		var err error
		socket, _, err = websocket.Dial(ctx, s.url+"/api/rooms/"+s.rooms[asked.Room]+"/ws", &websocket.DialOptions{HTTPHeader: s.headerOf(asked.Device)}) //nolint:bodyclose // the library closes it
		must(0, err)
		s.sockets[asked.Room+asked.Device] = socket
		sent = append([]string{`{"type":"hello","version":1,"secret":"` + secretOf(asked.Device) + `"}`}, sent...)
	}
	for _, message := range sent {
		if message != "" {
			must(0, socket.Write(ctx, websocket.MessageText, []byte(message)))
		}
	}
	for {
		_, data, err := socket.Read(ctx)
		if must(0, err); string(data) == `{"type":"pong"}` {
			return messages
		}
		messages = append(messages, lasting(data))
	}
}

// lasting decodes an answer. Of what depends on the moment, the address, the packs or the wording,
// it keeps only that it is there.
func lasting(data []byte) (answer any) {
	if json.Unmarshal(data, &answer) != nil {
		return string(data)
	}
	var blur func(value any, under string)
	blur = func(value any, under string) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				blur(item, under)
			}
		case map[string]any:
			for name, field := range value {
				blur(field, name)
				if name == "leftMs" || name == "link" || name == "message" || name == "share" || name == "code" && under != "refusal" || name == "categories" && under == "room" {
					value[name] = "present"
				}
			}
		}
	}
	blur(answer, "")
	return answer
}
