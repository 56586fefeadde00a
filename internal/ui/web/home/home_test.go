package home_test

import (
	"net/http"
	"strings"
	"testing"

	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/webtest"
)

func TestACodeOpensItsRoomHoweverItIsTyped(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	b.Host = "192.168.0.7:8642"
	address := b.NewRoom(true)
	for _, typed := range []string{strings.ToLower(address.Code), "+" + address.Code[:2] + "-" + address.Code[2:], address.Link} {
		webtest.Equal(t, typed, b.Get("/s?codigo="+typed).Location(), rooms.Path(address.Code))
	}
	b.Get("/s?codigo=%22%3Cb%3E").Is(http.StatusNotFound, "Confira o código", `value="&#34;&lt;b&gt;"`)
}

func TestTheHomePageOpensTheRoomThatWasAskedFor(t *testing.T) {
	s := webtest.NewSite(t)
	b := s.Guest()
	for company, public := range map[string]bool{"sala": true, "sozinho": false, "juntos": false} {
		path, fragment, _ := strings.Cut(b.Post("/s", "game", "adivinhacao", "company", company).Location(), "#")
		seat := webtest.Must(webtest.Must(s.Hub.Find(path[len("/s/"):])).Sit(b.Visitor()))
		lobby := (<-seat.Messages()).Room
		seat.Close()
		webtest.Equal(t, company, []any{lobby.Game, lobby.Public, lobby.You.Host, fragment == company}, []any{"adivinhacao", public, true, !public})
	}
	b.Post("/s", "game", "xadrez").Is(http.StatusBadRequest, "xadrez")
}

func TestOnlyARoomMadeInTheBrowserStartsAsAParty(t *testing.T) {
	s := webtest.NewSite(t)
	b := s.Guest()
	for code, want := range map[string]bool{b.Post("/s", "game", "categorias").Location()[len("/s/"):]: true, b.NewRoom(true).Code: false} {
		seat := webtest.Must(webtest.Must(s.Hub.Find(code)).Sit(b.Visitor()))
		options := string((<-seat.Messages()).Room.Options)
		seat.Close()
		for _, key := range []string{"party", "typos", "appeals"} {
			webtest.Equal(t, key, strings.Contains(options, `"`+key+`":true`), want)
		}
	}
}
