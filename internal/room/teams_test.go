package room_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/ui/history"
)

func crowd(size int) (names []string) {
	for i := range size {
		names = append(names, fmt.Sprint("P", i+1))
	}
	return names
}

// sizes returns how many members each team of the next match has.
func (d *device) sizes() []int {
	sizes := make([]int, d.lobby.Teams)
	for _, m := range d.lobby.Members {
		if m.Team > 0 {
			sizes[m.Team-1]++
		}
	}
	return sizes
}

func (d *device) hasTeams(want ...int) {
	if d.w.Helper(); !slices.Equal(d.sizes(), want) {
		d.w.Fatalf("the teams have %v, want %v", d.sizes(), want)
	}
}

func TestMorePeopleThanSeatsAreDealtEvenlyAndNobodyIsAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public(crowd(game.MaxSeats)...)
		host := devices[0]
		host.hasTeams()
		for _, name := range crowd(20)[game.MaxSeats:] {
			w.enter(r, name)
			sizes := host.sizes()
			if slices.Min(sizes) < 2 || slices.Max(sizes)-slices.Min(sizes) > 1 || len(sizes) > game.MaxSeats {
				w.Fatalf("with %s the teams have %v", name, sizes)
			}
		}
		host.do(room.Command{Type: room.Configure, Game: adivinhacao.Name})
		host.hasTeams()
	})
}

func TestAnyMemberMovesForHerTeamTheFirstMoveCountsAndEachEarnsItsPoints(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia", "Caio", "Davi")
		ana, caio := devices[0], devices[2]
		ana.do(room.Command{Type: room.Teams, Count: 2})
		ana.start(categorias.Name, `{}`)
		second := room.Moving(ana.wait().Answer(categorias.Answer, "verde"))
		caio.play(categorias.Answer, "azul")
		ana.refuses(second, game.ErrLate)
		w.restart()
		bia := w.find(r.Code(), "Bia")
		bia.play(categorias.Answer, "azul")
		bia.scores(60, 0, 60, 0)
		w.isRanked(map[string]int{"(Ana)": 60, "(Bia)": 0, "(Caio)": 60, "(Davi)": 0})
		if team := bia.match.Players[0]; team.Name != "Time Onça" || team.Team != 1 {
			w.Errorf("the first seat is %+v", team)
		}

		found, err := w.store.FindPlayers("Caio")
		w.must(err)
		page, err := history.PageOf(w.store, found[0].ID)
		w.must(err)
		past := page.Latest[0]
		if result := past.ResultOf(found[0].ID); result.Points != 60 || !result.Won || page.Wins != 1 || past.Seats[0].Name != "Time Onça" || page.Categories[0].Words != 1 {
			w.Errorf("his page is %+v", page)
		}
	})
}

func TestTheHostsOwnArrangementStaysUntilSheDealsAgain(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public(crowd(4)...)
		host := devices[0]
		host.refuses(room.Command{Type: room.MoveToTeam, Member: 1, Team: 1}, room.ErrNoTeam)
		host.refuses(room.Command{Type: room.Teams, Count: 9}, room.ErrTeams)
		devices[1].refuses(room.Command{Type: room.Teams, Count: 2}, room.ErrHostOnly)
		host.do(room.Command{Type: room.Teams, Count: 2})
		host.do(room.Command{Type: room.MoveToTeam, Member: 2, Team: 1})
		host.hasTeams(3, 1)
		w.enter(r, "Nova")
		host.hasTeams(3, 2)
		host.do(room.Command{Type: room.MoveToTeam, Member: 4, Team: 1})
		host.start(forca.Name, `{}`)
		host.do(room.Command{Type: room.Stop})
		host.hasTeams(4, 1)
		host.do(room.Command{Type: room.Teams, Count: 2})
		host.hasTeams(3, 2)
	})
}

func TestSixtyPlayAndWhoeverWatchedPlaysNext(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana")
		host := devices[0]
		for _, name := range crowd(room.MaxPlayers + room.MaxWatchers - 1) {
			host.do(room.Command{Type: room.AddPlayer, Name: name})
		}
		if _, err := r.Connect(room.Visitor{Device: "late"}, &device{w: w}); !errors.Is(err, room.ErrFull) {
			w.Errorf("one too many: %v", err)
		}
		played := map[int]int{}
		for range 3 {
			host.start(adivinhacao.Name, `{}`)
			for _, m := range host.lobby.Members {
				if m.Seat != game.Nobody {
					played[m.ID]++
				}
			}
			if len(host.match.Players) != room.MaxPlayers {
				w.Fatalf("%d are seated", len(host.match.Players))
			}
			host.do(room.Command{Type: room.Stop})
		}
		if len(played) != len(host.lobby.Members) {
			w.Errorf("%d of %d have played", len(played), len(host.lobby.Members))
		}
	})
}

func TestTheSeatThatOpensMovesOnWithEachMatchInARoom(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia", "Caio")
		for _, opens := range []game.Seat{0, 1, 2, 0} {
			devices[0].start(categorias.Name, `{}`)
			devices[0].asked(opens, 15*time.Second)
			devices[0].do(room.Command{Type: room.Stop})
		}
	})
}

func TestTwoPeopleOnOnePhoneAreTwoPlayersAndOneMayBeRemovedAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia")
		ana, phone := devices[0], devices[1]
		phone.do(room.Command{Type: room.AddPlayer, Name: "Vovó"})
		ana.start(categorias.Name, `{}`)
		ana.play(categorias.Answer, "azul")
		phone.play(categorias.Answer, "verde")
		phone.play(categorias.Answer, "roxo")
		w.isRanked(map[string]int{"(Ana)": 10, "(Bia)": 10, "(Vovó)": 10})
		ana.do(room.Command{Type: room.Remove, Member: 3})
		if phone.closed || !slices.Equal(phone.lobby.You.Seats, []game.Seat{1}) {
			w.Errorf("the phone is closed: %v, with the seats %v", phone.closed, phone.lobby.You.Seats)
		}
	})
}

func TestWhoLeavesMidMatchAndJoinsAgainHasHerSeatAndScore(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia := devices[0], devices[1]
		anaWins(ana, bia)
		ana.start(categorias.Name, `{}`)
		ana.do(room.Command{Type: room.Leave})
		ana.conn.Close()
		bia.do(room.Command{Type: room.Lock, Locked: true})
		bia.play(categorias.Answer, "azul")
		ana = w.enter(r, "Ana")
		ana.play(categorias.Answer, "verde")
		bia.play(categorias.Answer, "verde")
		ana.scores(120, 10)
	})
}

func TestARemovedPlayerIsOutAtOnceAndAnothersClockRunsOn(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia", "Caio", "Davi")
		ana := devices[0]
		ana.start(categorias.Name, `{"lives": 3}`)
		typed := room.Moving(ana.wait().Answer(categorias.Answer, "azul"))
		w.pass(5 * time.Second)
		ana.do(room.Command{Type: room.Remove, Member: 3})
		ana.asked(0, 10*time.Second)
		ana.do(typed)
		ana.do(room.Command{Type: room.Remove, Member: 2})
		ana.asked(3, 15*time.Second)
		ana.do(room.Command{Type: room.Remove, Member: 4})
		ana.scores(60)
	})
}

func TestARemovedSeatIsSkippedEvenAfterARestartAndARemovedTeammateEarnsNoMore(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia", "Caio")
		ana := devices[0]
		ana.do(room.Command{Type: room.Teams, Count: 2})
		ana.start(forca.Name, `{"categories": ["cores"]}`)
		ana.do(room.Command{Type: room.Remove, Member: 2})
		ana.do(room.Command{Type: room.Remove, Member: 3})
		w.restart()
		ana = w.find(r.Code(), "Ana")
		ana.play(forca.Letter, "w")
		ana.asked(0, 20*time.Second)
		for _, letter := range "aeorzulvdxptbncisg" {
			if ana.match.Result == nil {
				ana.play(forca.Letter, string(letter))
			}
		}
		if ranked := w.ranked(); ranked["(Ana)"] == 0 || ranked["(Caio)"] != 0 {
			w.Errorf("the ranking is %v", ranked)
		}
	})
}

func TestWhatWouldStopAMatchIsShownBeforeAnyoneStartsIt(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia")
		ana := devices[0]
		if ana.lobby.Obstacle != nil {
			w.Fatal(ana.lobby.Obstacle)
		}
		ana.do(room.Command{Type: room.Configure, Options: []byte(`{"mode": "treino"}`)})
		if ana.lobby.Obstacle == nil || !ana.lobby.Obstacle.Is(categorias.ErrTreino) {
			w.Errorf("the obstacle is %v", ana.lobby.Obstacle)
		}
	})
}
