package web

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/ui/wire"
)

func TestOnlyTheOwnerChangesWhatIsSharedEvenFromLoopback(t *testing.T) {
	s := newSite(t)
	guest := s.guest()
	guest.get("/dono/a-guess").is(http.StatusForbidden, "não vale")
	guest.cookies["forged"] = &http.Cookie{Name: s.ownerCookie(), Value: "a-guess"}
	for _, route := range []string{
		"POST /palavras", "POST /palavras/frutas", "GET /palavras/frutas/editar", "POST /palavras/frutas/editar",
		"POST /jogadores/1", "GET /api/words/mine", "POST /api/words/mine", "DELETE /api/words/mine/UVA", "GET /metrics",
	} {
		method, path, _ := strings.Cut(route, " ")
		guest.do(method, path, "", "").is(http.StatusForbidden, "Só quem abriu o programa")
	}
}

func TestTheOwnerReadsMetricsByCookieOrByBearerToken(t *testing.T) {
	s := newSite(t)
	scraper := s.guest()
	scraper.newRoom(true)
	scraper.header.Set("Authorization", "Bearer "+testKey)
	for _, b := range []*browser{scraper, s.owner()} {
		b.get("/metrics").is(http.StatusOK, "suavez_rooms 1\n", `suavez_requests_total{route="POST /api/rooms",status="201"} 1`)
	}
}

func TestARedirectNeverLeavesTheSite(t *testing.T) {
	b := newSite(t).guest()
	for asked, want := range map[string]string{
		"/forca": "/forca", "/ranking?jogo=forca": "/ranking?jogo=forca", "": "/",
		"//other.example": "/", "https://other.example": "/", `/\other.example`: "/", "/\t/other.example": "/",
	} {
		equal(t, asked, b.get("/dono/"+testKey+"?ir="+url.QueryEscape(asked)).location(), want)
		equal(t, asked, b.post("/idioma", "lang", "en", "ir", asked).location(), want)
	}
}

func TestTheSiteAnswersOnlyToItsOwnNames(t *testing.T) {
	s := newSite(t)
	s.PublicURL, _ = ParsePublicURL("https://jogos.example")
	b := s.guest()
	for _, b.host = range []string{"localhost", "127.0.0.1:80", "[::1]:8642", "192.168.0.7:8642", "JOGOS.example", machineName() + ".local"} {
		b.get("/").is(http.StatusOK)
	}
	for _, b.host = range []string{"other.example", "localhost.other.example", "jogos.example.other.example", ""} {
		b.get("/").is(http.StatusMisdirectedRequest, "--public-url")
		b.get("/healthz").is(http.StatusOK)
	}
}

func TestAnotherSiteCanNeitherPostNorOpenASocket(t *testing.T) {
	s := newSite(t)
	s.PublicURL, _ = ParsePublicURL("https://jogos.example")
	b := s.owner()
	code := b.newRoom(true).Code
	for _, origin := range []string{"http://localhost:8642", "https://jogos.example"} {
		b.header.Set("Origin", origin)
		b.newRoom(true)
	}
	for _, origin := range []string{"https://other.example", "http://localhost:9", "null"} {
		b.header = http.Header{"Origin": {origin}}
		equal(t, "cookies set", b.post("/s").is(http.StatusForbidden, "outro site").Header().Get("Set-Cookie"), "")
		b.header.Set("Upgrade", "websocket")
		b.get("/api/rooms/"+code+"/ws").is(http.StatusForbidden, "other_origin")
	}
}

func TestEveryAnswerHasAStrictContentPolicy(t *testing.T) {
	b := newSite(t).guest()
	for _, path := range []string{"/", "/nada", "/static/icon.svg", "/api/rooms/BBBBB"} {
		policy := b.get(path).Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe") || strings.Contains(policy, "*") {
			t.Errorf("%s: %s", path, policy)
		}
	}
}

func TestSecretsAreInCookiesThatScriptsCannotRead(t *testing.T) {
	s := newSite(t)
	s.PublicURL, _ = ParsePublicURL("https://jogos.example")
	for host, secure := range map[string]bool{"jogos.example": true, "192.168.0.7:8642": false} {
		b := s.guest()
		b.host = host
		b.get("/dono/" + testKey)
		page := b.get("/")
		equal(t, "cookies", len(b.cookies), 2)
		for _, cookie := range b.cookies {
			equal(t, host+" "+cookie.Name, [3]bool{cookie.HttpOnly, cookie.SameSite == http.SameSiteLaxMode, cookie.Secure}, [3]bool{true, true, secure})
			page.lacks(cookie.Value)
		}
	}
}

func TestAPrivateRoomIsItsCreatorsAlone(t *testing.T) {
	s := newSite(t)
	creator := s.guest()
	path := RoomPath(creator.newRoom(false).Code)
	creator.get(path).is(http.StatusOK)
	s.guest().get(path).is(http.StatusNotFound)
	s.owner().get(path + "/tv").is(http.StatusNotFound)
}

// guess asks for rooms that cannot exist until it is stopped, and returns how many it was told of.
func (b *browser) guess(before func()) (answered int) {
	for ; answered < 5000; answered++ {
		before()
		if b.get(fmt.Sprint("/api/rooms/", wire.NewSecret())).Code == http.StatusTooManyRequests {
			break
		}
	}
	return answered
}

func TestADeviceThatGuessesCodesIsSlowedAndItsClassmatesAreNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		guesser, path := s.guest(), RoomPath(s.guest().newRoom(true).Code)
		equal(t, "guesses", guesser.guess(func() {}), 20)
		for range 2000 {
			guesser.guess(func() {})
		}
		for _, door := range []string{path, path + "/tv", path + "/qr.svg", "/s?codigo=" + path[3:]} {
			guesser.get(door).is(http.StatusTooManyRequests, "códigos errados demais")
		}
		s.guest().get(path).is(http.StatusOK)
		time.Sleep(3 * time.Second)
		guesser.get(path).is(http.StatusOK)
	})
}

func TestAnAddressThatGuessesCodesIsSlowedButKeepsNobodyFromHerOwnRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		host, guesser, elsewhere := s.guest(), s.guest(), s.guest()
		path := RoomPath(host.newRoom(true).Code)
		disguise := func() {
			clear(guesser.cookies)
			guesser.header.Set("X-Forwarded-For", fmt.Sprint("203.0.113.", time.Now().Second()))
		}
		equal(t, "guesses", guesser.guess(disguise), 1000)
		guesser.get(path).is(http.StatusTooManyRequests)
		host.get(path).is(http.StatusOK)
		elsewhere.from = "192.168.0.9:50000"
		elsewhere.get(path).is(http.StatusOK)
		time.Sleep(10 * time.Second)
		equal(t, "guesses in ten seconds", guesser.guess(disguise), 10)
	})
}

func TestACrowdThatAsksForOneDeadRoomIsNotGuessing(t *testing.T) {
	b := newSite(t).guest()
	for range 1100 {
		b.get("/api/rooms/BBBBB").is(http.StatusNotFound)
	}
}

func TestOnlyANearbyProxyIsBelievedAboutAnAddress(t *testing.T) {
	s := newSite(t)
	s.PublicURL, _ = ParsePublicURL("https://jogos.example")
	for _, c := range [][3]string{
		{"127.0.0.1:1", "198.51.100.1, 203.0.113.5", "203.0.113.5"},
		{"10.0.0.2:1", "2001:db8::7", "2001:db8::/64"},
		{"127.0.0.1:1", "nonsense", "127.0.0.1"},
		{"203.0.113.9:1", "198.51.100.1", "203.0.113.9"},
	} {
		equal(t, c[1], s.addressOf(&http.Request{RemoteAddr: c[0], Header: http.Header{"X-Forwarded-For": {c[1]}}}), c[2])
	}
}

func TestOneAddressMakesRoomsForASchoolButCannotFillTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newSite(t).guest()
		for range 60 {
			b.newRoom(false)
		}
		b.post("/s").is(http.StatusTooManyRequests, "salas demais em pouco tempo")
		for range 2000 - 60 {
			clear(b.cookies)
			b.newRoom(false)
		}
		b.post("/s").is(http.StatusTooManyRequests)
		b.owner().newRoom(true)
	})
}
