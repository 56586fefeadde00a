package remote

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"suavez/internal/room"
	"suavez/internal/store"
	"suavez/internal/ui/wire"
)

func newKeeper(t *testing.T) Keeper {
	kept, err := store.InMemory()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = kept.Close() })
	return kept
}

// saying returns the link to a room of a server that says these things to anyone.
func saying(t *testing.T, messages ...string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ws, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		_, _, _ = ws.Read(r.Context())
		for _, message := range messages {
			_ = ws.Write(r.Context(), websocket.MessageText, []byte(message))
		}
		<-ws.CloseRead(r.Context()).Done()
	}))
	t.Cleanup(server.Close)
	return server.URL + "/s/BCDFG"
}

func TestALinkIsReadAsPeopleTypeIt(t *testing.T) {
	for link, want := range map[string]string{
		" 192.168.0.7:8642/s/bcdfg ":           "http://192.168.0.7:8642/api/rooms/bcdfg/ws",
		"HTTPS://Jogos.example/s/BCDFG/tv?x#y": "https://jogos.example/api/rooms/BCDFG/ws",
		"BCDFG":                                "", "http://jogos.example": "", "ftp://jogos.example/s/BCDFG": "", "": "",
	} {
		got := ""
		if address, ok := socketAddress(link); ok {
			got = address.String()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", link, got, want)
		}
	}
}

func TestEachServerGetsALastingSecretOfItsOwn(t *testing.T) {
	keeper := newKeeper(t)
	secret := secretFor("a", keeper)
	if secret != secretFor("a", keeper) || secret == secretFor("b", keeper) || secret == secretFor("a", newKeeper(t)) {
		t.Error("a secret must depend on the device and the server, and on nothing else")
	}
}

func TestAClosedDoorSaysWhy(t *testing.T) {
	notARoom := httptest.NewServer(http.NotFoundHandler())
	defer notARoom.Close()
	for link, want := range map[string]error{
		"BCDFG":                   ErrLink,
		notARoom.URL + "/s/BCDFG": wire.ErrUnreachable,
		saying(t, `{"type":"welcome"}`, `{"type":"closed","refusal":{"code":"room_locked"}}`): room.ErrLocked,
		saying(t, `{"type":"match","match":{"game":"xadrez"}}`):                               ErrUnreadable,
	} {
		if _, err := Dial(t.Context(), link, newKeeper(t)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestAServerCannotCommandTheTerminal(t *testing.T) {
	seat, err := Dial(t.Context(), saying(t, `{"type":"room","room":{"members":[{"name":"A\u001B[2J\rB`+"\u009b"+`C\\n ç"}]}}`), newKeeper(t))
	if err != nil {
		t.Fatal(err)
	}
	defer seat.Close()
	if name := (<-seat.Messages()).Room.Members[0].Name; name != `A [2J B C\n ç` {
		t.Errorf("got %q", name)
	}
}
