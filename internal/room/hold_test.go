package room_test

import (
	"testing"
	"time"

	"suavez/internal/game/adedonha"
	"suavez/internal/room"
	"suavez/internal/table"
)

// Those who share a phone in Stop have clocks of their own, which run out while the others write.
func TestOneSeatsTimeoutNeitherStopsNorRestartsAnothersClock(t *testing.T) {
	inWorld(t, func(w *world) {
		_, phones := w.public("Ana", "Bia")
		ana, tablet := phones[0], phones[1]
		tablet.do(room.Command{Type: room.AddPlayer, Name: "Caio"})
		ana.start("adedonha", `{"columns":["Cores","Sogra","Chefe"],"letters":"R"}`)
		ana.do(room.Command{Type: room.Skip})
		ana.check = func(m room.Message) {
			if m.Match != nil && (m.Match.Holding || !ana.playing()) {
				w.Errorf("she was interrupted by %+v", m.Match)
			}
		}
		ready := time.Duration(tablet.wait().TotalMs) * time.Millisecond
		w.pass(ready)
		if tablet.playing() {
			w.Fatal("the tablet's next turn was not held")
		}
		ana.play(adedonha.Draft, "")
		w.pass(table.Hold)
		if left := 90*time.Second - ready - table.Hold; ana.wait().LeftMs != left.Milliseconds() || tablet.wait().LeftMs != 90_000 {
			w.Fatalf("the waits are %+v, and she should have %v", ana.match.Waits, left)
		}
	})
}
