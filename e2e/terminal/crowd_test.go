//go:build unix

package terminal_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"suavez/e2e/screen"
)

// crowded opens a room of Adivinhação with eight bots, and returns its link and its host's way to command it.
func crowded(t *testing.T) (link string, command func(string)) {
	const secret = "the secret of the host's device"
	site := newHome(t).open("serve --addr 127.0.0.1:0 --seed 1").Match(`(http://127\.0\.0\.1:\d+)/dono`)[1]
	request, _ := http.NewRequest(http.MethodPost, site+"/api/rooms", strings.NewReader(`{"public":true,"game":"adivinhacao"}`))
	request.Header = http.Header{"Suavez-Device": {secret}, "Content-Type": {"application/json"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var room struct{ Code string }
	if err := json.NewDecoder(response.Body).Decode(&room); err != nil {
		t.Fatal(err)
	}
	host, _, err := websocket.Dial(t.Context(), site+"/api/rooms/"+room.Code+"/ws", nil) //nolint:bodyclose // the library closes it
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = host.CloseNow() })
	command = func(message string) {
		if err := host.Write(t.Context(), websocket.MessageText, []byte(message)); err != nil {
			t.Fatal(err)
		}
	}
	command(fmt.Sprintf(`{"type":"hello","version":1,"secret":%q}`, secret))
	command(`{"type":"configure","options":{"difficulty":"dificil","seconds":600}}`)
	for range 8 {
		command(`{"type":"add_bot"}`)
	}
	command(`{"type":"ping"}`)
	for message := []byte{}; string(message) != `{"type":"pong"}`; {
		if _, message, err = host.Read(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	go func() {
		for err := error(nil); err == nil; {
			_, _, err = host.Read(t.Context())
		}
	}()
	return site + "/s/" + room.Code, command
}

func TestBothTerminalsFollowTheirOwnSearchInACrowd(t *testing.T) {
	link, command := crowded(t)
	plain := home{t, t.TempDir()}.open("join --plain --name Ana " + link)
	plain.See("Esperando")
	full := home{t, t.TempDir()}.open("join --name Bia " + link)
	plain.See("Bia está na sala.")
	command(`{"type":"start"}`)
	full.See("Você tem 5 tentativas")
	for guess := 1; guess <= 5; guess++ {
		plain.Answer("Digite seu palpite", fmt.Sprint(guess))
		plain.Until("her clue", func(string) bool { return strings.Count(plain.Output(), "MAIOR") == guess })
		if full.Type(fmt.Sprint(guess), screen.Enter); guess < 5 {
			full.See("│ " + "1 2 3 4"[:2*guess-1] + " ")
		}
	}
	full.See("Acabaram as tentativas")
	command(`{"type":"skip"}`)
	plain.See("RANKING")
	full.Click("Rever com o treinador")
	full.See("5–100")
}
