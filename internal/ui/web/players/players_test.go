package players_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/room"
	"suavez/internal/store/storetest"
	"suavez/internal/table"
	"suavez/internal/ui/web/webtest"
)

// playAs has a device win a round of Adivinhação under a name, or under none.
func playAs(b *webtest.Browser, name string) {
	seat := webtest.Must(webtest.Must(b.Hub.Find(b.NewRoom(false).Code)).Sit(b.Visitor()))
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
	s := webtest.NewSite(t)
	playAs(s.Guest(), "Ana")
	playAs(s.Guest(), "ana")
	before := webtest.Must(s.Store.Ranking("", 0))
	webtest.Equal(t, "players", len(before), 2)

	owner := s.Owner()
	owner.Post("/jogadores/1", "action", "merge", "into", "1").Is(http.StatusBadRequest)
	owner.Get(owner.Post("/jogadores/2", "action", "merge", "into", "1").Location()).Is(http.StatusOK, "agora são um só")

	after := webtest.Must(s.Store.Ranking("", 0))
	webtest.Equal(t, "players and points", [2]int{len(after), after[0].Points}, [2]int{1, before[0].Points + before[1].Points})
}

func TestAMatchsMovesAreForThoseWhoWereThereAndTheOwner(t *testing.T) {
	s := webtest.NewSite(t)
	ana, stranger, owner := s.Guest(), s.Guest(), s.Owner()
	playAs(ana, "Ana")
	playAs(stranger, "")
	const path = "/jogadores/1/partidas/1"
	for _, b := range []*webtest.Browser{ana, owner} {
		b.Get("/jogadores/1").Is(http.StatusOK, path)
		b.Get(path).Is(http.StatusOK, "Ana tentou 50")
	}
	stranger.Get("/jogadores/1").Is(http.StatusOK).Lacks(path)
	stranger.Get(path).Is(http.StatusNotFound)
	for _, nameless := range []string{"/jogadores/0/partidas/2", "/jogadores/1/partidas/2"} {
		owner.Get(nameless).Is(http.StatusNotFound)
	}
}

func TestOlderMatchesAreOnFurtherPages(t *testing.T) {
	ana := webtest.NewSite(t).Guest()
	for range 11 {
		playAs(ana, "Ana")
	}
	ana.Get("/jogadores/1").Is(http.StatusOK, `partidas/2"`, "?antes=2").Lacks(`partidas/1"`)
	ana.Get("/jogadores/1?antes=2").Is(http.StatusOK, `partidas/1"`).Lacks("Partidas mais antigas")
}

func TestNamesAndWordsStayTextOnEveryPage(t *testing.T) {
	const markup = `<i>"x"</i>`
	s := webtest.NewSite(t)
	owner := s.Owner()
	playAs(s.Guest(), markup)
	playAs(s.Guest(), "Bia")
	owner.Upload(http.MethodPost, "/palavras", "name", markup, "text", markup).Is(http.StatusCreated).Lacks("<i>")
	for _, path := range []string{
		"/ranking", "/ranking?nome=" + markup, "/jogadores/1", "/jogadores/2", "/jogadores/1/partidas/1",
		"/palavras", "/palavras?busca=ixi", "/palavras/i-x-i", "/palavras/i-x-i/editar?palavra=" + markup,
	} {
		owner.Get(path).Is(http.StatusOK, "&lt;i&gt;").Lacks("<i>")
	}
}

// store keeps a finished match in which the first seat won.
func store(t *testing.T, s webtest.Site, events string, players []string, points ...int) {
	setup := table.Setup{Game: "categorias", Options: json.RawMessage(`{"lives":1}`)}
	setup.Seating.Bots = make([]game.Level, len(players))
	entry := table.Entry{Events: json.RawMessage(events), Over: true, Winners: []int{0}}
	for seat := range players {
		entry.Earned = append(entry.Earned, table.Earning{Place: seat, Points: points[seat]})
	}
	storetest.Match(t, s.Store, setup, players, entry)
}

const ana, bia = "Ana", "Bia"

func TestAMatchThatTwoMergedPlayersSharedHasThePointsOfBoth(t *testing.T) {
	s := webtest.NewSite(t)
	store(t, s, `[]`, []string{bia, ana}, 60, 10)
	s.Owner().Post("/jogadores/1", "action", "merge", "into", "2")
	s.Guest().Get("/jogadores/2").Is(http.StatusOK, "<dd>70</dd>", "<b>70 pontos</b>", "tag sun").Lacks("com Ana")
}

func TestTheRunOfWinsIsTheCurrentOneBesideTheRecord(t *testing.T) {
	s := webtest.NewSite(t)
	for _, seats := range [][]string{{ana, bia}, {ana, bia}, {ana, bia}, {bia, ana}, {bia, ana}} {
		store(t, s, `[]`, seats, 50, 10)
	}
	s.Guest().Get("/jogadores/1").Is(http.StatusOK, "<dd>0<small> (recorde:\u00a03)")
	s.Guest().Get("/ranking?nome=An").Is(http.StatusOK, "<bdi>Ana").Lacks("Bia")
}

func TestAnUnreadableMatchIsListedAndItsPageSaysSo(t *testing.T) {
	s := webtest.NewSite(t)
	store(t, s, `[{"kin`, []string{ana, bia}, 60, 10)
	store(t, s, `[{"kind":"drawn","seat":-1,"category":"cores","name":"Cores"},{"kind":"accepted","seat":0,"word":"Azul"}]`, []string{ana, bia}, 20, 10)
	owner := s.Owner()
	owner.Get("/jogadores/1/partidas/1").Is(http.StatusOK, "não puderam ser lidos", "60 pontos")
	owner.Post("/idioma", "lang", "en")
	owner.Get("/jogadores/1").Is(http.StatusOK, "60 points", "20 points", "Colours").Lacks("Cores")
}

func TestAPastMatchsBotsHaveTheNamesThatTheyHad(t *testing.T) {
	ana := webtest.NewSite(t).Guest()
	seat := webtest.Must(webtest.Must(ana.Hub.Find(ana.NewRoom(false).Code)).Sit(ana.Visitor()))
	defer seat.Close()
	for _, command := range []room.Command{
		{Type: room.Join, Name: "Ana"}, {Type: room.AddBot}, {Type: room.Rename, Member: 2, Name: "Faísca"}, {Type: room.Start},
	} {
		seat.Send(command)
	}
	for message := range seat.Messages() {
		if message.Match != nil {
			break
		}
	}
	ana.Get("/jogadores/1").Is(http.StatusOK, "com Faísca")
	ana.Get("/jogadores/1/partidas/1").Is(http.StatusOK, "<bdi>Faísca").Lacks("Robô")
}
