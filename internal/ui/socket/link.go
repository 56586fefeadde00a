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

func (s *stream) push(data []byte) error {
	_ = s.SetWriteDeadline(time.Now().Add(Patience))
	_, err := s.Write(data)
	_ = s.SetWriteDeadline(time.Time{})
	return err
}

func (s *stream) hangUp() { _ = s.Close() }
