package homeworks_test

import (
	"encoding/json"
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"suavez/internal/app"
	"suavez/internal/app/appstore"
	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

const address = "https://escola.example/jogos/"

// device is a browser with the app, and the page that it shows.
type device struct {
	*testing.T
	*app.App
	disk       appstore.Memory
	path, page string
	status     int

	socket *app.Socket
	match  table.Update
}

func newDevice(t *testing.T) *device {
	d := &device{T: t}
	d.reopen()
	t.Cleanup(func() { d.Close() })
	return d
}

func (d *device) reopen() {
	if d.App != nil {
		d.Close()
	}
	d.App = app.New(app.Config{Disk: &d.disk, Address: address, Seed: new(uint64(1))})
}

// visit follows redirects. With fields, given as pairs of name and value, it sends a form.
func (d *device) visit(path string, fields ...string) *device {
	request := app.Request{Method: "GET", Path: path, Fields: url.Values{}}
	for at := 0; at < len(fields); at += 2 {
		request.Method = "POST"
		request.Fields.Add(fields[at], fields[at+1])
	}
	reply := d.Answer(request)
	if reply.Location != "" {
		return d.visit(reply.Location)
	}
	d.path, d.page, d.status = path, html.UnescapeString(string(reply.Body)), reply.Status
	return d
}

func (d *device) shows(status int, texts ...string) *device {
	d.Helper()
	if d.status != status {
		d.Fatalf("%s: got status %d, want %d: %s", d.path, d.status, status, d.page)
	}
	for _, text := range texts {
		if !strings.Contains(d.page, text) {
			d.Errorf("%s: no %q in %s", d.path, text, d.page[max(0, strings.Index(d.page, "<main")):])
		}
	}
	return d
}

func (d *device) find(pattern string) string {
	d.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(d.page)
	if found == nil {
		d.Fatalf("%s: no %s in %s", d.path, pattern, d.page)
	}
	return found[len(found)-1]
}

// set makes a homework, and returns the page that its link opens.
func (d *device) set(fields ...string) string {
	d.Helper()
	if d.visit("/licoes", fields...); d.path == "/licoes" {
		d.visit("/licoes", append(fields, "seen", d.find(`name="seen" value="(.*?)"`))...)
	}
	return d.shows(site.OK).find(`id="link">` + address + `#(.*?)<`)
}

// begin opens a link, gives a name and sits down to play.
func (d *device) begin(link, name string) {
	d.Helper()
	d.visit(d.visit(link).path, "action", "begin", "name", name).shows(site.OK)
	d.socket = d.Open(d.find(`data-room="(.*?)"`), (*screen)(d))
	d.send(wire.Hello{Type: "hello", Version: room.ProtocolVersion})
	d.next()
}

func (d *device) send(message any) {
	data, _ := json.Marshal(message)
	d.socket.Send(data)
}

func (d *device) next() { d.send(room.Command{Type: room.Start}) }

func (d *device) play(kind string, texts ...string) {
	for _, text := range texts {
		d.send(room.Moving(d.match.Waits[0].Answer(kind, text)))
	}
}

func (d *device) hand(fields map[string]string) {
	d.send(room.Moving(game.Move{Prompt: d.match.Waits[0].Prompt, Kind: "sheet", Fields: fields}))
}

func (d *device) receipt() string {
	d.Helper()
	return d.visit(d.path).shows(site.OK).find(`SUAVEZ1\w+`)
}

type screen device

func (s *screen) Deliver(data []byte) {
	var message room.Message
	if json.Unmarshal(data, &message) == nil && message.Match != nil {
		s.match = *message.Match
	}
}

func (*screen) Close() {}
