package rooms_test

import (
	"fmt"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/webtest"
	"suavez/internal/ui/wire"
)

func TestARoomsPageIsInItsLanguageOrElseSaysWhichThatIs(t *testing.T) {
	const warning = "as palavras são em inglês"
	s := webtest.NewSite(t)
	host, guest := s.Guest(), s.Guest()
	host.Post("/idioma", "lang", "en")
	path := rooms.Path(host.NewRoom(true).Code)
	guest.Get(path).Is(http.StatusOK, `<html lang="en"`).Lacks("the words are in Portuguese.</p>")
	guest.Post("/idioma", "lang", "pt-BR")
	guest.Get(path).Is(http.StatusOK, `<html lang="pt-BR"`, warning+".</p>")
	guest.Get(rooms.Path(guest.NewRoom(true).Code)).Lacks(warning + ".</p>")
}

func TestARoomsLinkIsOneThatAPhoneCanUse(t *testing.T) {
	s := webtest.NewSite(t)
	b := s.Guest()
	b.Host = "192.168.0.7:8642"
	address := b.NewRoom(true)
	webtest.Equal(t, "by the address that worked", address.Link, "http://192.168.0.7:8642/s/"+address.Code)
	b.Get(rooms.Path(address.Code)+"/qr.svg").Is(http.StatusOK, "<svg")
	b.Get(rooms.Path(address.Code) + "/qr.svg?via=1").Is(http.StatusNotFound)
	s.PublicURL, _ = listen.ParsePublicURL("https://jogos.example/")
	b.Get("/api/rooms/"+address.Code).Is(http.StatusOK, `"https://jogos.example/s/`+address.Code)
}

func TestAPrivateRoomIsItsCreatorsAlone(t *testing.T) {
	s := webtest.NewSite(t)
	creator := s.Guest()
	path := rooms.Path(creator.NewRoom(false).Code)
	creator.Get(path).Is(http.StatusOK)
	s.Guest().Get(path).Is(http.StatusNotFound)
	s.Owner().Get(path + "/tv").Is(http.StatusNotFound)
}

// guess asks for rooms that cannot exist until it is stopped, and returns how many it was told of.
func guess(b *webtest.Browser, before func()) (answered int) {
	for ; answered < 5000; answered++ {
		before()
		if b.Get(fmt.Sprint("/api/rooms/", wire.NewSecret())).Code == http.StatusTooManyRequests {
			break
		}
	}
	return answered
}

func TestADeviceThatGuessesCodesIsSlowedAndItsClassmatesAreNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := webtest.NewSite(t)
		guesser, path := s.Guest(), rooms.Path(s.Guest().NewRoom(true).Code)
		webtest.Equal(t, "guesses", guess(guesser, func() {}), 20)
		for range 2000 {
			guess(guesser, func() {})
		}
		for _, door := range []string{path, path + "/tv", path + "/qr.svg", "/s?codigo=" + path[3:]} {
			refused := guesser.Get(door).Is(http.StatusTooManyRequests, "códigos errados demais")
			webtest.Equal(t, "the wait at "+door, refused.Header().Get("Retry-After"), "3")
		}
		s.Guest().Get(path).Is(http.StatusOK)
		time.Sleep(3 * time.Second)
		guesser.Get(path).Is(http.StatusOK)
	})
}

func TestAnAddressThatGuessesCodesIsSlowedButKeepsNobodyFromHerOwnRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := webtest.NewSite(t)
		host, guesser, elsewhere := s.Guest(), s.Guest(), s.Guest()
		path := rooms.Path(host.NewRoom(true).Code)
		disguise := func() {
			clear(guesser.Cookies)
			guesser.Header.Set("X-Forwarded-For", fmt.Sprint("203.0.113.", time.Now().Second()))
		}
		webtest.Equal(t, "guesses", guess(guesser, disguise), 1000)
		guesser.Get(path).Is(http.StatusTooManyRequests)
		host.Get(path).Is(http.StatusOK)
		elsewhere.From = "192.168.0.9:50000"
		elsewhere.Get(path).Is(http.StatusOK)
		time.Sleep(10 * time.Second)
		webtest.Equal(t, "guesses in ten seconds", guess(guesser, disguise), 10)
	})
}

func TestACrowdThatAsksForOneDeadRoomIsNotGuessing(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	for range 1100 {
		b.Get("/api/rooms/BBBBB").Is(http.StatusNotFound)
	}
}

func TestOneAddressMakesRoomsForASchoolButCannotFillTheServer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := webtest.NewSite(t).Guest()
		for range 60 {
			b.NewRoom(false)
		}
		refused := b.Post("/s").Is(http.StatusTooManyRequests, "salas demais em pouco tempo")
		webtest.Equal(t, "a device's wait", refused.Header().Get("Retry-After"), "2")
		for range 2000 - 60 {
			clear(b.Cookies)
			b.NewRoom(false)
		}
		webtest.Equal(t, "an address's wait", b.Post("/s").Is(http.StatusTooManyRequests).Header().Get("Retry-After"), "1")
		b.Owner().NewRoom(true)
		time.Sleep(time.Second)
		b.NewRoom(false)
	})
}
