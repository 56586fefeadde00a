package rooms_test

import (
	"testing"

	"golang.org/x/sys/unix"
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
