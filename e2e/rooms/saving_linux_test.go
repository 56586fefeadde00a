package rooms_test

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"suavez/internal/game/categorias"
	"suavez/internal/room"
)

// With no file allowed past its first byte, every write fails as it would on a full disk.
func TestPlayOutlastsAFullDisk(t *testing.T) {
	outlast(t, func(s *server) func() {
		var before unix.Rlimit
		must(0, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, nil, &before))
		must(0, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: before.Max}, nil))
		return func() { must(0, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &before, nil)) }
	})
}

// Only real time can stop a process, so the turn is short.
func TestAStoppedProcessPutsNobodyOut(t *testing.T) {
	const turn = 4 * time.Second
	s := serve(t)
	group := s.gather("Ana", "Bia")
	ana, bia := group[0], group[1]
	ana.start(categorias.Name, `{"categories": ["cores"], "seconds": 4}`)
	answer := room.Moving(ana.turn().Answer(categorias.Answer, "azul"))
	must(0, s.process.Process.Signal(unix.SIGSTOP))
	ana.send(answer)
	time.Sleep(max(turn, *outage))
	must(0, s.process.Process.Signal(unix.SIGCONT))
	bia.until(func() bool { return len(bia.told(categorias.Accepted)) > 0 || len(bia.told(categorias.Faulted)) > 0 })
	bia.until(func() bool { return !bia.match.Unsaved })
	s.killAndRestart()
	equal(t, "the ranking", s.points(), map[string]int{"Ana": 10})
	equal(t, "whose turn it is", bia.connect().turn().Seat, 1)
}
