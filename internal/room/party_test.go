package room_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
)

func TestALockedRoomLetsItsTVAndItsAbsentHostBackIn(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		teacher, tv := w.enter(r, "Prof"), w.connect(r, room.Visitor{Device: "tv", Screen: true})
		devices[1].refuses(room.Command{Type: room.HandOver, Member: 2}, room.ErrHostOnly)
		devices[0].do(room.Command{Type: room.HandOver, Member: 3})
		teacher.do(room.Command{Type: room.Remove, Member: 3})
		teacher.do(room.Command{Type: room.Lock, Locked: true})
		tv.conn.Close()
		teacher.conn.Close()
		if w.pass(6 * time.Second); !devices[0].lobby.You.Host {
			w.Fatal("nobody took over")
		}
		w.restart()
		r, err := w.hub.Find(r.Code())
		w.must(err)
		w.connect(r, room.Visitor{Device: "tv", Screen: true})
		if teacher = w.connect(r, room.Visitor{Device: "Prof"}); !teacher.lobby.You.Host {
			w.Error("she is back, and does not host")
		}
		teacher.refuses(room.Command{Type: room.HandOver, Member: 2}, room.ErrAway)
		if _, err := r.Connect(room.Visitor{Device: "stranger"}, &device{w: w}); !errors.Is(err, room.ErrLocked) {
			w.Errorf("a stranger: %v", err)
		}
	})
}

func (d *device) cup() room.Cup {
	if d.w.Helper(); d.lobby.Championship == nil {
		d.w.Fatal("there is no championship")
	}
	return *d.lobby.Championship
}

func TestAChampionshipPlaysThroughARestartToOneChampion(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia := devices[0], devices[1]
		anaWins(ana, bia)
		ana.refuses(room.Command{Type: room.Championship, Games: []string{categorias.Name}}, room.ErrRun)
		ana.do(room.Command{Type: room.Championship, Games: []string{categorias.Name, adivinhacao.Name}})
		bia.play(categorias.Answer, "azul")
		ana.play(categorias.Answer, "azul")
		if cup := ana.cup(); cup.Over || cup.NextInMs != 15_000 || ana.lobby.Game != adivinhacao.Name {
			w.Fatalf("after the first game: %+v", cup)
		}

		w.restart()
		ana, bia = w.find(r.Code(), "Ana"), w.find(r.Code(), "Bia")
		if w.pass(15 * time.Second); bia.match.Game != adivinhacao.Name || bia.cup().Stage != 2 {
			w.Fatalf("the second game did not begin: %+v", bia.cup())
		}
		w.pass(2 * time.Minute)
		ana.scores(60, 60)
		if cup, m := ana.cup(), ana.lobby.Members; !cup.Over || !slices.Equal(cup.Champions, []int{2}) || m[0].RunScore != 0 || m[1].RunScore != 60 {
			w.Errorf("at the end: %+v, with %+v", cup, m)
		}
		if ana.do(room.Command{Type: room.Start}); ana.lobby.Championship != nil {
			w.Error("a match after the end is part of it")
		}
	})
}

func TestALevelChampionshipGoesToAFewTieBreaksAndWaitsForAnEmptyRoom(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		devices[0].do(room.Command{Type: room.Championship, Games: []string{adivinhacao.Name, adivinhacao.Name}})
		devices[0].conn.Close()
		devices[1].conn.Close()
		w.pass(time.Hour)
		ana := w.find(r.Code(), "Ana")
		if w.find(r.Code(), "Bia"); ana.cup().Stage != 1 {
			w.Fatalf("it went on with nobody here: %+v", ana.cup())
		}
		if w.pass(10 * time.Minute); !ana.cup().Over || len(ana.cup().Games) != 5 || len(ana.cup().Champions) != 2 {
			w.Errorf("with nobody ever scoring: %+v", ana.cup())
		}
	})
}

func TestReactionsAreGatheredAndADeviceHasAPace(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia, clap := devices[0], devices[1], room.Command{Type: room.React, Reaction: "clap"}
		ana.refuses(room.Command{Type: room.React, Reaction: "<b>"}, room.ErrBadCommand)
		for range 5 {
			ana.do(clap)
			w.connect(r, room.Visitor{Device: "Ana"}).do(clap)
		}
		w.pass(time.Second)
		ana.do(clap)
		w.pass(time.Second)
		if want := slices.Repeat([]room.Reaction{{Member: 1, Reaction: "clap"}}, 4); !slices.Equal(bia.reactions, want) {
			w.Errorf("got %v, want a burst of three and one more", bia.reactions)
		}
	})
}

func TestEveryoneHasHerOwnAvatarAndWhoIsOutPicksAWinner(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia", "Caio")
		ana, bia := devices[0], devices[1]
		bia.do(room.Command{Type: room.Avatar, Member: 2, Avatar: room.Avatars})
		bia.refuses(room.Command{Type: room.Avatar, Member: 1, Avatar: 5}, room.ErrHostOnly)
		bia.refuses(room.Command{Type: room.Avatar, Member: 2, Avatar: room.Avatars + 1}, room.ErrBadCommand)
		ana.start(categorias.Name, `{}`)
		pick := room.Command{Type: room.Pick, Member: 1, Seat: 2}
		ana.refuses(pick, room.ErrStillIn)
		ana.play(categorias.Pass, "")
		ana.do(pick)
		if m := bia.lobby.Members; m[0].Avatar != 1 || m[1].Avatar != room.Avatars || m[2].Avatar != 3 || *m[0].Pick != game.Seat(2) {
			w.Errorf("the members are %+v", m)
		}
		if ana.do(room.Command{Type: room.Stop}); bia.lobby.Members[0].Pick != nil {
			w.Error("the pick outlived its match")
		}
	})
}

func TestARudeNameIsKeptOffTheScreensAndTheRankingUntilTheHostAllowsIt(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Nome feio")
		ana := devices[0]
		anaWins(ana, devices[1])
		if m := ana.lobby.Members[1]; m.Name != "Jogador 2" || !m.Masked || ana.match.Players[1].Name != m.Name {
			w.Errorf("he is shown as %+v and %+v", m, ana.match.Players[1])
		}
		w.isRanked(map[string]int{"(Ana)": 60, "(Jogador 2)": 0})
		ana.do(room.Command{Type: room.Safe, Off: true})
		if m := ana.lobby.Members[1]; m.Name != "Nome feio" || ana.match.Players[1].Name != m.Name {
			w.Errorf("with the switch off he is %+v and %+v", m, ana.match.Players[1])
		}
	})
}
