package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// echo is a room on a server with no rules, where any move brings everyone an update.
type echo struct {
	*group
	// header comes before the move, where the server's protocol has one.
	header []byte
}

func (e echo) move(left int) (time.Duration, error) {
	_, latency, err := e.exchange(left%seats, fmt.Appendf(bytes.Clone(e.header), moveForm, left%seats, 1_000_000+left, "Capivara"))
	return latency, err
}

func (echo) rematch() error { return nil }

func floor(updates string, storing bool) starter {
	return func() (*server, error) {
		self, err := os.Executable()
		if err != nil {
			return nil, err
		}
		command := exec.Command(self, "--serve-floor", updates)
		if storing {
			command.Args = append(command.Args, "--floor-database", filepath.Join(filepath.Dir(updates), rand.Text()+".db"))
		}
		p, err := launch(command, `(http://\S+)`)
		var rooms atomic.Int64
		return &server{process: p, open: func(int) (table, error) {
			e := echo{group: newGroup(websocket.MessageText, seats, func([]byte) (bool, error) { return true, nil })}
			url := fmt.Sprint(p.url, "/", rooms.Add(1))
			for range seats {
				if err := e.join(url, awaitWelcome); err != nil {
					return nil, err
				}
			}
			return e, nil
		}}, err
	}
}

func awaitWelcome(socket *websocket.Conn) error {
	_, _, err := socket.Read(context.Background())
	return err
}

// serveFloor is the least that a Go server can do: it reads a move, stores it if there is a
// database, and writes the next of the recorded updates to the room's sockets.
func serveFloor(path, database string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	store := func(string, int, []byte) error { return nil }
	if database != "" {
		if store, err = openJournal(database); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	type room struct {
		sync.Mutex
		sockets []*websocket.Conn
		moves   int
	}
	var rooms sync.Map
	updates, ctx := bytes.Split(data, []byte("\n")), context.Background()
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		socket, err := websocket.Accept(w, request, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		found, _ := rooms.LoadOrStore(request.URL.Path, &room{})
		defer rooms.Delete(request.URL.Path)
		r := found.(*room)
		r.Lock()
		r.sockets = append(r.sockets, socket)
		r.Unlock()
		for err = socket.Write(ctx, websocket.MessageText, []byte("welcome")); err == nil; {
			var move []byte
			if _, move, err = socket.Read(ctx); err == nil {
				r.Lock()
				r.moves++
				if err := store(request.URL.Path, r.moves, move); err != nil {
					log.Fatal(err)
				}
				for _, other := range r.sockets {
					_ = other.Write(ctx, websocket.MessageText, updates[r.moves%len(updates)])
				}
				r.Unlock()
			}
		}
	}))
}
