package room_test

import (
	"database/sql"
	"errors"
	"maps"
	"path/filepath"
	"testing"
	"time"

	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
)

func (w *world) isRanked(want map[string]int) {
	if w.Helper(); !maps.Equal(w.ranked(), want) {
		w.Fatalf("the ranking is %v, want %v", w.ranked(), want)
	}
}

// private opens a room at one guest's browser.
func (w *world) private(names ...string) (*room.Room, *device) {
	w.Helper()
	r, err := w.hub.Create(room.Spec{Kind: room.Private, Creator: room.Visitor{Device: "tablet"}})
	w.must(err)
	d := w.connect(r, room.Visitor{Device: "tablet"})
	for _, name := range names {
		d.do(room.Command{Type: room.Join, Name: name})
	}
	return r, d
}

func (w *world) find(code, name string) *device {
	w.Helper()
	r, err := w.hub.Find(code)
	w.must(err)
	return w.connect(r, room.Visitor{Device: name})
}

func TestWhatIsPlayedOnAFullDiskIsMarkedAndThenStored(t *testing.T) {
	inWorld(t, func(w *world) {
		w.diskFull.Store(true)
		began := time.Now()
		r, devices := w.public("Ana", "Bia")
		ana, bia := devices[0], devices[1]
		anaWins(ana, bia)
		ana.start(categorias.Name, `{"seconds": 600}`)
		if waited := time.Since(began); waited > time.Second || !bia.match.Unsaved || !bia.lobby.Unsaved {
			w.Fatalf("play waited %v, and the marks are %v and %v", waited, bia.match.Unsaved, bia.lobby.Unsaved)
		}
		w.pass(2 * time.Minute)
		w.diskFull.Store(false)
		if w.pass(time.Second); bia.match.Unsaved || bia.lobby.Unsaved {
			w.Error("a mark stayed")
		}
		w.restart()
		w.isRanked(map[string]int{"(Ana)": 60, "(Bia)": 0})
		w.find(r.Code(), "Bia").scores(60, 0)
	})
}

func TestARoomWithWritesWaitingStaysInMemory(t *testing.T) {
	inWorld(t, func(w *world) {
		w.diskFull.Store(true)
		r, devices := w.public("Ana")
		devices[0].conn.Close()
		w.pass(5 * time.Minute)
		w.find(r.Code(), "Ana").scores(0)
		w.diskFull.Store(false)
	})
}

func TestTheWaitForASlowDiskIsOnNobodysClock(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia")
		devices[0].start(categorias.Name, `{"seconds": 5}`)
		w.diskDelay.Store(int64(600 * time.Millisecond))
		devices[0].play(categorias.Answer, "azul")
		if devices[1].asked(1, 5*time.Second); devices[1].match.Unsaved {
			w.Error("a move that was stored in time is marked")
		}
		w.diskDelay.Store(0)
	})
}

func TestPastTheBoundPlayWaitsAndNothingIsLost(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia")
		ana := devices[0]
		ana.start(categorias.Name, `{"seconds": 5}`)
		w.diskFull.Store(true)
		for changes := 0; !errors.Is(ana.try(room.Command{Type: room.Lock}), room.ErrStoreFull); changes++ {
			if changes > backlog {
				w.Fatal("there is no bound")
			}
		}
		if _, err := w.hub.Create(room.Spec{Kind: room.Public}); !errors.Is(err, room.ErrStoreFull) {
			w.Errorf("a new room: %v", err)
		}
		w.pass(time.Minute)
		w.diskFull.Store(false)
		for ana.match.Unsaved || ana.lobby.Unsaved {
			w.pass(time.Millisecond)
		}
		ana.asked(0, 5*time.Second)
		ana.play(categorias.Answer, "azul")
		w.isRanked(map[string]int{"(Ana)": 10})
	})
}

func TestATurnStartsAfreshAfterTheProcessWasStopped(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana", "Bia")
		ana := devices[0]
		ana.start(categorias.Name, `{"seconds": 10}`)
		w.pass(8 * time.Second)
		sentInTime := room.Moving(ana.wait().Answer(categorias.Answer, "azul"))
		// Nothing of the room runs while it is stuck in a delivery.
		ana.check = func(room.Message) { ana.check = nil; time.Sleep(30 * time.Second) }
		ana.do(room.Command{Type: room.Ping})
		w.pass(0)
		ana.asked(0, 10*time.Second)

		ana.check = func(room.Message) { ana.check = nil; time.Sleep(30 * time.Second) }
		ana.do(sentInTime)
		w.pass(0)
		ana.asked(1, 10*time.Second)
	})
}

func TestALocalMatchThatEveryoneHasLeftWaitsForThem(t *testing.T) {
	inWorld(t, func(w *world) {
		r, d := w.private("Ana", "Bia")
		d.start(categorias.Name, `{"seconds": 10}`)
		for _, away := range []time.Duration{20 * time.Second, time.Hour} {
			w.pass(9 * time.Second)
			d.conn.Close()
			w.pass(away)
			_, err := w.hub.Find(r.Code()) // as a page's request does, before its socket opens
			w.must(err)
			w.pass(20 * time.Second)
			d = w.find(r.Code(), "tablet")
			d.asked(0, 10*time.Second)
		}
		d.do(room.Command{Type: room.Pause})
		d.conn.Close()
		if d = w.find(r.Code(), "tablet"); !d.match.Paused {
			w.Error("coming back ended a pause that they had asked for")
		}
	})
}

func TestARestoredPrivateRoomHasItsListsButNotTheGuestsOwnWords(t *testing.T) {
	inWorld(t, func(w *world) {
		r, d := w.private("Ana", "Bia")
		w.must(r.SetList(room.Visitor{Device: "tablet"},
			room.List{Name: "Rios", Words: []room.ListWord{{Word: "Nilo"}, {Word: "Xingu"}}},
			room.List{Name: "Minhas palavras", Words: []room.ListWord{{Word: "Diário"}}}))
		d.start(categorias.Name, `{"categories": ["rios"]}`)
		w.restart()
		d = w.find(r.Code(), "tablet")
		if d.play(categorias.Answer, "nilo"); d.match.Players[0].Points != 10 || w.alter(`UPDATE rooms SET touched = 1 WHERE instr(data, 'Diário')`) != 0 {
			w.Errorf("the players are %+v, or her own word was stored", d.match.Players)
		}
	})
}

func TestAListThatIsSentAgainReachesTheMatchThatLostIt(t *testing.T) {
	inWorld(t, func(w *world) {
		r, d := w.private("Ana", "Bia")
		rivers := room.List{Name: "Rios", Words: []room.ListWord{{Word: "Nilo"}, {Word: "Xingu"}}}
		w.must(r.SetList(room.Visitor{Device: "tablet"}, rivers))
		d.start(categorias.Name, `{"categories": ["rios"]}`)
		w.restart()
		w.alter(`UPDATE rooms SET data = CAST(json_remove(CAST(data AS TEXT), '$.lists') AS BLOB)`)
		r, err := w.hub.Find(r.Code())
		w.must(err)
		d = w.connect(r, room.Visitor{Device: "tablet"})
		w.must(r.SetList(room.Visitor{Device: "tablet"}, rivers))
		if d.play(categorias.Answer, "nilo"); d.match.Players[0].Points != 10 {
			w.Errorf("the players are %+v", d.match.Players)
		}
	})
}

// alter changes the file behind the store's back, and returns how many rows it changed.
func (w *world) alter(query string) int64 {
	db, err := sql.Open("sqlite", filepath.Join(w.dir, "suavez.db"))
	w.must(err)
	defer db.Close()
	result, err := db.Exec(query)
	w.must(err)
	rows, _ := result.RowsAffected()
	return rows
}

func TestAMatchThatCannotBeReadCostsItsRoomNothingElse(t *testing.T) {
	for _, damage := range []string{
		`UPDATE matches SET setup = json_set(setup, '$.version', 99) WHERE id = 2`,
		`UPDATE steps SET events = '[{"kind":"accepted","seat":77,"points":1}]' WHERE match = 2`,
		`UPDATE steps SET events = '[{' WHERE match = 2`,
	} {
		inWorld(t, func(w *world) {
			r, devices := w.public("Ana", "Bia")
			anaWins(devices[0], devices[1])
			devices[0].start(categorias.Name, `{}`)
			w.restart()
			w.alter(damage)
			ana := w.find(r.Code(), "Ana")
			if ana.scores(60, 0); ana.lobby.Phase != room.Gathering {
				w.Errorf("%s: the room is in phase %s", damage, ana.lobby.Phase)
			}
		})
	}
}

func TestAPlayerErasedInMidWordWinsAsANewPlayer(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana")
		d.start(forca.Name, `{"categories": ["minhas-palavras"]}`)
		d.play(forca.Word, "segredo")
		d.do(room.Command{Type: room.Start})
		w.must(w.store.ErasePlayer(1))
		w.isRanked(map[string]int{})
		if d.play(forca.Word, "segredo"); d.match.Unsaved {
			w.Error("the win is marked unsaved")
		}
		w.isRanked(map[string]int{"Ana": 100})
	})
}

func TestARoomThatAnotherProcessTookEndsAndSaysSo(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, `{}`)
		w.alter(`UPDATE rooms SET epoch = 0, holder = 'another'`)
		d.refuses(room.Moving(d.wait().Answer(categorias.Answer, "azul")), room.ErrElsewhere)
		if w.isRanked(map[string]int{}); !d.closed || w.alter(`UPDATE rooms SET touched = 1 WHERE holder = 'another'`) != 1 {
			w.Error("the room stayed open, or took the other process's row with it")
		}
	})
}
