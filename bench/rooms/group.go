package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// patience is how long a message may take to reach everyone before it counts as lost.
const patience = 30 * time.Second

// group is the sockets of one room's players. The same code reads every server.
type group struct {
	sockets []*websocket.Conn
	kind    websocket.MessageType
	// sort says whether a message is an update of the match, or a sign of failure.
	sort     func(message []byte) (update bool, err error)
	arrivals chan arrival
	// asker is the one seat whose messages are kept.
	asker atomic.Int64
}

type arrival struct {
	at      time.Time
	seat    int
	message []byte
	err     error
}

func newGroup(kind websocket.MessageType, size int, sort func([]byte) (bool, error)) *group {
	return &group{kind: kind, sort: sort, arrivals: make(chan arrival, 4*size)}
}

// join connects the next player. greet, if set, runs before her messages are listened to.
func (g *group) join(url string, greet func(*websocket.Conn) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	socket, _, err := websocket.Dial(ctx, strings.Replace(url, "http", "ws", 1), nil) //nolint:bodyclose // the library closes it
	if err != nil {
		return err
	}
	if greet != nil {
		defer context.AfterFunc(ctx, func() { _ = socket.CloseNow() })()
		err = greet(socket)
	}
	go g.listen(len(g.sockets), socket)
	g.sockets = append(g.sockets, socket)
	return err
}

func (g *group) listen(seat int, socket *websocket.Conn) {
	var message bytes.Buffer
	for got := (arrival{seat: seat}); got.err == nil; {
		_, reader, err := socket.Reader(context.Background())
		if message.Reset(); err == nil {
			_, err = message.ReadFrom(reader)
		}
		update := false
		if got.at, got.err = time.Now(), err; err == nil {
			update, got.err = g.sort(message.Bytes())
		}
		if update && seat == int(g.asker.Load()) {
			got.message = bytes.Clone(message.Bytes())
		}
		if update || got.err != nil {
			g.arrivals <- got
		}
	}
}

// exchange sends a message from one seat, and waits until every seat has had one update.
func (g *group) exchange(seat int, message []byte) (update []byte, latency time.Duration, err error) {
	g.asker.Store(int64(seat))
	sent, giveUp := time.Now(), time.NewTimer(patience)
	defer giveUp.Stop()
	if err := g.sockets[seat].Write(context.Background(), g.kind, message); err != nil {
		return nil, 0, err
	}
	reached := make([]bool, len(g.sockets))
	for count := range reached {
		select {
		case got := <-g.arrivals:
			if got.err != nil {
				return nil, 0, got.err
			}
			if reached[got.seat] {
				return nil, 0, errors.New("a player got an update that nobody caused")
			}
			if reached[got.seat], latency = true, max(latency, got.at.Sub(sent)); got.seat == seat {
				update = got.message
			}
		case <-giveUp.C:
			return nil, 0, fmt.Errorf("a move reached only %d of %d players", count, len(reached))
		}
	}
	return update, latency, nil
}

func (g *group) close() {
	for _, socket := range g.sockets {
		_ = socket.CloseNow()
	}
}

// post sends JSON, and reads the answer into reply. Its connection is not kept, so that idle ones
// weigh on no server.
func post(url, body string, header http.Header, reply any) error {
	request, err := http.NewRequest(http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header, request.Close = header, true
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("POST %s: %s", url, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(reply)
}
