package app_test

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/app"
	"suavez/internal/app/appstore"
	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web/site"
)

const seed = 7

// disk is a browser's storage, which may fail.
type disk struct {
	appstore.Memory
	mu               sync.Mutex
	reading, writing error
	read             int // how many records
}

func (d *disk) fail(reading, writing error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.reading, d.writing = reading, writing
}

func (d *disk) recordsRead() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.read
}

func (d *disk) Read(key string, prefix bool) (int64, appstore.Records, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	revision, found, _ := d.Memory.Read(key, prefix)
	if d.read += len(found); d.reading != nil {
		return 0, nil, d.reading
	}
	return revision, found, nil
}

func (d *disk) Commit(revision int64, changes appstore.Records) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.writing != nil {
		return d.writing
	}
	return d.Memory.Commit(revision, changes)
}

// left returns what a tab that was closed now, with no warning, would leave.
func (d *disk) left() *disk {
	_, records, _ := d.Memory.Read("", true)
	copied := &disk{}
	_ = copied.Commit(0, records)
	return copied
}

// tab is the app in one tab of a browser, on a fake clock.
type tab struct {
	*app.App
	t *testing.T
	// troubles has all that it was told of its storage.
	troubles chan string
}

func openTab(t *testing.T, d *disk) *tab {
	b := &tab{t: t, troubles: make(chan string, 16)}
	b.App = app.New(app.Config{Disk: d, Seed: new(uint64(seed)), Trouble: func(key string) { b.troubles <- key }})
	t.Cleanup(func() {
		d.fail(nil, nil)
		b.Close()
		time.Sleep(time.Minute) // for a write that is being tried again
	})
	return b
}

func (b *tab) told() (keys []string) {
	for synctest.Wait(); len(b.troubles) > 0; {
		keys = append(keys, <-b.troubles)
	}
	return keys
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	gotText, _ := json.Marshal(got)
	if wantText, _ := json.Marshal(want); string(gotText) != string(wantText) {
		t.Errorf("%s: got %s, want %s", what, gotText, wantText)
	}
}

// ask checks that an answer has a status and some texts.
func (b *tab) ask(request app.Request, status int, texts ...string) site.Reply {
	b.t.Helper()
	reply := b.Answer(request)
	synctest.Wait()
	if reply.Status != status || slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(string(reply.Body), text) }) {
		_, main, _ := strings.Cut(string(reply.Body), "<main")
		b.t.Fatalf("%s %s: want %d with %q, got %d:\n%.3000s", request.Method, request.Path, status, texts, reply.Status, cmp.Or(main, string(reply.Body)))
	}
	return reply
}

func (b *tab) get(path string, texts ...string) string {
	b.t.Helper()
	return string(b.ask(app.Request{Method: "GET", Path: path}, site.OK, texts...).Body)
}

func form(path string, pairs ...string) app.Request {
	request := app.Request{Method: "POST", Path: path, Fields: url.Values{}}
	for pair := range slices.Chunk(pairs, 2) {
		request.Fields.Add(pair[0], pair[1])
	}
	return request
}

// screen is a room's page.
type screen struct {
	t      *testing.T
	code   string
	socket *app.Socket

	mu       sync.Mutex
	received [][]byte
	sent     []sent
	tries    int
}

// sent is a message, and how many had been received by then.
type sent struct {
	After int    `json:"after"`
	Data  string `json:"data"`
}

func (s *screen) Close() {}

func (s *screen) Deliver(data []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.received = append(s.received, data)
}

func (s *screen) all() [][]byte {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.received
}

func (s *screen) send(message any) {
	data, _ := json.Marshal(message)
	s.sent = append(s.sent, sent{len(s.all()), string(data)})
	s.socket.Send(data)
}

func (s *screen) latest(kind string) (message room.Message) {
	for _, data := range slices.Backward(s.all()) {
		if strings.HasPrefix(string(data), `{"type":"`+kind+`"`) {
			if err := json.Unmarshal(data, &message); err != nil {
				s.t.Fatal(err)
			}
			break
		}
	}
	return message
}

func (s *screen) match() *table.Update { return s.latest(room.MatchMessage).Match }

func (s *screen) view() (view map[string]any) {
	data, _ := json.Marshal(s.match().View)
	_ = json.Unmarshal(data, &view)
	return view
}

func (b *tab) enter(code string) *screen {
	b.t.Helper()
	b.get("/s/" + code)
	s := &screen{t: b.t, code: code}
	s.socket = b.Open(code, s)
	s.send(map[string]any{"type": "hello", "version": room.ProtocolVersion})
	return s
}

// options keep a match short, and have its answers judged in every way.
var options = map[string]string{"categorias": `{"categories":["animais"],"typos":true}`, "adedonha": `{"rounds":2}`}

// start begins a match of Ana's against two bots.
func (b *tab) start(name string) *screen {
	b.t.Helper()
	path, _, _ := strings.Cut(b.ask(form("/s", "game", name, "company", "sozinho"), site.SeeOther).Location, "#")
	s := b.enter(strings.TrimPrefix(path, "/s/"))
	s.send(room.Command{Type: room.Join, Name: "Ana"})
	s.send(room.Command{Type: room.AddBot, Level: game.Easy})
	s.send(room.Command{Type: room.AddBot, Level: game.Hard})
	s.send(room.Command{Type: room.Configure, Game: name, Options: json.RawMessage(cmp.Or(options[name], `{}`))})
	s.send(room.Command{Type: room.Start})
	if s.match() == nil {
		b.t.Fatalf("%s did not start: %+v", name, s.latest(room.Refused).Refusal)
	}
	return s
}

var answers = map[string][]string{
	"categorias":  strings.Split("gato,caxorro,leões,pato preto,girrafa,xyzzy,mesa,cadeira", ","),
	"adivinhacao": strings.Fields("50 25 75 12 37 62 87 6 18 31 43 56 68 81 93"),
	"forca":       strings.Split("aeiourstcmnlpdbgvfhjqxzkwy", ""),
	"adedonha":    strings.Fields("aria azil ato arom"),
}

// move waits for Ana's turn and takes it, and reports whether the match goes on.
func (s *screen) move() bool {
	s.t.Helper()
	for range 1000 {
		match := s.match()
		if match.Result != nil {
			return false
		}
		if at := slices.IndexFunc(match.Waits, func(wait table.Wait) bool { return wait.Seat == 0 }); at >= 0 && s.answer(match, match.Waits[at]) {
			return true
		}
		if len(match.Waits) > 0 && match.Waits[0].Seat == game.Nobody && match.Waits[0].TotalMs == 0 {
			s.send(room.Command{Type: room.Skip})
		}
		time.Sleep(time.Second)
	}
	s.t.Fatalf("the match is stuck at %+v", s.match())
	return false
}

func (s *screen) answer(match *table.Update, wait table.Wait) bool {
	next := func() string {
		if s.tries++; s.tries > 1000 {
			s.t.Fatalf("every answer is refused: %+v", s.latest(room.Refused).Refusal)
		}
		return answers[match.Game][(s.tries-1)%len(answers[match.Game])]
	}
	asked := match.Form(wait)
	move := wait.Answer(asked.Move, "")
	switch {
	case wait.Kind == adedonha.Doubt:
		return false
	case wait.Kind == adedonha.Vote:
		move.Kind = wait.Kind
	case wait.Kind == adedonha.Sheet:
		move.Kind, move.Fields = wait.Kind, map[string]string{}
		for _, column := range []string{"0", "1", "2", "3"} {
			move.Fields[column] = s.view()["letter"].(string) + next()
		}
	case asked.Move != "":
		move.Text = next()
	default:
		move.Kind = asked.Choices[len(asked.Choices)-1].Value
	}
	s.send(room.Moving(move))
	return true
}

func (s *screen) finish() *table.Update {
	s.t.Helper()
	for s.move() {
		time.Sleep(time.Second)
	}
	return s.match()
}
