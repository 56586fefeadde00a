package main

import (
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

// colyseus installs the peer, and returns the way to start it.
func colyseus(updates string) (starter, error) {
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
	return func() (*server, error) {
		command := exec.Command("node", filepath.Join(dir, "server.js"), updates)
		command.Env = append(command.Environ(), "NODE_ENV=production")
		p, err := launch(command, `(http://\S+)`)
		return &server{process: p, open: func(int) (table, error) { return openColyseus(p.url) }}, err
	}, nil
}

func openColyseus(url string) (table, error) {
	e := echo{header: []byte{roomDataBytes, 1}, group: newGroup(websocket.MessageBinary, func(message []byte) (bool, error) {
		return len(message) > 0 && message[0] == roomDataBytes, nil
	})}
	way := "create/table"
	for range seats {
		var seat struct{ RoomID, ProcessID, SessionID string }
		if err := post(url+"/matchmake/"+way, "{}", http.Header{}, &seat); err != nil {
			return nil, err
		}
		way = "joinById/" + seat.RoomID
		err := e.join(fmt.Sprintf("%s/%s/%s?sessionId=%s", url, seat.ProcessID, seat.RoomID, seat.SessionID), func(socket *websocket.Conn) error {
			if err := awaitWelcome(socket); err != nil {
				return err
			}
			return socket.Write(context.Background(), websocket.MessageBinary, []byte{joinRoom})
		})
		if err != nil {
			return nil, err
		}
	}
	return e, nil
}
