package room_test

import (
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
	"suavez/internal/table"
)

const fiveSeconds = `{"seconds": 5}`

func TestTimeRunsOutWithNoKeyAndTheNextTurnWaitsASecondAndAHalf(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia", "Caio")
		d.start(categorias.Name, fiveSeconds)
		late := d.wait().Answer(categorias.Answer, "azul")
		w.pass(5*time.Second - time.Millisecond)
		d.asked(0, 5*time.Second)
		w.pass(time.Millisecond)
		if !d.match.Holding || len(d.match.Waits) > 0 || d.match.View.(categorias.View).Lives[0] != 0 {
			w.Fatalf("at the deadline: %+v", d.match)
		}
		d.refuses(room.Moving(late), game.ErrLate)
		late.Seat, late.Prompt = 1, late.Prompt+1
		w.pass(1499 * time.Millisecond)
		d.refuses(room.Moving(late), game.ErrLate)
		w.pass(time.Millisecond)
		d.asked(1, 5*time.Second)
	})
}

func TestClockRunsOnThroughAnEmptyAnswer(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, fiveSeconds)
		w.pass(4 * time.Second)
		d.refuses(room.Moving(d.wait().Answer(categorias.Answer, "")), game.ErrEmpty)
		if w.pass(time.Second); d.match.Result == nil {
			w.Error("the empty answer bought time")
		}
	})
}

func TestZeroSecondsTurnsTheClockOff(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, `{"seconds": 0}`)
		w.pass(time.Hour)
		d.play(categorias.Answer, "azul")
	})
}

func TestTurnAfterAPauseOrAVoteHasItsFullTime(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana", "Bia")
		d.start(categorias.Name, `{"seconds": 5, "appeals": true}`)
		early := d.wait().Answer(categorias.Answer, "azul")
		w.pass(4 * time.Second)
		d.do(room.Command{Type: room.Pause})
		d.refuses(room.Moving(early), table.ErrPaused)
		w.pass(time.Minute)
		d.do(room.Command{Type: room.Resume})
		d.asked(0, 5*time.Second)
		d.play(categorias.Answer, "fúcsia")
		d.play(categorias.Yes, "")
		w.pass(14 * time.Second)
		d.play(categorias.Yes, "")
		d.asked(1, 5*time.Second)
	})
}

func TestPlayerWhoComesBackIsShownTheTimeThatIsLeft(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		devices[0].start(categorias.Name, `{"seconds": 10}`)
		w.pass(7 * time.Second)
		w.connect(r, room.Visitor{Device: "Ana"}).asked(0, 3*time.Second)
	})
}

func TestOneClockCoversAllTheGuessesOfARoom(t *testing.T) {
	inWorld(t, func(w *world) {
		_, devices := w.public("Ana")
		ana := devices[0]
		ana.start(adivinhacao.Name, `{}`)
		w.pass(time.Minute)
		ana.play(adivinhacao.Guess, "100")
		ana.asked(0, 30*time.Second)
	})
}

func TestEveryGameEndsThoughEveryoneHasClosedHerTab(t *testing.T) {
	for name, options := range map[string]string{categorias.Name: `{"appeals": true}`, adivinhacao.Name: `{}`, forca.Name: `{"setter": true}`} {
		inWorld(t, func(w *world) {
			r, devices := w.public("Ana", "Bia", "Caio")
			tv := w.connect(r, room.Visitor{Device: "tv", Screen: true})
			if devices[0].start(name, options); name == categorias.Name {
				devices[0].play(categorias.Answer, "fúcsia")
				devices[0].play(categorias.Yes, "")
			}
			for _, d := range devices {
				d.conn.Close()
			}
			if w.pass(5 * time.Minute); tv.match.Result == nil {
				w.Errorf("%s is stuck at %+v", name, tv.match.Waits)
			}
		})
	}
}

func TestBotsTakeTheirTimeAndCanBeSkippedOnceThePersonIsOut(t *testing.T) {
	inWorld(t, func(w *world) {
		d := w.terminal("Ana")
		d.do(room.Command{Type: room.AddBot, Level: game.Hard})
		d.do(room.Command{Type: room.AddBot, Level: game.Hard})
		d.start(categorias.Name, `{"mode": "treino"}`)
		d.refuses(room.Command{Type: room.Skip}, table.ErrNoSkip)
		d.play(categorias.Answer, "nada")
		d.asked(1, 15*time.Second)
		d.refuses(room.Moving(d.match.Waits[0].Answer(categorias.Pass, "")), room.ErrNotYourSeat)
		if w.pass(12 * time.Second); d.match.Players[1].Points == 0 {
			w.Errorf("the bot has not moved: %+v", d.match)
		}
		if d.match.Result == nil {
			d.do(room.Command{Type: room.Skip})
		}
		if ranked := w.ranked(); d.match.Result == nil || len(ranked) > 1 {
			w.Errorf("the result is %v, and the ranking %v", d.match.Result, ranked)
		}
	})
}
