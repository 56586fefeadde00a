package web

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
)

// The last lengths are more than a socket takes at once, so the rest goes through the backlog.
func TestAMessageOfAnyLengthArrivesWholeAndInOrderBeforeTheGoodbye(t *testing.T) {
	lengths, sent := []int{0, 125, 126, 65535, 65536, maxBacklog / 2, 1}, make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(sent)
		k := &socket{}
		k.ws = must(websocket.Accept(&leanUpgrade{w, &k.wire}, r, nil))
		_ = k.wire.Conn.(interface{ SetWriteBuffer(int) error }).SetWriteBuffer(32 << 10)
		for i, length := range lengths {
			k.Deliver(bytes.Repeat([]byte{byte('a' + i)}, length))
		}
		k.Close()
	}))
	defer server.Close()
	client, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // the library closes it
	must(0, err)
	client.SetReadLimit(-1)
	<-sent
	for i, length := range lengths {
		if _, got, err := client.Read(t.Context()); err != nil || !bytes.Equal(got, bytes.Repeat([]byte{byte('a' + i)}, length)) {
			t.Fatalf("a message of %d bytes came with %d, and %v", length, len(got), err)
		}
	}
	_, _, err = client.Read(t.Context())
	equal(t, "the goodbye", websocket.CloseStatus(err), websocket.StatusNormalClosure)
}
