package web

import (
	"encoding/json"
	"strings"
	"testing"

	"suavez/internal/room"
)

func FuzzDecodeCommand(f *testing.F) {
	f.Add([]byte(`{"type":"move","move":{"seat":0,"prompt":1,"kind":"answer","text":"maçã"}}`))
	f.Add([]byte(`{"type":"configure","game":"forca","options":{"categories":["a", "\ud800"]}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		command, err := room.DecodeCommand(data)
		if err != nil {
			equal[error](t, "refusal", err, room.ErrBadCommand)
			return
		}
		encoded := must(json.Marshal(command))
		equal(t, "encoded again", string(must(json.Marshal(must(room.DecodeCommand(encoded))))), string(encoded))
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
	s := newSite(f)
	f.Fuzz(func(t *testing.T, lines string) {
		host := room.Visitor{Device: "host"}
		hub := room.NewHub(s.Hub.Config)
		defer hub.Close()
		seat := must(must(hub.Create(room.Spec{Kind: room.Public, Creator: host, Lang: "pt-BR"})).Sit(host))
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
				equal(t, "failures", hub.Stats().Failures, 0)
				return
			}
		}
		t.Error("the room closed")
	})
}
