package web

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

// leanUpgrade hands a WebSocket tiny buffers in place of the 8 KB that HTTP had.
type leanUpgrade struct {
	http.ResponseWriter
	conn *batchedConn
}

func (u *leanUpgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.conn = &batchedConn{Conn: conn}
	early, _ := buffers.Peek(buffers.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(early), conn), max(256, len(early)))
	_, _ = reader.Peek(len(early))
	return u.conn, bufio.NewReadWriter(reader, bufio.NewWriterSize(u.conn, 128)), nil
}

var batches = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// batchedConn turns all that is written between hold and release into one write, from a
// buffer that connections share.
type batchedConn struct {
	net.Conn
	mu    sync.Mutex
	batch *bytes.Buffer
}

func (c *batchedConn) Write(data []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.batch != nil {
		return c.batch.Write(data)
	}
	return c.send(data)
}

func (c *batchedConn) hold() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.batch = batches.Get().(*bytes.Buffer)
}

func (c *batchedConn) release() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, err := c.send(c.batch.Bytes())
	c.batch.Reset()
	batches.Put(c.batch)
	c.batch = nil
	return err
}

func (c *batchedConn) send(data []byte) (int, error) {
	_ = c.SetWriteDeadline(time.Now().Add(patience))
	return c.Conn.Write(data)
}
