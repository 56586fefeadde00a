package socket

import (
	"bufio"
	"net"
	"net/http"
)

// readBytes fits a move. A longer message is read past the buffer.
const readBytes = 256

// thrifty gives the library a small read buffer. It keeps what a hijack returns for the
// connection's life, and net/http's 4 KB would be a quarter of a player's memory.
type thrifty struct{ http.ResponseWriter }

func (w thrifty) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, readBytes)
	}
	return conn, buffers, err
}
