package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"

	"github.com/coder/websocket"
)

// The first byte of a Colyseus message.
const (
	joinRoom      = 10
	roomDataBytes = 17
)

// colyseus installs the peer, and returns the ways to run it.
func colyseus(crowd bool, updates, gathered string) ([]entrant, error) {
	version, err := output(exec.Command("node", "--version"))
	var major int
	if _, _ = fmt.Sscanf(version, "v%d", &major); err != nil || major < 22 {
		return nil, fmt.Errorf("--peer needs Node.js 22 or later on the PATH, and found %q", version)
	}
	root, err := output(exec.Command("go", "list", "-m", "-f", "{{.Dir}}"))
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(root, "bench", "rooms", "colyseus")
	if _, err := output(exec.Command("npm", "ci", "--no-audit", "--no-fund", "--prefix", dir)); err != nil {
		return nil, err
	}
	run := func(args ...string) starter {
		return func() (*server, error) {
			command := exec.Command("node", append([]string{filepath.Join(dir, "server.js")}, args...)...)
			command.Env = append(command.Environ(), "NODE_ENV=production")
			p, err := launch(command, `(http://\S+)`)
			return &server{process: p, open: func(int) (table, error) { return openColyseus(p.url, crowd) }}, err
		}
	}
	if !crowd {
		return []entrant{{"colyseus", run(updates, gathered)}}, nil
	}
	// Its own default is a patch every 50 ms, which holds about one move. Sua Vez gathers for 1000.
	return []entrant{{"colyseus", run(updates, updates, "50")}, {"colyseus at 1 s", run(updates, gathered, "1000")}}, nil
}

func openColyseus(url string, crowd bool) (table, error) {
	header, size := []byte{roomDataBytes, 1}, seats
	if crowd {
		size = crowdSeats
	}
	g := newGroup(websocket.MessageBinary, size, func(message []byte) (bool, error) { return bytes.HasPrefix(message, header), nil })
	way := "create/table"
	for range size {
		var seat struct{ RoomID, ProcessID, SessionID string }
		if err := post(url+"/matchmake/"+way, "{}", http.Header{}, &seat); err != nil {
			return nil, err
		}
		way = "joinById/" + seat.RoomID
		err := g.join(fmt.Sprintf("%s/%s/%s?sessionId=%s", url, seat.ProcessID, seat.RoomID, seat.SessionID), func(socket *websocket.Conn) error {
			if err := awaitWelcome(socket); err != nil {
				return err
			}
			return socket.Write(context.Background(), websocket.MessageBinary, []byte{joinRoom})
		})
		if err != nil {
			return nil, err
		}
	}
	if crowd {
		return &crowdEcho{group: g, header: header}, nil
	}
	return echo{g, header}, nil
}
