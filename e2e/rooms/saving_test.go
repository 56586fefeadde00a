package rooms_test

import (
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"suavez/internal/class"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/room"
)

var outage = flag.Duration("outage", 0, "how long at least a fault of the storage, or a stopped process, lasts")

func (s *server) health() int {
	status, _ := s.request("", http.MethodGet, "/healthz", nil)
	return status
}

// outlast plays across a fault of the storage: to the end of a match, in a room made meanwhile, and
// as a pupil who joins meanwhile. Once the marks clear, a kill loses none of it.
func outlast(t *testing.T, breakStorage func(*server) (mend func())) {
	s := serve(t)
	teacher, code := s.openClass()
	group := s.gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.start(categorias.Name, `{"categories": ["cores"], "seconds": 600}`)
	ana.play(categorias.Answer, "azul")

	mend, over := breakStorage(s), time.After(*outage)
	var slowest time.Duration
	timed := func(step func()) {
		began := time.Now()
		step()
		slowest = max(slowest, time.Since(began))
	}
	timed(func() { bia.play(categorias.Answer, "verde") })
	timed(func() { ana.play(categorias.Answer, "verde") })
	equal(t, "told that it is unsaved", [2]bool{ana.match.Unsaved, bia.awaitEnd().match.Unsaved}, [2]bool{true, true})
	equal(t, "health", s.health(), http.StatusServiceUnavailable)
	caio := s.gather("Caio", "Davi")[0]
	caio.start(categorias.Name, `{"categories": ["cores"], "seconds": 600}`)
	timed(func() { caio.play(categorias.Answer, "roxo") })
	var pupil *client
	timed(func() { pupil = s.enrol(code, "Eva") })
	lost := pupil.do(room.Command{Type: room.Start}).play(forca.Letter, "z").play(forca.Letter, "x").wordAt()
	equal(t, "she is dealt the lost word again", pupil.do(room.Command{Type: room.Start}).wordAt() == lost, false)
	t.Log("the slowest step took", slowest)

	<-over
	mend()
	for _, c := range []*client{ana, caio, pupil} {
		c.until(func() bool { return !c.match.Unsaved })
	}
	equal(t, "health once mended", s.health(), http.StatusOK)
	s.killAndRestart()
	s.checkIntegrity()
	equal(t, "the ranking", s.points(), map[string]int{"Ana": 10, "Bia": 60, "Caio": 10})
	equal(t, "Bia's score in the room", bia.connect().match.Players[1].Score, 60)
	equal(t, "the room made meanwhile", caio.connect().match.Players[0].Points, 10)
	var report class.Report
	s.call(teacher, http.MethodGet, "/api/classes/"+code, nil, &report)
	equal(t, "her result", report.Pupils[0].Plays, []class.Play{{Word: orchard.Words[lost].Word, Errors: 2, Wrong: "ZX"}})
}

func TestPlayOutlastsALockedDatabase(t *testing.T) {
	outlast(t, func(s *server) func() {
		other := must(s.database().Conn(t.Context()))
		must(other.ExecContext(t.Context(), `PRAGMA busy_timeout = 60000; BEGIN IMMEDIATE`))
		return func() {
			must(other.ExecContext(t.Context(), `ROLLBACK`))
			must(0, other.Close())
		}
	})
}

func TestHealthShowsAServerThatRunsWithoutSaving(t *testing.T) {
	s := serve(t)
	s.stop(os.Kill)
	must(0, os.RemoveAll(s.dir))
	must(0, os.MkdirAll(filepath.Join(s.dir, "suavez.db"), 0o700))
	s.start()
	equal(t, "health", s.health(), http.StatusServiceUnavailable)
}
