package web

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"suavez/internal/game/adivinhacao"
	"suavez/internal/room"
)

func TestAStaticFileIsCompressedAndSentOnlyOnce(t *testing.T) {
	b := newSite(t).guest()
	const path = "/static/js/connection.js"
	plain := b.get(path).is(http.StatusOK)
	equal(t, "type", plain.Header().Get("Content-Type"), "text/javascript; charset=utf-8")
	b.header.Set("Accept-Encoding", "gzip;q=0")
	equal(t, "a refused encoding", b.get(path).Body.String(), plain.Body.String())
	b.header.Set("Accept-Encoding", "br, gzip")
	packed := b.get(path)
	equal(t, "unpacked", string(must(io.ReadAll(must(gzip.NewReader(packed.Body))))), plain.Body.String())
	b.header.Set("If-None-Match", packed.Header().Get("ETag"))
	b.get(path).is(http.StatusNotModified)
	for _, other := range []string{"/static/", "/static/js", "/static/none.js", "/static/js/wire.d.ts"} {
		b.get(other).is(http.StatusNotFound)
	}
}

func TestAPageHasOnlyTheTextsThatItNames(t *testing.T) {
	b := newSite(t).guest()
	b.get("/forca").is(http.StatusOK, `"refusal.late":`).lacks(`"cli.about"`)
	b.get("/").lacks(`"refusal.late"`)
}

func TestACodeOpensItsRoomHoweverItIsTyped(t *testing.T) {
	b := newSite(t).guest()
	b.host = "192.168.0.7:8642"
	address := b.newRoom(true)
	for _, typed := range []string{strings.ToLower(address.Code), "+" + address.Code[:2] + "-" + address.Code[2:], address.Link} {
		equal(t, typed, b.get("/s?codigo="+typed).location(), RoomPath(address.Code))
	}
	b.get("/s?codigo=%22%3Cb%3E").is(http.StatusNotFound, "Confira o código", `value="&#34;&lt;b&gt;"`)
}

func TestTheHomePageOpensTheRoomThatWasAskedFor(t *testing.T) {
	s := newSite(t)
	b := s.guest()
	for company, public := range map[string]bool{"sala": true, "sozinho": false, "juntos": false} {
		path, fragment, _ := strings.Cut(b.post("/s", "game", "adivinhacao", "company", company).location(), "#")
		seat := must(must(s.Hub.Find(path[len("/s/"):])).Sit(b.visitor()))
		lobby := (<-seat.Messages()).Room
		seat.Close()
		equal(t, company, []any{lobby.Game, lobby.Public, lobby.You.Host, fragment == company}, []any{"adivinhacao", public, true, !public})
	}
	b.post("/s", "game", "xadrez").is(http.StatusBadRequest, "xadrez")
}

func TestARoomsPageIsInItsLanguageOrElseSaysWhichThatIs(t *testing.T) {
	const warning = "as palavras são em inglês"
	s := newSite(t)
	host, guest := s.guest(), s.guest()
	host.post("/idioma", "lang", "en")
	path := RoomPath(host.newRoom(true).Code)
	guest.get(path).is(http.StatusOK, `<html lang="en"`).lacks("the words are in Portuguese.</p>")
	guest.post("/idioma", "lang", "pt-BR")
	guest.get(path).is(http.StatusOK, `<html lang="pt-BR"`, warning+".</p>")
	guest.get(RoomPath(guest.newRoom(true).Code)).lacks(warning + ".</p>")
}

func TestARoomsLinkIsOneThatAPhoneCanUse(t *testing.T) {
	s := newSite(t)
	b := s.guest()
	b.host = "192.168.0.7:8642"
	address := b.newRoom(true)
	equal(t, "by the address that worked", address.Link, "http://192.168.0.7:8642/s/"+address.Code)
	b.get(RoomPath(address.Code)+"/qr.svg").is(http.StatusOK, "<svg")
	b.get(RoomPath(address.Code) + "/qr.svg?via=1").is(http.StatusNotFound)
	s.PublicURL, _ = ParsePublicURL("https://jogos.example/")
	b.get("/api/rooms/"+address.Code).is(http.StatusOK, `"https://jogos.example/s/`+address.Code)
}

// playAs has a device win a round of Adivinhação under a name, or under none.
func (b *browser) playAs(name string) {
	seat := must(must(b.Hub.Find(b.newRoom(false).Code)).Sit(b.visitor()))
	defer seat.Close()
	if name != "" {
		seat.Send(room.Command{Type: room.Join, Name: name})
	}
	seat.Send(room.Command{Type: room.Configure, Game: adivinhacao.Name})
	seat.Send(room.Command{Type: room.Start})
	for message := range seat.Messages() {
		if match := message.Match; match != nil && match.Result != nil {
			return
		} else if match != nil {
			search := match.View.(adivinhacao.View).Searches[0]
			seat.Send(room.Moving(match.Waits[0].Answer(adivinhacao.Guess, fmt.Sprint((search.Low+search.High)/2))))
		}
	}
}

func TestAGuestWhoTypesAnothersNameScoresApartUntilTheOwnerMergesThem(t *testing.T) {
	s := newSite(t)
	s.guest().playAs("Ana")
	s.guest().playAs("ana")
	before := must(s.store.Ranking("", 0))
	equal(t, "players", len(before), 2)

	owner := s.owner()
	owner.post("/jogadores/1", "action", "merge", "into", "1").is(http.StatusBadRequest)
	owner.get(owner.post("/jogadores/2", "action", "merge", "into", "1").location()).is(http.StatusOK, "agora são um só")

	after := must(s.store.Ranking("", 0))
	equal(t, "players and points", [2]int{len(after), after[0].Points}, [2]int{1, before[0].Points + before[1].Points})
}

func TestAMatchsMovesAreForThoseWhoWereThereAndTheOwner(t *testing.T) {
	s := newSite(t)
	ana, stranger, owner := s.guest(), s.guest(), s.owner()
	ana.playAs("Ana")
	stranger.playAs("")
	const path = "/jogadores/1/partidas/1"
	for _, b := range []*browser{ana, owner} {
		b.get("/jogadores/1").is(http.StatusOK, path)
		b.get(path).is(http.StatusOK, "Ana tentou 50")
	}
	stranger.get("/jogadores/1").is(http.StatusOK).lacks(path)
	stranger.get(path).is(http.StatusNotFound)
	for _, nameless := range []string{"/jogadores/0/partidas/2", "/jogadores/1/partidas/2"} {
		owner.get(nameless).is(http.StatusNotFound)
	}
}

func TestOlderMatchesAreOnFurtherPages(t *testing.T) {
	ana := newSite(t).guest()
	for range 11 {
		ana.playAs("Ana")
	}
	ana.get("/jogadores/1").is(http.StatusOK, `partidas/2"`, "?antes=2").lacks(`partidas/1"`)
	ana.get("/jogadores/1?antes=2").is(http.StatusOK, `partidas/1"`).lacks("Partidas mais antigas")
}

func TestNamesAndWordsStayTextOnEveryPage(t *testing.T) {
	const markup = `<i>"x"</i>`
	s := newSite(t)
	owner := s.owner()
	s.guest().playAs(markup)
	s.guest().playAs("Bia")
	owner.upload(http.MethodPost, "/palavras", "name", markup, "text", markup).is(http.StatusCreated).lacks("<i>")
	for _, path := range []string{
		"/ranking", "/ranking?nome=" + markup, "/jogadores/1", "/jogadores/2", "/jogadores/1/partidas/1",
		"/palavras", "/palavras?busca=ixi", "/palavras/i-x-i", "/palavras/i-x-i/editar?palavra=" + markup,
	} {
		owner.get(path).is(http.StatusOK, "&lt;i&gt;").lacks("<i>")
	}
}

func TestAnAddressOfNothingGetsAPageThatSaysSo(t *testing.T) {
	b := newSite(t).owner()
	for _, path := range []string{
		"/nada", "/s/BBBBB", "/s/BBBBB/tv", "/jogadores/7", "/jogadores/x", "/jogadores/7/partidas/x",
		"/palavras/nada", "/palavras/frutas/editar?palavra=nada", "/palavras/frutas/baixar?formato=pdf",
	} {
		b.get(path).is(http.StatusNotFound, "Voltar ao início")
	}
	b.get("/api/nada").is(http.StatusNotFound, `"code":"no_page"`)
}

func TestAFailureTellsAVisitorNothingOfItsCause(t *testing.T) {
	s := newSite(t)
	b := s.guest()
	_ = s.store.Close()
	b.get("/ranking").is(http.StatusInternalServerError, "Algo deu errado").lacks("sql")
}
