// Package webtest gives the tests of each area the whole site on a real store, and browsers to visit it.
package webtest

import (
	"bytes"
	"context"
	"encoding/json"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"suavez/internal/class"
	"suavez/internal/daily"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/web"
	"suavez/internal/ui/web/classes"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
	"suavez/internal/words/rude"
)

// OwnerKey is in the owner's link of every Site.
const OwnerKey = "the-owners-key"

// Must returns a value, or panics with its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Equal fails the test unless two values are deeply equal.
func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Site is a server on a real store, which listens nowhere.
type Site struct {
	*web.Server
	T         testing.TB
	Store     *store.Store
	Hub       *room.Hub
	School    *class.School
	Challenge *daily.Challenge
}

// NewSite returns a site that closes with the test.
func NewSite(t testing.TB) Site { return newSite(t, Must(store.InMemory())) }

// NewSiteOnDisk is NewSite with a data folder, for what is timed.
func NewSiteOnDisk(t testing.TB) Site { return newSite(t, Must(store.Open(t.TempDir()))) }

func newSite(t testing.TB, kept *store.Store) Site {
	// After a build, esbuild has a goroutine sleep for 250 ms, which must end before a synctest bubble does.
	if inBubble := time.Now().Year() == 2000; inBubble {
		t.Cleanup(func() { time.Sleep(time.Second) })
	}
	libraries := words.NewLibraries(kept)
	school, challenge := &class.School{Store: kept}, &daily.Challenge{Store: kept, Zone: time.UTC}
	courses := map[string]room.Course{class.Name: school, daily.Name: challenge}
	hub := room.NewHub(room.Config{Courses: courses, Organisers: map[string]room.Organiser{class.Name: school}, Store: kept, Words: libraries, Rude: rude.Is, BotNames: func(string) []string { return []string{"Robô"} }})
	s := Site{web.New(web.Config{Hub: hub, School: school, Homework: classes.Homework{Preferences: kept}, Challenge: challenge, Library: libraries.For, Archive: kept, Health: func() error { return nil }, Lang: i18n.Portuguese, OwnerKey: OwnerKey}), t, kept, hub, school, challenge}
	t.Cleanup(func() {
		s.Close()
		hub.Close()
		_ = kept.Close()
	})
	return s
}

// Browser keeps cookies, and calls the site's handler with no network.
type Browser struct {
	Site
	Host, From string
	Header     http.Header
	Cookies    map[string]*http.Cookie
}

// Guest returns a new browser that has seen the home page.
func (s Site) Guest() *Browser {
	b := &Browser{s, "localhost:8642", "127.0.0.1:50000", http.Header{}, map[string]*http.Cookie{}}
	b.Get("/")
	return b
}

// Owner returns a new browser that has followed the owner's link.
func (s Site) Owner() *Browser {
	b := s.Guest()
	b.Get("/dono/" + OwnerKey)
	return b
}

// Answer is what the site said.
type Answer struct {
	*httptest.ResponseRecorder
	T testing.TB
}

// Do sends any request.
func (b *Browser) Do(method, path, contentType, body string) Answer {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel() // as a server does
	request := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body))
	request.Host, request.RemoteAddr, request.Header = b.Host, b.From, b.Header.Clone()
	request.Header.Set("Content-Type", contentType)
	for _, cookie := range b.Cookies {
		request.AddCookie(cookie)
	}
	recorded := httptest.NewRecorder()
	b.HTTP.Handler.ServeHTTP(recorded, request)
	for _, line := range recorded.Header().Values("Set-Cookie") {
		cookie := Must(http.ParseSetCookie(line))
		b.Cookies[cookie.Name] = cookie
	}
	return Answer{recorded, b.T}
}

// Get asks for a page.
func (b *Browser) Get(path string) Answer { return b.Do(http.MethodGet, path, "", "") }

// Post sends a form, given as pairs of name and value.
func (b *Browser) Post(path string, fields ...string) Answer {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return b.Do(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode())
}

// Upload is Post for a multipart form. A field whose name has a dot is the file of that name.
func (b *Browser) Upload(method, path string, fields ...string) Answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		if strings.Contains(fields[i], ".") {
			Must(Must(form.CreateFormFile("file", fields[i])).Write([]byte(fields[i+1])))
		} else {
			_ = form.WriteField(fields[i], fields[i+1])
		}
	}
	_ = form.Close()
	return b.Do(method, path, form.FormDataContentType(), body.String())
}

// API sends JSON.
func (b *Browser) API(method, path string, body any) Answer {
	return b.Do(method, path, "application/json", string(Must(json.Marshal(body))))
}

// NewRoom makes a room.
func (b *Browser) NewRoom(public bool) (address wire.RoomAddress) {
	b.T.Helper()
	_ = json.Unmarshal(b.API(http.MethodPost, "/api/rooms", wire.NewRoom{Public: public}).Is(http.StatusCreated).Body.Bytes(), &address)
	return address
}

// Visitor is who the site takes the browser for.
func (b *Browser) Visitor() room.Visitor {
	return room.Visitor{Device: site.Digest(b.Cookies[site.DeviceCookie].Value)}
}

// Is checks the status, and that the body holds each text.
func (a Answer) Is(status int, texts ...string) Answer {
	a.T.Helper()
	if a.Code != status {
		a.T.Fatalf("got status %d, want %d: %.3000s", a.Code, status, a.Body)
	}
	for _, text := range texts {
		if !strings.Contains(a.Body.String(), text) {
			a.T.Errorf("no %q in %.5000s", text, a.Body)
		}
	}
	return a
}

// Lacks checks that the body does not hold a text.
func (a Answer) Lacks(text string) {
	a.T.Helper()
	if strings.Contains(a.Body.String(), text) {
		a.T.Errorf("the answer holds %q", text)
	}
}

// Location checks that it is a redirect, and returns where to.
func (a Answer) Location() string {
	a.T.Helper()
	return a.Is(http.StatusSeeOther).Header().Get("Location")
}
