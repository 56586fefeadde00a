package socket

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// descriptor is a link that Go's own poller does not know, and so does not wake a thread for.
// Its Read does not wait, and may return nothing.
type descriptor int

// detach takes a stream's socket away from it, if the poller can listen to it.
func detach(from link) (link, bool) {
	s, ok := from.(*stream)
	if !ok || s.raw == nil || sharedPoller() == nil {
		return nil, false
	}
	var own descriptor
	var failure error
	if s.raw.Control(func(fd uintptr) { own, failure = descriptor(fd).duplicate() }) != nil || failure != nil {
		return nil, false
	}
	_ = s.Close()
	return own, true
}

func (d descriptor) duplicate() (descriptor, error) {
	fd, err := unix.FcntlInt(uintptr(d), unix.F_DUPFD_CLOEXEC, 0)
	return descriptor(fd), err
}

func (d descriptor) Read(into []byte) (int, error) {
	n, err := unix.Read(int(d), into)
	switch {
	case errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR):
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

// push lends the socket to Go's poller, which knows how to wait.
func (d descriptor) push(data []byte) error {
	lent, err := d.duplicate()
	if err != nil {
		return err
	}
	file := os.NewFile(uintptr(lent), "socket")
	defer file.Close()
	return writeInTime(file, data)
}

func (d descriptor) hangUp() { _ = unix.Shutdown(int(d), unix.SHUT_RDWR) }

func (d descriptor) Close() error { return unix.Close(int(d)) }
