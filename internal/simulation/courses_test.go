package simulation

import (
	"reflect"

	"suavez/internal/daily"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/room"
)

// day is what one visitor was shown of the daily challenge.
type day struct{ word, number *daily.Outcome }

func (w *world) playAlone(name string) {
	if r := w.rooms[name]; r.lobby.Phase == room.Playing {
		w.send(w.watch(name), room.Moving(w.answer(r.match, r.match.Waits[0])))
	} else {
		w.send(w.watch(name), room.Command{Type: room.Start})
	}
}

func (w *world) playDaily() {
	const name = "daily"
	if _, open := w.rooms[name]; open {
		w.playAlone(name)
		return
	}
	var r *room.Room
	var err error
	if w.promptly(func() { r, err = w.challenge.Enter(w.hub, room.Visitor{Device: name}, "pt-BR") }); w.allowed(err) {
		w.rooms[name], w.dailies[name] = shown{code: r.Code(), kind: room.Solo, device: name}, day{}
	}
}

// seeStage notes a course's result, which stands once it has been shown.
func (w *world) seeStage(name string, r shown) {
	over := r.match.Result != nil
	view, isWord := r.match.View.(forca.View)
	if _, seated := w.desks[name]; seated {
		w.seeWord(name, r.lobby.Course.Stage, view, over)
		return
	}
	today := w.dailies[name]
	if over && isWord {
		today.word = &daily.Outcome{Found: view.Outcome == forca.Saved, Used: view.Errors, Most: view.MaxErrors}
	} else if numbers, _ := r.match.View.(adivinhacao.View); over {
		search := numbers.Searches[0]
		today.number = &daily.Outcome{Found: search.Outcome == adivinhacao.Found, Used: len(search.Guesses), Most: numbers.Tries}
	}
	w.dailies[name] = today
}

func (w *world) checkDailies() {
	for device, want := range w.dailies {
		got, err := w.challenge.Latest(room.Visitor{Device: device})
		if w.must(err); !reflect.DeepEqual(day{got.Word, got.Number}, want) {
			w.Fatalf("the daily result is %+v and %+v, and she was shown %+v and %+v", got.Word, got.Number, want.word, want.number)
		}
	}
}
