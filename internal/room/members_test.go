package room_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/player"
	"suavez/internal/room"
)

// anaWins plays a match that gives the first device 60 points.
func anaWins(ana, bia *device) {
	ana.start(categorias.Name, `{}`)
	ana.play(categorias.Answer, "azul")
	bia.play(categorias.Answer, "azul")
}

func TestGroupKeepsItsScoreFromGameToGameAndALateArrivalPlaysNext(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia := devices[0], devices[1]
		ana.start(categorias.Name, `{}`)
		caio := w.enter(r, "Caio")
		if len(caio.lobby.You.Seats) > 0 || caio.match.Game != categorias.Name {
			w.Errorf("Caio is not watching: %+v", caio.lobby.You)
		}
		stale := ana.wait().Answer(forca.Letter, "a")
		ana.play(categorias.Answer, "azul")
		bia.play(categorias.Answer, "azul")
		ana.start(forca.Name, `{}`)
		ana.refuses(room.Moving(stale), game.ErrLate)
		if caio.scores(60, 0, 0); len(caio.lobby.You.Seats) != 1 {
			w.Errorf("Caio has no seat: %+v", caio.lobby.You)
		}
	})
}

func TestNameIsUniqueInARoomButADeviceAlwaysGetsItsOwnBack(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("João", "Bia")
		anaWins(devices[0], devices[1])
		w.connect(r, room.Visitor{Device: "other"}).refuses(room.Command{Type: room.Join, Name: " joao "}, player.ErrTaken)
		w.enter(r, "João").scores(60, 0)
	})
}

func TestOwnerIsKnownByNameAndAGuestByHerDevice(t *testing.T) {
	inWorld(t, func(w *world) {
		for _, name := range []string{"Ana", "ANA"} {
			d := w.terminal(name, "Bia")
			anaWins(d, d)
		}
		_, devices := w.public("Ana", "Bia")
		anaWins(devices[0], devices[1])
		ranked := w.ranked()
		maps.DeleteFunc(ranked, func(_ string, points int) bool { return points == 0 })
		if got := strings.ToLower(fmt.Sprint(ranked)); got != "map[(ana):60 ana:120]" {
			w.Errorf("the ranking is %s", got)
		}
	})
}

func TestAnotherHostsWhenTheHostLeavesButNotWhenSheReloads(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia := devices[0], devices[1]
		ana.conn.Close()
		w.pass(2 * time.Second)
		ana = w.connect(r, room.Visitor{Device: "Ana"})
		w.pass(time.Minute)
		bia.refuses(room.Command{Type: room.Start}, room.ErrHostOnly)
		ana.conn.Close()
		w.pass(5 * time.Second)
		bia.do(room.Command{Type: room.Start})
	})
}

func TestHostRenamesRemovesAndLocks(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia", "Caio")
		ana, bia, caio := devices[0], devices[1], devices[2]
		bia.refuses(room.Command{Type: room.Remove, Member: 3}, room.ErrHostOnly)
		ana.do(room.Command{Type: room.Rename, Member: 2, Name: "Beatriz"})
		ana.do(room.Command{Type: room.Remove, Member: 3})
		ana.do(room.Command{Type: room.Lock, Locked: true})
		if members := bia.lobby.Members; len(members) != 2 || members[1].Name != "Beatriz" || !caio.closed {
			w.Errorf("the members are %+v", members)
		}
		for name, want := range map[string]error{"Caio": room.ErrRemoved, "Davi": room.ErrLocked, "Bia": nil} {
			if _, err := r.Connect(room.Visitor{Device: name}, &device{w: w}); !errors.Is(err, want) {
				w.Errorf("%s: got %v, want %v", name, err, want)
			}
		}
	})
}

func TestGuestChangesNothingSharedAndNeverDrawsTheOwnersWords(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana")
		devices[0].refuses(room.Command{Type: room.Keep, Category: "cores", Word: "Fúcsia"}, room.ErrOwnerOnly)
		mine := room.Configuring(forca.Name, forca.Options{MaxErrors: 6, Seconds: 20, Difficulty: game.Easy, Categories: []string{"minhas-palavras"}})
		devices[0].refuses(mine, game.ErrEmptyCategory)
		w.terminal("Ana").do(mine)
	})
}

func TestScreenOnlyWatchesAndIsNotShownItsOwnersWord(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		tv := w.connect(r, room.Visitor{Device: "Ana", Screen: true})
		tv.refuses(room.Command{Type: room.Start}, room.ErrNotYourSeat)
		devices[0].start(forca.Name, `{"setter": true}`)
		devices[0].play(forca.Set, "Jiló")
		if devices[0].match.Private == nil || tv.match.Private != nil || devices[1].match.Private != nil {
			w.Errorf("the word went to %s, %s and %s", devices[0].match.Private, tv.match.Private, devices[1].match.Private)
		}
	})
}
