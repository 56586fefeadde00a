package room_test

import (
	"testing"

	"suavez/internal/game/categorias"
	"suavez/internal/room"
)

func TestARoomHostedAtTheTerminalIsOfferedUntilTheTerminalLeavesIt(t *testing.T) {
	inWorld(t, func(w *world) {
		r, err := w.hub.Create(room.Spec{Kind: room.Public, Creator: room.AtTerminal})
		w.must(err)
		ana := w.connect(r, room.AtTerminal)
		ana.do(room.Command{Type: room.Join, Name: "Ana"})
		w.enter(r, "Bia")
		ana.start(categorias.Name, `{"categories":["Cores"]}`)
		ana.play(categorias.Answer, "azul")
		w.public("Caio")
		resume := func() *device {
			w.restart()
			match, offered := w.hub.Interrupted()
			if !offered || !match.Public || match.Code != r.Code() {
				w.Fatalf("offered %+v", match)
			}
			r, err = w.hub.Continue(match, false)
			w.must(err)
			return w.connect(r, room.AtTerminal)
		}

		resume()
		w.connect(r, room.Visitor{Device: "Bia"}).play(categorias.Answer, "azul")
		ana = resume()
		ana.scores(60, 0)
		w.connect(r, room.Visitor{Device: "Bia"})
		ana.do(room.Command{Type: room.Leave})
		if match, offered := w.hub.Interrupted(); offered {
			w.Errorf("offered %+v, which she left", match)
		}
	})
}
