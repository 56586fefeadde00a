package home_test

import (
	"net/http"
	"testing"

	"suavez/internal/room"
	"suavez/internal/ui/web/rooms"
	"suavez/internal/ui/web/webtest"
)

// visit opens a room's page, gives commands there, and goes away.
func visit(b *webtest.Browser, code string, commands ...room.Command) {
	b.Get(rooms.Path(code)).Is(http.StatusOK)
	seat := webtest.Must(webtest.Must(b.Hub.Find(code)).Sit(b.Visitor()))
	defer seat.Close()
	for _, command := range commands {
		seat.Send(command)
	}
}

func join(name string) room.Command { return room.Command{Type: "join", Name: name} }

func TestHomeOffersARoomUntilSheLeavesIt(t *testing.T) {
	s := webtest.NewSite(t)
	ana, bia := s.Guest(), s.Guest()
	code := ana.NewRoom(true).Code
	visit(ana, code, join("Ana"))
	visit(bia, code)
	bia.Get("/").Lacks(code)
	visit(bia, code, join("<Bia>"))
	bia.Get("/").Is(http.StatusOK, "Voltar à sala", `href="`+rooms.Path(code)+`"`, "Ana e &lt;Bia&gt;")
	visit(bia, code, room.Command{Type: "leave"})
	bia.Get("/").Lacks(code)
}

func TestHomeOffersOneDevicesMatchOnlyWhileItIsUnfinished(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	code := b.NewRoom(false).Code
	visit(b, code, join("Ana"), join("Bia"))
	b.Get("/").Lacks(code)
	visit(b, code, room.Command{Type: "start"})
	b.Get("/").Is(http.StatusOK, "Continuar partida", "Categorias", rooms.Path(code))
	visit(b, code, room.Command{Type: "stop"})
	b.Get("/").Lacks(code)
}

func TestHomeForgetsARoomThatIsGoneOrIsAnothers(t *testing.T) {
	s := webtest.NewSite(t)
	ana, other := s.Guest(), s.Guest()
	code := ana.NewRoom(true).Code
	visit(ana, code, join("Ana"))
	other.Cookies["suavez-rooms"] = &http.Cookie{Name: "suavez-rooms", Value: code + ".BBBBB.?"}
	other.Get("/").Is(http.StatusOK).Lacks("Voltar à sala")
	webtest.Equal(t, "the rooms kept", other.Cookies["suavez-rooms"].Value, "")
}
