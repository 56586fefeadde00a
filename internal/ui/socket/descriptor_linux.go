package socket

import (
	"errors"
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

const longestPause = 100 * time.Millisecond

// descriptor is a link that Go's own poller does not know, and so does not wake a thread for.
// Its Read does not wait, and may return nothing.
type descriptor int

// detach takes a stream's socket away from it, if the poller can listen to it.
func detach(from link) (link, bool) {
	s, ok := from.(*stream)
	if !ok || s.raw == nil || sharedPoller() == nil {
		return nil, false
	}
	own := -1
	_ = s.raw.Control(func(fd uintptr) { own, _ = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	if own < 0 {
		return nil, false
	}
	_ = s.Close()
	return descriptor(own), true
}

func (d descriptor) Read(into []byte) (int, error) {
	n, err := unix.Read(int(d), into)
	switch {
	case tryAgain(err):
		return 0, nil
	case n == 0:
		return 0, io.EOF
	}
	return max(n, 0), err
}

func (d descriptor) offer(data []byte) int {
	n, _ := unix.Write(int(d), data)
	return max(n, 0)
}

// push tries again at growing intervals, so that waiting takes no thread and no other descriptor.
func (d descriptor) push(data []byte) error {
	deadline := time.Now().Add(Patience)
	for pause := time.Millisecond; ; pause = min(2*pause, longestPause) {
		n, err := unix.Write(int(d), data)
		switch data = data[max(n, 0):]; {
		case len(data) == 0:
			return nil
		case err != nil && !tryAgain(err):
			return err
		case time.Now().After(deadline):
			return os.ErrDeadlineExceeded
		}
		time.Sleep(pause)
	}
}

func tryAgain(err error) bool { return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) }

func (d descriptor) hangUp() { _ = unix.Shutdown(int(d), unix.SHUT_RDWR) }

func (d descriptor) Close() error { return unix.Close(int(d)) }
