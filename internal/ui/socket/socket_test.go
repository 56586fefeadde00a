package socket

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"
)

// pair is both ends of a connection over loopback.
type pair struct {
	*Conn
	t        *testing.T
	client   net.Conn
	received chan string
	ended    chan struct{}
	gaveUp   chan string
}

// Receive waits for the test to take the message.
func (p *pair) Receive(message []byte) time.Duration {
	if p.received <- string(message); string(message) == "rest" {
		return time.Nanosecond
	}
	return 0
}

func (p *pair) Ended() { close(p.ended) }

// bothWays runs a test with the system's poller, if there is one, and with a goroutine.
func bothWays(t *testing.T, test func(t *testing.T, connect func() *pair)) {
	for _, polled := range []bool{true, false} {
		t.Run(fmt.Sprint("polled=", polled), func(t *testing.T) { test(t, func() *pair { return connect(t, polled) }) })
	}
}

func connect(t *testing.T, polled bool) *pair {
	p := &pair{t: t, received: make(chan string), ended: make(chan struct{}), gaveUp: make(chan string, 1)}
	accepted := make(chan *Conn)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _ := Accept(w, r, Config{MaxMessage: testLimit, GaveUp: func(reason string) { p.gaveUp <- reason }})
		accepted <- conn
	}))
	defer server.Close()
	var err error
	if p.client, _, _, err = ws.Dial(t.Context(), strings.Replace(server.URL, "http", "ws", 1)); err != nil {
		t.Fatal(err)
	}
	p.Conn = <-accepted
	link := p.out.link.(*stream)
	_ = link.Conn.(*net.TCPConn).SetWriteBuffer(32 << 10)
	if !polled {
		p.out.link = struct{ *stream }{link}
	}
	p.Listen(p)
	t.Cleanup(func() { _ = p.client.Close(); <-p.ended })
	return p
}

func (p *pair) write(frames ...[]byte) {
	if _, err := p.client.Write(slices.Concat(frames...)); err != nil {
		p.t.Fatal(err)
	}
}

func (p *pair) receives(want string) {
	p.t.Helper()
	if got := <-p.received; got != want {
		p.t.Fatalf("received %q, want %q", got, want)
	}
}

func (p *pair) clientGets(kind ws.OpCode, payload []byte) {
	p.t.Helper()
	header, err := ws.ReadHeader(p.client)
	got, _ := io.ReadAll(io.LimitReader(p.client, header.Length))
	if err != nil || header.OpCode != kind || !bytes.Equal(got, payload) {
		p.t.Fatalf("the client got %+v, %v; want kind %d with %d bytes", header, err, kind, len(payload))
	}
}

func (p *pair) pingPong() {
	p.t.Helper()
	p.write(frame(ws.OpPing, true, ""))
	p.clientGets(ws.OpPong, nil)
}

func (p *pair) clientFindsTheEnd() {
	p.t.Helper()
	if _, err := ws.ReadHeader(p.client); !errors.Is(err, io.EOF) {
		p.t.Fatalf("the client got %v, want the end", err)
	}
}

func goodbye(code Goodbye) []byte { return ws.NewCloseFrameBody(code, "") }

// The last lengths are more than a socket takes at once, so the rest goes through the backlog.
func TestAMessageOfAnyLengthArrivesWholeAndInOrderBeforeTheGoodbye(t *testing.T) {
	bothWays(t, func(_ *testing.T, connect func() *pair) {
		p := connect()
		var messages [][]byte
		for i, length := range []int{0, 125, 126, 65535, 65536, MaxBacklog / 2, 1} {
			messages = append(messages, bytes.Repeat([]byte{byte('a' + i)}, length))
			p.Send(messages[i])
		}
		p.Close(Restarting)
		p.Send([]byte("too late"))
		for _, message := range messages {
			p.clientGets(ws.OpText, message)
		}
		p.clientGets(ws.OpClose, goodbye(1012))
		p.write(text("unheard"), frame(ws.OpClose, true, ""))
		p.clientFindsTheEnd()
	})
}

func TestMessagesComeInOrderAndPingsAndGoodbyesAreAnswered(t *testing.T) {
	bothWays(t, func(_ *testing.T, connect func() *pair) {
		p, last := connect(), text(longest)
		p.write(text("rest"), text("a"), last[:3])
		p.receives("rest")
		p.receives("a")
		p.write(last[3:], frame(ws.OpPing, true, "p"), frame(ws.OpClose, true, string(goodbye(ws.StatusGoingAway))))
		p.receives(longest)
		p.clientGets(ws.OpPong, []byte("p"))
		p.clientGets(ws.OpClose, goodbye(ws.StatusGoingAway))
		p.clientFindsTheEnd()
	})
}

func TestABrokenFrameEndsTheConnectionWithItsCode(t *testing.T) {
	bothWays(t, func(_ *testing.T, connect func() *pair) {
		for code, broken := range map[Goodbye][]byte{1009: text(longest + "a")[:8], 1002: frame(ws.OpContinuation, true, "")} {
			p := connect()
			p.write(broken)
			p.clientGets(ws.OpClose, goodbye(code))
			p.clientFindsTheEnd()
		}
	})
}

func TestHandlersThatBlockHoldUpNoOtherConnection(t *testing.T) {
	bothWays(t, func(_ *testing.T, connect func() *pair) {
		var pairs []*pair
		for range 8 {
			p := connect()
			p.pingPong()
			pairs = append(pairs, p)
		}
		for _, p := range pairs {
			p.write(text("blocks"))
		}
		for _, p := range slices.Backward(pairs) {
			p.receives("blocks")
		}
	})
}

func TestWhatADroppedClientHadSentIsNotObeyed(t *testing.T) {
	bothWays(t, func(t *testing.T, connect func() *pair) {
		p := connect()
		p.write(text("a"), text("b"), text("c"))
		p.receives("a")
		p.Drop()
		for {
			select {
			case <-p.ended:
				return
			case got := <-p.received:
				if got == "c" { // "b" may have been on its way
					t.Error("a message was handled after the drop")
				}
			}
		}
	})
}

// A pipe takes nothing without waiting, as a socket on Windows does not.
func TestAGoodbyeBeforeTheFirstMessageIsAnswered(t *testing.T) {
	near, far := net.Pipe()
	p := &pair{t: t, client: near, ended: make(chan struct{})}
	p.Conn = &Conn{out: outbox{link: newStream(far)}, in: inbox{unread: frame(ws.OpClose, true, string(goodbye(Done)))}}
	if _, err := p.First(); !errors.Is(err, io.EOF) {
		t.Errorf("got %v, want the end", err)
	}
	p.Listen(p)
	<-p.ended
	p.clientGets(ws.OpClose, goodbye(Done))
	p.clientFindsTheEnd()
}

func TestAClientThatTakesNothingIsDropped(t *testing.T) {
	bothWays(t, func(t *testing.T, connect func() *pair) {
		p := connect()
		for len(p.gaveUp) == 0 {
			p.Send(make([]byte, MaxBacklog/8))
		}
		<-p.ended
		if reason := <-p.gaveUp; reason != "slow" {
			t.Errorf("dropped as %q", reason)
		}
	})
}

func TestARequestForAPageIsLeftUnanswered(t *testing.T) {
	w := httptest.NewRecorder()
	if _, err := Accept(w, httptest.NewRequest(http.MethodGet, "/", nil), Config{}); !errors.Is(err, ErrNoUpgrade) || w.Body.Len() > 0 {
		t.Errorf("got %v, and the answer %q", err, w.Body)
	}
}
