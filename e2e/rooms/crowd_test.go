package rooms_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/wire"
)

func TestTheLastLetterSentByTwoPlayersTogetherEndsAndScoresOnce(t *testing.T) {
	s := serve(t)
	group := s.gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.bring("Uma", "Ovo")
	ana.start(forca.Name, `{"categories":["uma"],"seconds":600}`)
	asked := ana.play(forca.Letter, "o").turn()
	hers, senders := asked, []*client{ana, ana.tab(), bia}
	hers.Seat = 1

	for _, c := range senders[:2] {
		c.send(room.Moving(asked.Answer(forca.Letter, "v")))
	}
	bia.send(room.Moving(hers.Answer(forca.Letter, "v")))

	var refusals []string
	for _, c := range senders {
		refusals = append(refusals, c.settle().awaitEnd().refusals...)
		equal(t, "endings", c.told(forca.Saved), []game.Seat{0})
	}
	equal(t, "refusals", refusals, []string{"late", "late"})
	equal(t, "stored points", s.points()["Ana"], 30+50)
	equal(t, "stored points", s.points()["Bia"], 0)
}

func TestThirtyPupilsFromOneAddressAllGetIntoOneRoom(t *testing.T) {
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprint("Aluno ", i))
	}
	group := serve(t).gather(names...)
	group[0].start(categorias.Name, fruits)
	last := group[29].settle()
	equal(t, "members", len(last.room.Members), 30)
	equal(t, "teams", len(last.match.Players), 7)
	equal(t, "the last to come has a seat", len(last.room.You.Seats), 1)
}

func TestFiveHundredPlayersFromOneAddressAllPlayThoughEachMistypesACode(t *testing.T) {
	s := serve(t)
	var hosts []*client
	for pupil := range 500 {
		typo := "/api/rooms/" + strings.Map(func(r rune) rune { return rune("BCDFGHJKLM"[r-'0']) }, fmt.Sprintf("%012d", pupil))
		if status, body := s.request(wire.NewSecret(), http.MethodGet, typo, nil); status != http.StatusNotFound {
			t.Fatalf("pupil %d: %d %s", pupil, status, body)
		}
		if pupil%5 == 0 {
			hosts = append(hosts, s.gather("Ana", "Bia", "Caio", "Davi", "Eva")[0])
		}
	}
	for _, host := range hosts {
		host.start(categorias.Name, fruits)
		equal(t, "words said", host.play(categorias.Answer, "uva").match.View.(categorias.View).SaidCount, 1)
		equal(t, "someone away", slices.ContainsFunc(host.room.Members, func(m room.Member) bool { return m.Away }), false)
	}
}

func TestTheWatcherAfterTheHundredthIsToldThatTheRoomIsFull(t *testing.T) {
	ana := serve(t).gather("Ana")[0]
	for range room.MaxPlayers + room.MaxWatchers - 1 {
		equal(t, "closed", ana.stranger().connect().closed, "")
	}
	equal(t, "closed", ana.stranger().connect().closed, "room_full")
	equal(t, "a player's second tab", ana.tab().closed, "")
}

func TestARoomOverTheServersLimitIsRefused(t *testing.T) {
	s := serve(t, "--max-rooms", "1")
	s.gather("Ana")
	status, body := s.request(wire.NewSecret(), http.MethodPost, "/api/rooms", wire.NewRoom{})
	if status != http.StatusServiceUnavailable || !strings.Contains(string(body), "salas demais") {
		t.Errorf("%d %s", status, body)
	}
}

func TestABadHelloIsToldWhyAndHungUpOn(t *testing.T) {
	ana := serve(t).gather("Ana")[0]
	for hello, want := range map[string]string{
		`{"type":"hello","version":2}`:                "version",
		`{"type":"hello"}`:                            "version",
		`{"type":"hello","version":1,"secret":"123"}`: "bad_secret",
		`{"type":"join","name":"Bia"}`:                "bad_command",
		`olá`:                                         "bad_command",
	} {
		c := ana.stranger()
		c.dial()
		c.sendRaw(hello)
		equal(t, "close code", c.drain(), websocket.StatusNormalClosure)
		equal(t, hello, c.closed, want)
	}
	lost := ana.stranger()
	lost.code = "AAAAA"
	equal(t, "no such room", lost.connect().closed, "room_not_found")
}

func TestAMessagePastALimitIsRefusedAndThePlayerKeepsHerSeat(t *testing.T) {
	ana := serve(t).gather("Ana")[0]
	const ping = `{"type":"ping"}`
	ana.sendRaw(ping + strings.Repeat(" ", wire.MaxMessageBytes-len(ping)))
	equal(t, "a message at the limit", ana.next(), room.Pong)
	ana.sendRaw(ping + strings.Repeat(" ", wire.MaxMessageBytes-len(ping)+1))
	ana.sendRaw(`{"type":`)
	equal(t, "refusals", ana.settle().refusals, []string{"message_too_big", "bad_command"})

	for range 10 * wire.MessagesPerSecond {
		ana.sendRaw(ping)
	}
	ana.until(func() bool { return slices.Contains(ana.refusals, "too_fast") })

	ana.connect().sendRaw(strings.Repeat(" ", 70<<10))
	if code := ana.drain(); code != websocket.StatusMessageTooBig && code != -1 {
		t.Errorf("a huge message closed with %d", code)
	}
	equal(t, "members", ana.connect().room.You.Members, []int{1})
}
