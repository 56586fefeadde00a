package listen_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/webtest"
)

func healthy(t *testing.T, s webtest.Site) {
	t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(s.URL() + "/healthz")
	webtest.Must(0, err)
	defer response.Body.Close()
	webtest.Equal(t, "status", response.StatusCode, http.StatusOK)
}

func TestATakenPortIsToldOrElseAvoided(t *testing.T) {
	first, second := webtest.NewSite(t), webtest.NewSite(t)
	webtest.Equal(t, "the first", first.ListenAnywhere(false), nil)
	if err := second.Listen(strings.TrimPrefix(first.URL(), "http://")); !errors.Is(err, listen.ErrPortTaken) {
		t.Errorf("got %v", err)
	}
	webtest.Equal(t, "the second", second.ListenAnywhere(false), nil)
	webtest.Equal(t, "on one port", first.URL() == second.URL(), false)
	healthy(t, second)
}

func TestASiteOpenedToTheNetworkKeepsItsPort(t *testing.T) {
	s := webtest.NewSite(t)
	webtest.Equal(t, "listening", s.Listen("127.0.0.1:0"), nil)
	before := s.URL()
	webtest.Equal(t, "reachable", s.Reachable(), false)
	webtest.Equal(t, "widening", s.ListenAnywhere(true), nil)
	webtest.Equal(t, "URL", s.URL(), before)
	webtest.Equal(t, "on every network", s.Bound().Addr().IsUnspecified(), true)
	healthy(t, s)
}

func TestAPublicURLIsASchemeAndAHost(t *testing.T) {
	for typed, want := range map[string]string{
		"https://Jogos.example/": "https://jogos.example", "https://jogos.example:443": "https://jogos.example",
		"http://jogos.example:8080": "http://jogos.example:8080",
		"jogos.example":             "", "ftp://jogos.example": "", "https://jogos.example/sua-vez": "", "https://a@jogos.example": "", "https://": "",
	} {
		got := ""
		if parsed, ok := listen.ParsePublicURL(typed); ok {
			got = parsed.String()
		}
		webtest.Equal(t, typed, got, want)
	}
}
