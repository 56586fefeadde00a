package web

import (
	"bytes"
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
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

const testKey = "the-owners-key"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// site is a server on a real store, which listens nowhere.
type site struct {
	*Server
	t     testing.TB
	store *store.Store
}

func newSite(t testing.TB) site {
	kept := must(store.InMemory())
	libraries := words.NewLibraries(kept)
	school, challenge := &class.School{Store: kept}, &daily.Challenge{Store: kept, Zone: time.UTC}
	courses := map[string]room.Course{class.Name: school, daily.Name: challenge}
	hub := room.NewHub(room.Config{Courses: courses, Store: kept, Words: libraries, BotNames: func(string) []string { return []string{"Robô"} }})
	s := site{New(Config{Hub: hub, School: school, Challenge: challenge, Library: libraries.For, Archive: kept, Lang: i18n.Portuguese, OwnerKey: testKey}), t, kept}
	t.Cleanup(func() {
		s.Close()
		hub.Close()
		_ = kept.Close()
	})
	return s
}

// browser keeps cookies, and calls the site's handler with no network.
type browser struct {
	site
	host, from string
	header     http.Header
	cookies    map[string]*http.Cookie
}

func (s site) guest() *browser {
	b := &browser{s, "localhost:8642", "127.0.0.1:50000", http.Header{}, map[string]*http.Cookie{}}
	b.get("/")
	return b
}

func (s site) owner() *browser {
	b := s.guest()
	b.get("/dono/" + testKey)
	return b
}

type answer struct {
	*httptest.ResponseRecorder
	t testing.TB
}

func (b *browser) do(method, path, contentType, body string) answer {
	request := httptest.NewRequest(method, path, strings.NewReader(body))
	request.Host, request.RemoteAddr, request.Header = b.host, b.from, b.header.Clone()
	request.Header.Set("Content-Type", contentType)
	for _, cookie := range b.cookies {
		request.AddCookie(cookie)
	}
	recorded := httptest.NewRecorder()
	b.http.Handler.ServeHTTP(recorded, request)
	for _, line := range recorded.Header().Values("Set-Cookie") {
		cookie := must(http.ParseSetCookie(line))
		b.cookies[cookie.Name] = cookie
	}
	return answer{recorded, b.t}
}

func (b *browser) get(path string) answer { return b.do(http.MethodGet, path, "", "") }

// post sends a form, given as pairs of name and value.
func (b *browser) post(path string, fields ...string) answer {
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return b.do(http.MethodPost, path, "application/x-www-form-urlencoded", form.Encode())
}

// upload is post for a multipart form. A field whose name has a dot is the file of that name.
func (b *browser) upload(method, path string, fields ...string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for i := 0; i < len(fields); i += 2 {
		if strings.Contains(fields[i], ".") {
			must(must(form.CreateFormFile("file", fields[i])).Write([]byte(fields[i+1])))
		} else {
			_ = form.WriteField(fields[i], fields[i+1])
		}
	}
	_ = form.Close()
	return b.do(method, path, form.FormDataContentType(), body.String())
}

func (b *browser) api(method, path string, body any) answer {
	return b.do(method, path, "application/json", string(must(json.Marshal(body))))
}

func (b *browser) newRoom(public bool) (address wire.RoomAddress) {
	b.t.Helper()
	_ = json.Unmarshal(b.api(http.MethodPost, "/api/rooms", wire.NewRoom{Public: public}).is(http.StatusCreated).Body.Bytes(), &address)
	return address
}

func (b *browser) visitor() room.Visitor {
	return room.Visitor{Device: digest(b.cookies[deviceCookie].Value)}
}

// is checks the status, and that the body holds each text.
func (a answer) is(status int, texts ...string) answer {
	a.t.Helper()
	if a.Code != status {
		a.t.Fatalf("got status %d, want %d: %.3000s", a.Code, status, a.Body)
	}
	for _, text := range texts {
		if !strings.Contains(a.Body.String(), text) {
			a.t.Errorf("no %q in %.5000s", text, a.Body)
		}
	}
	return a
}

func (a answer) lacks(text string) {
	a.t.Helper()
	if strings.Contains(a.Body.String(), text) {
		a.t.Errorf("the answer holds %q", text)
	}
}

func (a answer) location() string {
	a.t.Helper()
	return a.is(http.StatusSeeOther).Header().Get("Location")
}
