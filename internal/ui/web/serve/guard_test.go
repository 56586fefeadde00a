package serve_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/serve"
	"suavez/internal/ui/web/webtest"
)

func TestOnlyTheOwnerChangesWhatIsSharedEvenFromLoopback(t *testing.T) {
	s := webtest.NewSite(t)
	guest := s.Guest()
	guest.Get("/dono/a-guess").Is(http.StatusForbidden, "não vale")
	guest.Cookies["forged"] = &http.Cookie{Name: serve.OwnerCookie(webtest.OwnerKey), Value: "a-guess"}
	for _, route := range []string{
		"POST /palavras", "POST /palavras/frutas", "GET /palavras/frutas/editar", "POST /palavras/frutas/editar",
		"POST /jogadores/1", "GET /api/words/mine", "POST /api/words/mine", "DELETE /api/words/mine/UVA", "GET /metrics",
	} {
		method, path, _ := strings.Cut(route, " ")
		guest.Do(method, path, "", "").Is(http.StatusForbidden, "Só quem abriu o programa")
	}
}

func TestTheOwnerReadsMetricsByCookieOrByBearerToken(t *testing.T) {
	s := webtest.NewSite(t)
	scraper := s.Guest()
	scraper.NewRoom(true)
	scraper.Header.Set("Authorization", "Bearer "+webtest.OwnerKey)
	for _, b := range []*webtest.Browser{scraper, s.Owner()} {
		b.Get("/metrics").Is(http.StatusOK, "suavez_rooms 1\n", `suavez_requests_total{route="POST /api/rooms",status="201"} 1`)
	}
}

func TestARedirectNeverLeavesTheSite(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	for asked, want := range map[string]string{
		"/forca": "/forca", "/ranking?jogo=forca": "/ranking?jogo=forca", "": "/",
		"//other.example": "/", "https://other.example": "/", `/\other.example`: "/", "/\t/other.example": "/",
	} {
		webtest.Equal(t, asked, b.Get("/dono/"+webtest.OwnerKey+"?ir="+url.QueryEscape(asked)).Location(), want)
		webtest.Equal(t, asked, b.Post("/idioma", "lang", "en", "ir", asked).Location(), want)
	}
}

func TestTheSiteAnswersOnlyToItsOwnNames(t *testing.T) {
	s := webtest.NewSite(t)
	s.PublicURL, _ = listen.ParsePublicURL("https://jogos.example")
	b := s.Guest()
	for _, b.Host = range []string{"localhost", "127.0.0.1:80", "[::1]:8642", "192.168.0.7:8642", "JOGOS.example", serve.MachineName() + ".local"} {
		b.Get("/").Is(http.StatusOK)
	}
	for _, b.Host = range []string{"other.example", "localhost.other.example", "jogos.example.other.example", ""} {
		b.Get("/").Is(http.StatusMisdirectedRequest, "--public-url")
		b.Get("/healthz").Is(http.StatusOK)
	}
}

func TestAnotherSiteCanNeitherPostNorOpenASocket(t *testing.T) {
	s := webtest.NewSite(t)
	s.PublicURL, _ = listen.ParsePublicURL("https://jogos.example")
	b := s.Owner()
	code := b.NewRoom(true).Code
	for _, origin := range []string{"http://localhost:8642", "https://jogos.example"} {
		b.Header.Set("Origin", origin)
		b.NewRoom(true)
	}
	for _, origin := range []string{"https://other.example", "http://localhost:9", "null"} {
		b.Header = http.Header{"Origin": {origin}}
		webtest.Equal(t, "cookies set", b.Post("/s").Is(http.StatusForbidden, "outro site").Header().Get("Set-Cookie"), "")
		b.Header.Set("Upgrade", "websocket")
		b.Get("/api/rooms/"+code+"/ws").Is(http.StatusForbidden, "other_origin")
	}
}

func TestEveryAnswerHasAStrictContentPolicy(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	for _, path := range []string{"/", "/nada", "/static/icon.svg", "/api/rooms/BBBBB"} {
		policy := b.Get(path).Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") || strings.Contains(policy, "*") {
			t.Errorf("%s: %s", path, policy)
		}
	}
}

func TestSecretsAreInCookiesThatScriptsCannotRead(t *testing.T) {
	s := webtest.NewSite(t)
	s.PublicURL, _ = listen.ParsePublicURL("https://jogos.example")
	for host, secure := range map[string]bool{"jogos.example": true, "192.168.0.7:8642": false} {
		b := s.Guest()
		b.Host = host
		b.Get("/dono/" + webtest.OwnerKey)
		page := b.Get("/")
		webtest.Equal(t, "cookies", len(b.Cookies), 2)
		for _, cookie := range b.Cookies {
			webtest.Equal(t, host+" "+cookie.Name, [3]bool{cookie.HttpOnly, cookie.SameSite == http.SameSiteLaxMode, cookie.Secure}, [3]bool{true, true, secure})
			page.Lacks(cookie.Value)
		}
	}
}

func TestOnlyANearbyProxyIsBelievedAboutAnAddress(t *testing.T) {
	s := webtest.NewSite(t)
	s.PublicURL, _ = listen.ParsePublicURL("https://jogos.example")
	for _, c := range [][3]string{
		{"127.0.0.1:1", "198.51.100.1, 203.0.113.5", "203.0.113.5"},
		{"10.0.0.2:1", "2001:db8::7", "2001:db8::/64"},
		{"127.0.0.1:1", "nonsense", "127.0.0.1"},
		{"203.0.113.9:1", "198.51.100.1", "203.0.113.9"},
	} {
		webtest.Equal(t, c[1], serve.AddressOf(s.Listener, &http.Request{RemoteAddr: c[0], Header: http.Header{"X-Forwarded-For": {c[1]}}}), c[2])
	}
}
