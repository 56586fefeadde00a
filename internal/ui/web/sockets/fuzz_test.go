package sockets_test

import (
	"encoding/json"
	"strings"
	"testing"

	"suavez/internal/room"
	"suavez/internal/ui/web/webtest"
)

func FuzzDecodeCommand(f *testing.F) {
	f.Add([]byte(`{"type":"move","move":{"seat":0,"prompt":1,"kind":"answer","text":"maçã"}}`))
	f.Add([]byte(`{"type":"configure","game":"forca","options":{"categories":["a", "\ud800"]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		command, err := room.DecodeCommand(data)
		if err != nil {
			webtest.Equal[error](t, "refusal", err, room.ErrBadCommand)
			return
		}
		encoded := webtest.Must(json.Marshal(command))
		webtest.Equal(t, "encoded again", string(webtest.Must(json.Marshal(webtest.Must(room.DecodeCommand(encoded))))), string(encoded))
	})
}

// FuzzCommands sends lines to a room as its host, in the lobby or in a match of any game.
// Rooms draw at random, so minimising never settles: run it with -fuzzminimizetime 1x.
func FuzzCommands(f *testing.F) {
	for _, name := range []string{"categorias", "adivinhacao", "forca"} {
		f.Add(`{"type":"configure","game":"` + name + `","options":{"seconds":5,"categories":["frutas"],"appeals":true}}
{"type":"start"}
{"type":"move","move":{"seat":0,"prompt":1000001,"kind":"answer","text":"uva"}}
{"type":"move","move":{"seat":-1,"prompt":0,"kind":"timeout"}}
{"type":"rename","member":2,"name":"\u001b[2J"}`)
	}
	f.Add(`{"type":"add_bot","level":"x"}` + "\n" + `{"type":"remove","member":1}` + "\n" + `{"type":"configure","options":null}` + "\n[]\nnull\n{")
	s := webtest.NewSite(f)
	f.Fuzz(func(t *testing.T, lines string) {
		host := room.Visitor{Device: "host"}
		hub := room.NewHub(s.Hub.Config)
		defer hub.Close()
		seat := webtest.Must(webtest.Must(hub.Create(room.Spec{Kind: room.Public, Creator: host, Lang: "pt-BR"})).Sit(host))
		defer seat.Close()
		seat.Send(room.Command{Type: room.Join, Name: "Ana"})
		seat.Send(room.Command{Type: room.AddBot})
		for line := range strings.Lines(lines) {
			if command, err := room.DecodeCommand([]byte(line)); err == nil && command.Type != room.Ping {
				seat.Send(command)
			}
		}
		seat.Send(ping)
		for message := range seat.Messages() {
			if message.Type == room.Pong {
				webtest.Equal(t, "failures", hub.Stats().Failures, 0)
				return
			}
		}
		t.Error("the room closed")
	})
}
