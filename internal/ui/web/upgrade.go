package web

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
)

// controlFrame holds the longest ping, pong or close, so that each reaches the outbox in one piece,
// and no message lands inside it.
const controlFrame = 128

// leanUpgrade hands a WebSocket an outbox, and tiny buffers in place of the 8 KB that HTTP had.
type leanUpgrade struct {
	http.ResponseWriter
	outbox *outbox
}

func (u *leanUpgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.outbox.attach(conn)
	early, _ := buffers.Peek(buffers.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), conn), max(256, len(early)))
	_, _ = reader.Peek(len(early))
	return u.outbox, bufio.NewReadWriter(reader, bufio.NewWriterSize(u.outbox, controlFrame)), nil
}
