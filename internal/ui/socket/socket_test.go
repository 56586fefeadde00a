package socket

import (
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"suavez/internal/ui/socket/sockettest"
)

const testLimit = 300

// pair is both ends of a connection, on a fake clock.
type pair struct {
	*Conn
	t      *testing.T
	client *websocket.Conn
	// wire is the client's end, below its frames.
	wire net.Conn
	// received is closed when the connection ends.
	received chan string
	gaveUp   chan string
}

func connected(t *testing.T, test func(*testing.T, *pair)) {
	synctest.Test(t, func(t *testing.T) {
		p := &pair{t: t, received: make(chan string), gaveUp: make(chan string, 2)}
		network := make(sockettest.Network)
		server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			defer close(p.received)
			p.Conn, _ = Accept(w, r, Config{MaxMessage: testLimit, GaveUp: func(reason string) { p.gaveUp <- reason }})
			for message, err := p.Read(); err == nil; message, err = p.Read() {
				p.received <- string(message)
			}
		})}
		go func() { _ = server.Serve(network) }()
		defer server.Close()
		p.client, p.wire = network.Dial(t, "/")
		p.client.SetReadLimit(-1)
		synctest.Wait()
		test(t, p)
	})
}

func (p *pair) say(message string) {
	_ = p.client.Write(p.t.Context(), websocket.MessageText, []byte(message))
}

func (p *pair) receives(want string) {
	p.t.Helper()
	if got := <-p.received; got != want {
		p.t.Fatalf("received %q, want %q", got, want)
	}
}

// ends waits for the end. The reason is empty unless the server gave up.
func (p *pair) ends(want string) {
	p.t.Helper()
	if message, open := <-p.received; open {
		p.t.Fatalf("received %q, want the end", message)
	}
	synctest.Wait()
	var reasons string
	for len(p.gaveUp) > 0 {
		reasons += <-p.gaveUp
	}
	if reasons != want {
		p.t.Errorf("gave up for %q, want %q", reasons, want)
	}
}

func (p *pair) clientIsTold(want Goodbye) {
	p.t.Helper()
	if _, message, err := p.client.Read(p.t.Context()); websocket.CloseStatus(err) != want {
		p.t.Fatalf("the client got %q, %v; want the goodbye %d", message, err, want)
	}
}

func TestMessagesArriveWholeAndInOrderBeforeTheGoodbye(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		var messages [][]byte
		for i, length := range []int{0, 125, 65536, MaxBacklog / 2, 1} {
			messages = append(messages, bytes.Repeat([]byte{byte('a' + i)}, length))
			p.Send(messages[i])
		}
		p.Close(Restarting)
		p.Close(Done)
		p.Send([]byte("too late"))
		p.say("unheard")
		for _, want := range messages {
			if kind, got, err := p.client.Read(t.Context()); err != nil || kind != websocket.MessageText || !bytes.Equal(got, want) {
				t.Fatalf("the client got %d bytes of kind %v, %v; want %d", len(got), kind, err, len(want))
			}
		}
		p.clientIsTold(1012)
		p.ends("")
	})
}

func TestAClientsPingAndGoodbyeAreAnswered(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		go func() { _, _, _ = p.client.Read(t.Context()) }()
		if err := errors.Join(p.client.Ping(t.Context()), p.client.Close(websocket.StatusGoingAway, "")); err != nil {
			t.Error(err)
		}
		p.ends("")
	})
}

func TestAMessagePastTheLimitEndsTheConnectionWithItsCode(t *testing.T) {
	connected(t, func(_ *testing.T, p *pair) {
		longest := strings.Repeat("a", testLimit)
		p.say(longest)
		p.receives(longest)
		p.say(longest + "a")
		p.clientIsTold(websocket.StatusMessageTooBig)
		p.ends("")
	})
}

func TestWhatADroppedClientHadSentIsNotObeyed(t *testing.T) {
	connected(t, func(_ *testing.T, p *pair) {
		const maskedText = "\x81\x81\x00\x00\x00\x00"
		_, _ = p.wire.Write([]byte(maskedText + "a" + maskedText + "b"))
		synctest.Wait()
		p.Drop()
		p.receives("a")
		p.ends("")
	})
}

func TestAClientThatTakesNothingIsDroppedAfterItsPatience(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		started := time.Now()
		p.Send([]byte("a"))
		if p.ends("slow"); time.Since(started) != Patience {
			t.Errorf("it was dropped after %v", time.Since(started))
		}
	})
}

func TestAClientIsDroppedWhenItsBacklogIsFull(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		started := time.Now()
		for range 20 {
			p.Send(make([]byte, MaxBacklog/8))
		}
		if p.ends("slow"); time.Since(started) != 0 {
			t.Errorf("it was dropped after %v", time.Since(started))
		}
	})
}

func TestAClientThatKeepsUpIsSentAnyAmount(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		for range 5 {
			p.Send(make([]byte, MaxBacklog/2))
			time.Sleep(Patience - time.Second)
			if _, _, err := p.client.Read(t.Context()); err != nil {
				t.Fatal(err)
			}
			p.say("here")
			p.receives("here")
		}
	})
}

func TestAClientThatAnswersNoPingIsDropped(t *testing.T) {
	connected(t, func(t *testing.T, p *pair) {
		go func() { _, _ = io.Copy(io.Discard, p.wire) }()
		started := time.Now()
		p.ends("silent")
		if took := time.Since(started); took < quiet*2/3+Patience || took > quiet*4/3+Patience {
			t.Errorf("it was dropped after %v", took)
		}
	})
}

// A fake clock cannot stop a process, so the deadline is made due by hand, as a long sleep would.
func TestADeadlineThatPassedDuringASleepCanStillBeMet(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, met := range []bool{true, false} {
			var missed atomic.Bool
			d := newDeadline(func() { missed.Store(true) }).start()
			d.due.Store(new(time.Now()))
			d.timer.Reset(0)
			if time.Sleep(lastMoment / 2); met {
				d.stop()
			}
			if time.Sleep(lastMoment); missed.Load() == met {
				t.Errorf("met is %v, and so is missed", met)
			}
		}
	})
}

func TestARequestForAPageIsToldToUpgrade(t *testing.T) {
	w := httptest.NewRecorder()
	_, err := Accept(w, httptest.NewRequest(http.MethodGet, "/", nil), Config{})
	if err == nil || w.Code != http.StatusUpgradeRequired || w.Header().Get("Upgrade") != "websocket" {
		t.Errorf("got %v, and the answer %d %v", err, w.Code, w.Header())
	}
}
