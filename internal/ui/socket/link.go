package socket

import (
	"io"
	"net"
	"time"
)

// link carries a connection's bytes.
type link interface {
	// Close comes after every other call has returned.
	io.ReadCloser
	// offer writes as much as is taken without waiting. A failure is left for push to meet.
	offer(data []byte) int
	// push writes it all, within Patience.
	push(data []byte) error
	// hangUp ends any Read or push.
	hangUp()
}

// stream is a link whose Read waits.
type stream struct {
	net.Conn
	directWriter
}

func newStream(conn net.Conn) *stream {
	s := &stream{Conn: conn}
	s.attach(conn)
	return s
}

func (s *stream) push(data []byte) error { return writeInTime(s.Conn, data) }

func (s *stream) hangUp() { _ = s.Close() }

type timedWriter interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

func writeInTime(w timedWriter, data []byte) error {
	_ = w.SetWriteDeadline(time.Now().Add(Patience))
	_, err := w.Write(data)
	_ = w.SetWriteDeadline(time.Time{})
	return err
}
