//go:build unix

package socket

import (
	"net"
	"syscall"
)

// directWriter writes as much as a socket takes without waiting. It is not safe for concurrent use.
type directWriter struct {
	raw syscall.RawConn
	// attempt is made once, as a closure for each write would be garbage.
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (d *directWriter) attach(conn net.Conn) {
	if socket, ok := conn.(syscall.Conn); ok {
		d.raw, _ = socket.SyscallConn()
	}
	d.attempt = func(fd uintptr) bool {
		d.written, _ = syscall.Write(int(fd), d.data)
		return true
	}
}

func (d *directWriter) offer(data []byte) int {
	if d.data, d.written = data, 0; d.raw != nil {
		_ = d.raw.Write(d.attempt)
	}
	d.data = nil
	return max(d.written, 0)
}
