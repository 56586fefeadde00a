package socket

import (
	"bufio"
	"net"
	"net/http"
)

// A buffer fits a move, or nearly any update of eight seats. A longer message goes past it.
const readBytes, writeBytes = 256, 2304

// thrifty gives the library small buffers. It keeps what a hijack returns for the
// connection's life, and net/http's two of 4 KB would be half of a player's memory.
type thrifty struct{ http.ResponseWriter }

func (w thrifty) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, readBytes)
	}
	if err == nil && buffers.Writer.Buffered() == 0 {
		buffers.Writer = bufio.NewWriterSize(conn, writeBytes)
	}
	return conn, buffers, err
}
