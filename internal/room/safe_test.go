package room_test

import (
	"bytes"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
)

// tv keeps every byte that it is sent. In these tests the rude word is "feio".
type tv struct {
	w    *world
	seen []byte
}

func (s *tv) Deliver(data []byte) {
	s.w.delivering.Lock()
	defer s.w.delivering.Unlock()
	s.seen = append(s.seen, bytes.ToLower(data)...)
}

func (*tv) Close() {}

func (w *world) switchOn(r *room.Room) *tv {
	screen := &tv{w: w}
	_, err := r.Connect(room.Visitor{Device: "tv", Screen: true}, screen)
	w.must(err)
	return screen
}

// shows checks what has come since the last check.
func (s *tv) shows(shown, hidden string) {
	s.w.Helper()
	if seen := string(s.seen); !strings.Contains(seen, shown) || strings.Contains(seen, hidden) {
		s.w.Fatalf("want %q and no %q in %s", shown, hidden, seen)
	}
	s.seen = nil
}

func (w *world) switchOnAfterRestart(r *room.Room) *tv {
	w.restart()
	r, err := w.hub.Find(r.Code())
	w.must(err)
	return w.switchOn(r)
}

func TestARudeAnswerInCategoriasNeverReachesTheTV(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia", "Caio")
		ana, bia, caio, screen := devices[0], devices[1], devices[2], w.switchOn(r)
		ana.start(categorias.Name, `{"appeals":true,"categories":["Cores"]}`)
		ana.play(categorias.Answer, "fe\x01io")
		screen.shows(`"appeal":{"seat":0,"word":"•••"`, "feio")
		ana.play(categorias.Yes, "")
		bia.play(categorias.Yes, "")
		caio.play(categorias.Yes, "")
		screen.shows(`"word":"•••","contested":true`, "feio")
		bia.play(categorias.Answer, "feio")
		screen.shows(`"reason":"repeated"`, "feio")
		caio.play(categorias.Answer, "muito feio")
		caio.play(categorias.No, "")
		screen.shows(`"winners":[0]`, "feio")
		w.switchOnAfterRestart(r).shows(`"said":[{"word":"•••"`, "feio")
	})
}

func TestAHiddenAnswerTakesItsMisspellingWithIt(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia", "Caio")
		ana, screen := devices[0], w.switchOn(r)
		ana.start(categorias.Name, `{"typos":true,"appeals":true,"categories":["Cores"]}`)
		ana.play(categorias.Answer, "branco")
		screen.shows("branco", game.Veil)
		ana.do(room.Command{Type: room.Hide, Word: "BRANCO"})
		screen.shows(`"challenge":{"word":"•••"`, "branc")
		devices[1].play(categorias.Answer, "brancco")
		screen.shows(`"reason":"repeated"`, "branc")
		w.switchOnAfterRestart(r).shows(game.Veil, "branc")
	})
}

func TestForcaRefusesARudeWordToSpellAndVeilsARudeGuess(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, bia, screen := devices[0], devices[1], w.switchOn(r)
		ana.start(forca.Name, `{"setter":true}`)
		ana.refuses(room.Moving(ana.wait().Answer(forca.Set, "feio")), room.ErrRude)
		ana.play(forca.Set, "bonito")
		bia.play(forca.Word, "feio")
		screen.shows(`"wrongwords":["•••"]`, "feio")
		w.switchOnAfterRestart(r).shows(`"wrongwords":["•••"]`, "feio")
	})
}

func TestAWordSetWhileTheScreenWasNotSafeIsVeiledOnceItIs(t *testing.T) {
	inWorld(t, func(w *world) {
		r, devices := w.public("Ana", "Bia")
		ana, screen := devices[0], w.switchOn(r)
		ana.do(room.Command{Type: room.Safe, Off: true})
		ana.start(forca.Name, `{"setter":true}`)
		ana.play(forca.Set, "feio")
		ana.do(room.Command{Type: room.Safe})
		devices[1].play(forca.Word, "feio")
		screen.shows(`"pattern":["•","•","•","•"]`, "feio")
		ana.do(room.Command{Type: room.Safe, Off: true})
		screen.shows(`"word":"feio"`, game.Veil)
	})
}
