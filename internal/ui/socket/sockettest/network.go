// Package sockettest connects tests' WebSockets in memory, where a fake clock works.
package sockettest

import (
	"context"
	"net"
	"net/http"
	"testing"

	"github.com/coder/websocket"
)

// Network is a listener with no buffer: a client that does not read stalls at once.
type Network chan net.Conn

// Accept implements net.Listener.
func (n Network) Accept() (net.Conn, error) {
	if conn, open := <-n; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

// Close implements net.Listener.
func (n Network) Close() error { close(n); return nil }

// Addr implements net.Listener.
func (n Network) Addr() net.Addr { return &net.TCPAddr{} }

// Dial opens a WebSocket that closes with the test, and also returns the connection below its frames.
func (n Network) Dial(t testing.TB, path string) (*websocket.Conn, net.Conn) {
	t.Helper()
	near, far := net.Pipe()
	client := &http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) {
		n <- far
		return near, nil
	}}}
	ws, _, err := websocket.Dial(t.Context(), "ws://localhost"+path, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // the library closes it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = ws.CloseNow() })
	return ws, near
}
