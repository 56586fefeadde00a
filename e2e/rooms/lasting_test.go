package rooms_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/remote"
)

const fruits = `{"categories":["frutas"],"seconds":600}`

func TestAKilledServerComesBackWithSeatsHostScoreListsAndMoves(t *testing.T) {
	s := serve(t)
	group := s.gather("Ana", "Bia", "Caio")
	ana, bia, caio := group[0], group[1], group[2]
	ana.bring("Festa", "Pipoca", "Quentão", "Canjica", "Pamonha", "Paçoca")
	ana.start(categorias.Name, fruits)
	ana.play(categorias.Answer, "pedra")
	bia.play(categorias.Answer, "uva")
	caio.play(categorias.Answer, "uva")
	ana.awaitEnd().start(categorias.Name, `{"categories":["festa"]}`)
	bia.play(categorias.Answer, "pipoca")
	caio.play(categorias.Answer, "quentao")
	interrupted, key := ana.turn(), s.ownerKey

	s.killAndRestart()
	// The host is not the first to be back.
	for _, c := range []*client{caio, bia, ana} {
		c.connect()
	}

	equal(t, "the owner's key", s.ownerKey, key)
	for seat, c := range group {
		equal(t, "seats", c.settle().room.You.Seats, []game.Seat{game.Seat(seat)})
		equal(t, "hosts", c.room.You.Host, c == ana)
		equal(t, "score", c.match.Players[seat].Score, []int{0, 70, 10}[seat])
	}
	equal(t, "words said", caio.match.View.(categorias.View).SaidCount, 2)
	equal(t, "the prompt", ana.turn().Prompt, interrupted.Prompt)
	ana.play(categorias.Answer, "canjica")
	bia.play(categorias.Answer, "QUENTÃO")
	caio.play(categorias.Answer, "uva")
	equal(t, "winners", caio.awaitEnd().match.Result.Winners, []game.Seat{0})
	equal(t, "stored points", s.points(), map[string]int{"Ana": 60, "Bia": 70, "Caio": 10})
}

func TestTheTurnThatAKillInterruptedStartsAfresh(t *testing.T) {
	s := serve(t)
	group := s.gather("Ana", "Bia")
	ana := group[0]
	ana.start(categorias.Name, fruits)
	before := ana.turn().LeftMs
	for before > 597_000 {
		before = ana.connect().turn().LeftMs
		time.Sleep(100 * time.Millisecond) // the program's clock cannot be faked
	}

	s.killAndRestart()

	if left := ana.connect().turn().LeftMs; left <= before {
		t.Errorf("%d ms were left before the kill, and %d after", before, left)
	}
}

func TestASecretSurvivesAKill(t *testing.T) {
	s := serve(t)
	group := s.gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.start(forca.Name, `{"setter":true,"seconds":600}`)
	ana.play(forca.Set, "açaí")
	bia.play(forca.Letter, "a")

	s.killAndRestart()

	equal(t, "the pattern", bia.connect().match.View.(forca.View).Pattern, []string{"A", "", "A", ""})
	bia.play(forca.Letter, "c").play(forca.Letter, "i")
	equal(t, "the outcome", ana.connect().match.View.(forca.View).Outcome, forca.Saved)
}

func TestADroppedConnectionReturnsToItsSeatAndItsTurn(t *testing.T) {
	group := serve(t).gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.start(categorias.Name, fruits)
	ana.play(categorias.Answer, "uva")
	asked := bia.turn()

	bia.vanish()
	ana.until(func() bool { return ana.room.Members[1].Away })

	if again := bia.connect().turn(); again.Prompt != asked.Prompt || again.LeftMs > asked.LeftMs {
		t.Errorf("she was asked %+v, and then %+v", asked, again)
	}
	bia.play(categorias.Answer, "pera")
	equal(t, "away", ana.settle().room.Members[1].Away, false)
	equal(t, "accepted", ana.told(categorias.Accepted), []game.Seat{0, 1})
}

func TestAReloadWhileTheOldSocketLooksOpenIsTheSameSeat(t *testing.T) {
	group := serve(t).gather("Ana", "Bia")
	ana := group[0]
	ana.start(categorias.Name, fruits)
	ana.play(categorias.Answer, "uva")

	reloaded := ana.tab().do(room.Command{Type: room.Join, Name: "Ana"})
	ana.vanish()

	equal(t, "you", reloaded.settle().room.You, room.You{Members: []int{1}, Seats: []game.Seat{0}, Host: true})
	equal(t, "members", len(reloaded.room.Members), 2)
	equal(t, "score", reloaded.match.Players[0].Score, 10)
	equal(t, "another device", ana.stranger().connect().try(room.Command{Type: room.Join, Name: " ANA"}), []string{"name_taken"})
}

func TestWhenTheHostClosesHerTabAnotherHosts(t *testing.T) {
	t.Parallel()
	for _, when := range []string{"in the lobby", "mid-match"} {
		t.Run(when, func(t *testing.T) {
			group := serve(t).gather("Ana", "Bia", "Caio")
			ana, bia, caio := group[0], group[1], group[2]
			if when == "mid-match" {
				ana.start(categorias.Name, fruits)
				ana.play(categorias.Answer, "uva")
			}
			ana.vanish()
			if when == "mid-match" {
				bia.play(categorias.Answer, "pera")
				caio.play(categorias.Answer, "kiwi")
			}
			bia.until(func() bool { return bia.room.You.Host }).do(room.Command{Type: room.Stop})
			bia.start(adivinhacao.Name, `{}`)
			equal(t, "the former host", ana.connect().try(room.Command{Type: room.Stop}), []string{"host_only"})
		})
	}
}

func TestPlayGoesOnWhenAPlayerClosesHerTabOnHerTurn(t *testing.T) {
	t.Parallel()
	t.Run("forca", func(t *testing.T) {
		group := serve(t).gather("Ana", "Bia")
		group[0].start(forca.Name, `{"seconds":1}`)
		group[0].vanish()
		group[1].turn()
		equal(t, "silent", group[1].told(forca.Silent)[0], 0)
	})
	t.Run("adivinhacao", func(t *testing.T) {
		group := serve(t).gather("Ana", "Bia")
		group[0].start(adivinhacao.Name, `{"seconds":1}`)
		group[0].vanish()
		equal(t, "expired", group[1].awaitEnd().told(adivinhacao.Expired), []game.Seat{0, 1})
	})
	t.Run("a vote", func(t *testing.T) {
		group := serve(t).gather("Ana", "Bia")
		ana := group[0]
		ana.start(categorias.Name, `{"categories":["frutas"],"seconds":600,"appeals":true}`)
		ana.play(categorias.Answer, "pedra").play(categorias.Yes, "")
		equal(t, "asked", group[1].turn().Kind, categorias.AskVote)
		group[1].vanish()
		equal(t, "winners", ana.awaitEnd().match.Result.Winners, []game.Seat{1})
	})
}

type keeper map[string][]byte

func (k keeper) Preference(key string) ([]byte, error) { return k[key], nil }

func (k keeper) SetPreference(key string, value []byte) error {
	k[key] = value
	return nil
}

// await returns the seat's next message of a type.
func await(t *testing.T, seat room.Seat, kind string) room.Message {
	t.Helper()
	for message := range seat.Messages() {
		if message.Type == kind {
			return message
		}
	}
	t.Fatalf("the seat closed before a %s message", kind)
	return room.Message{}
}

func TestARemoteSeatOutlivesItsServerAndItsOwnProcess(t *testing.T) {
	s := serve(t)
	ana := s.gather("Ana")[0]
	kept, link := keeper{}, strings.TrimPrefix(s.url, "http://")+"/s/"+strings.ToLower(ana.code)
	bia := must(remote.Dial(t.Context(), link, kept))
	bia.Send(room.Command{Type: room.Join, Name: "Bia"})
	ana.until(func() bool { return len(ana.room.Members) == 2 }).start(categorias.Name, fruits)
	ana.play(categorias.Answer, "uva")

	s.stop(os.Kill)
	equal(t, "the notice", *await(t, bia, room.Refused).Refusal, remote.ErrReconnecting)
	bia.Send(room.Command{Type: room.Ping})
	s.start()

	asked := await(t, bia, room.MatchMessage).Match.Waits[0]
	await(t, bia, room.Pong)
	bia.Send(room.Moving(asked.Answer(categorias.Answer, "pera")))
	bia.Close()
	equal(t, "whose turn", ana.connect().turn().Seat, 0)

	bia = must(remote.Dial(t.Context(), link, kept))
	defer bia.Close()
	equal(t, "seats", await(t, bia, room.RoomMessage).Room.You.Seats, []game.Seat{1})
	ana.do(room.Command{Type: room.Remove, Member: 2})
	equal(t, "the last word", *await(t, bia, room.Closed).Refusal, room.ErrRemoved)
	_, open := <-bia.Messages()
	equal(t, "open", open, false)
}
