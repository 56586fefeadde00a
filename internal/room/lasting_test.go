package room_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"suavez/internal/game/categorias"
	"suavez/internal/room"
)

func TestMoveAndItsPointsAreStoredBeforeAnyoneSeesThem(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, `{}`)
		stored := 0
		d.check = func(room.Message) { stored = w.ranked()["Ana"] }
		if d.play(categorias.Answer, "azul"); stored != 10 {
			w.Errorf("%d points were stored when the word was shown", stored)
		}
	})
}

func TestRoomComesBackAfterARestartAndTheTurnStartsAfresh(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		anaWins(devices[0], devices[1])
		w.must(r.SetList(room.Visitor{Device: "Ana"}, room.List{Name: "Rios", Words: []room.ListWord{{Word: "Nilo"}, {Word: "Xingu"}}}))
		devices[0].start(categorias.Name, `{"categories": ["rios"], "seconds": 10}`)
		devices[1].play(categorias.Answer, "nilo")
		w.pass(9 * time.Second)
		w.restart()
		r, err := w.hub.Find(strings.ToLower(r.Code()))
		w.must(err)
		ana := w.connect(r, room.Visitor{Device: "Ana"})
		ana.asked(0, 10*time.Second)
		ana.play(categorias.Answer, "xingu")
		if ana.scores(120, 60); !ana.lobby.Members[0].Host {
			w.Errorf("the members are %+v", ana.lobby.Members)
		}
	})
}

func TestMatchCutOffAtTheTerminalIsOfferedUntilItEnds(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, `{}`)
		d.play(categorias.Answer, "azul")
		if _, offered := w.hub.Interrupted(); offered {
			w.Error("a match being played was offered")
		}
		w.restart()
		match, _ := w.hub.Interrupted()
		r, err := w.hub.Continue(match, false)
		w.must(err)
		d = w.connect(r, room.AtTerminal)
		if w.pass(time.Minute); !d.match.Paused {
			w.Fatal("the match went on unasked")
		}
		d.do(room.Command{Type: room.Resume})
		d.play(categorias.Answer, "AZUL")
		d.scores(60, 0)
		d.conn.Close()
		if _, offered := w.hub.Interrupted(); offered || w.ranked()["Ana"] != 60 {
			w.Errorf("offered is %v, and the ranking %v", offered, w.ranked())
		}
	})
}

func TestPanicInOneTableEndsThatTableAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		first, second := w.terminal("Ana", "Bia"), w.terminal("Caio", "Davi")
		first.start(categorias.Name, `{}`)
		first.check = func(message room.Message) {
			if message.Match != nil {
				panic("a fault in the program")
			}
		}
		first.refuses(room.Moving(first.wait().Answer(categorias.Answer, "azul")), room.ErrBroken)
		if anaWins(second, second); !first.closed || second.closed {
			w.Errorf("closed: %v and %v", first.closed, second.closed)
		}
	})
}

func TestServerHoldsSoManyRoomsAndIdleOnesMakeWay(t *testing.T) {
	inWorld(t, func(w *world) {
		_, watched := w.public("Ana")
		left, gone := w.public("Bia")
		gone[0].conn.Close()
		w.public("Caio")
		if _, err := w.hub.Create(room.Spec{Kind: room.Public}); !errors.Is(err, room.ErrTooManyRooms) {
			w.Errorf("got %v", err)
		}
		if w.pass(time.Minute); w.hub.Stats().Rooms != 2 {
			w.Errorf("%d rooms are in memory", w.hub.Stats().Rooms)
		}
		_, err := w.hub.Find(left.Code())
		w.must(err)
		if w.pass(12 * time.Hour); !errors.Is(watched[0].refusal, room.ErrExpired) || w.hub.Stats().Rooms != 0 {
			w.Errorf("got %v, with %d rooms", watched[0].refusal, w.hub.Stats().Rooms)
		}
	})
}
