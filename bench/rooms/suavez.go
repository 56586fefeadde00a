package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/coder/websocket"
)

const (
	category  = "animais"
	configure = `{"type":"configure","game":"categorias","options":{"seconds":600,"categories":["` + category + `"]}}`
	moveForm  = `{"type":"move","move":{"seat":%d,"prompt":%d,"kind":"answer","text":%q}}`
)

var players = [seats]string{"Ana", "Bia", "Caio", "Davi", "Elisa", "Fábio", "Gabriela", "Heitor"}

// suavez plays real matches on the real binary, over its public protocol alone.
type suavez struct {
	binary, dir string
	// profiles is a folder, or empty. A profile lasts nearly so many seconds.
	profiles string
	seconds  int
	crowd    bool

	words    []string
	url, key string

	// updates answer a move, and in a crowd gathered is what the others are sent.
	updates, gathered recording
}

func (s *suavez) start() (*server, error) {
	data := "--data-dir=" + filepath.Join(s.dir, rand.Text())
	listed, err := output(exec.Command(s.binary, "words", "export", category, data, "--lang=pt-BR"))
	if err != nil {
		return nil, err
	}
	s.words = nil
	for line := range strings.Lines(listed) {
		s.words = append(s.words, strings.TrimSpace(line[:strings.IndexAny(line+"=", "=|")]))
	}
	p, err := launch(exec.Command(s.binary, "serve", "--addr=127.0.0.1:0", data, "--lang=pt-BR"), `(http://\S+)/dono/(\w+)`)
	if err != nil {
		return nil, err
	}
	s.url, s.key = p.url, p.announced[2]
	if s.crowd {
		return &server{process: p, open: s.openCrowd, during: s.profile}, nil
	}
	return &server{process: p, open: s.open, during: s.profile}, nil
}

// owner lifts the limit on new rooms from one address. The players are all guests.
func (s *suavez) owner() http.Header { return http.Header{"Authorization": {"Bearer " + s.key}} }

// create makes a room for a device, and returns the address of its socket.
func (s *suavez) create(secret string) (string, error) {
	header := s.owner()
	header.Set("Suavez-Device", secret)
	var created struct{ Code string }
	err := post(s.url+"/api/rooms", `{"public":true}`, header, &created)
	return s.url + "/api/rooms/" + created.Code + "/ws", err
}

func (s *suavez) open(number int) (table, error) {
	secret := rand.Text()
	url, err := s.create(secret)
	if err != nil {
		return nil, err
	}
	m := &match{suavez: s, group: newGroup(websocket.MessageText, seats, sortMessage), word: number * matchMoves, recorded: number < matchMoves}
	for seat, name := range players {
		commands := []string{`{"type":"hello","version":1,"secret":"` + secret + `"}`, `{"type":"join","name":"` + name + `"}`}
		if secret = rand.Text(); seat == 0 {
			commands = append(commands, configure)
		}
		if err := m.join(url, func(socket *websocket.Conn) error { return settle(socket, commands) }); err != nil {
			return nil, err
		}
	}
	return m, m.rematch()
}

// settle sends commands, and returns once they have been carried out.
func settle(socket *websocket.Conn, commands []string) (err error) {
	for _, command := range append(commands, `{"type":"ping"}`) {
		if err := socket.Write(context.Background(), websocket.MessageText, []byte(command)); err != nil {
			return err
		}
	}
	for message := []byte{}; err == nil && !bytes.Contains(message, []byte(`"type":"pong"`)); {
		if _, message, err = socket.Read(context.Background()); err == nil {
			_, err = sortMessage(message)
		}
	}
	return err
}

// sortMessage does not decode: the load shares its cores with the server.
func sortMessage(message []byte) (update bool, err error) {
	if bytes.HasPrefix(message, []byte(`{"type":"refused"`)) || bytes.HasPrefix(message, []byte(`{"type":"closed"`)) {
		return false, fmt.Errorf("the server said %s", message)
	}
	return bytes.HasPrefix(message, []byte(`{"type":"match"`)), nil
}

// match names a new animal at each turn, until seven players repeat one and are out.
type match struct {
	*suavez
	*group
	word, seat, prompt int
	recorded           bool
}

func (m *match) rematch() error {
	update, _, err := m.exchange(0, []byte(`{"type":"start"}`))
	if err != nil {
		return err
	}
	return m.readWait(update)
}

func (m *match) move(left int) (time.Duration, error) {
	want := `"kind":"faulted"`
	if left >= seats {
		m.word, want = m.word+1, `"kind":"accepted"`
	}
	update, latency, err := m.exchange(m.seat, fmt.Appendf(nil, moveForm, m.seat, m.prompt, m.words[m.word%len(m.words)]))
	if err != nil {
		return 0, err
	}
	_, news, _ := bytes.Cut(update, []byte(`"news":`))
	if !bytes.Contains(news, []byte(want)) || bytes.Contains(news, []byte(`"unsaved"`)) {
		return 0, fmt.Errorf("a move was not stored as %s: %s", want, update)
	}
	if m.recorded {
		m.updates.add(update)
	}
	if left == 1 {
		return latency, nil
	}
	return latency, m.readWait(update)
}

func (m *match) readWait(update []byte) error {
	_, wait, _ := bytes.Cut(update, []byte(`"waits":[`))
	if _, err := fmt.Sscanf(string(wait), `{"seat":%d,"prompt":%d`, &m.seat, &m.prompt); err != nil {
		return fmt.Errorf("nobody has the turn in %s", update)
	}
	return nil
}

func (s *suavez) profile() error {
	if s.profiles == "" {
		return nil
	}
	for _, profile := range [][2]string{{"cpu.prof", fmt.Sprint("profile?seconds=", s.seconds-1)}, {"heap.prof", "heap"}} {
		request, err := http.NewRequest(http.MethodGet, s.url+"/debug/pprof/"+profile[1], nil)
		if err != nil {
			return err
		}
		request.Header = s.owner()
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		data, err := io.ReadAll(response.Body)
		if _ = response.Body.Close(); err == nil {
			err = os.WriteFile(filepath.Join(s.profiles, profile[0]), data, 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
