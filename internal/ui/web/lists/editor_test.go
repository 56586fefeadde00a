package lists_test

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/webtest"
)

const edited = `{"tables":[{"roles":["hint","word"],"rows":[{"line":1,"cells":["mia","1. gato"]},{"line":2,"cells":["x","123"]}]}]}`

func TestAGuestsTableIsReadAndCheckedAndStoresNothing(t *testing.T) {
	guest := webtest.NewSite(t).Guest()
	guest.Upload(http.MethodPost, "/api/lists/read", "text", "gato; mia").Is(http.StatusOK, `"roles":["word","hint"]`, `"cells":["gato","mia"]`)
	guest.Upload(http.MethodPost, "/api/lists/check", "name", "frutas", "table", edited).
		Is(http.StatusOK, `{"name":"frutas","words":1,"exists":true}`, `"row":1`, "nenhuma letra")
	guest.Get("/palavras/frutas?busca=gato").Is(http.StatusOK).Lacks("1. gato")
	for _, bad := range []string{`{"tables":[null]}`, `{"tables":[{"rows":[null]}]}`, `[`} {
		guest.Upload(http.MethodPost, "/api/lists/check", "table", bad).Is(http.StatusBadRequest, "JSON")
	}
	guest.Upload(http.MethodPost, "/api/lists/check", "table", `{"tables":[{"rows":[{"cells":["a"]},{}]}]}`).Is(http.StatusOK, "Falta a palavra")
}

func TestWordsAddedOnACategorysPageGoThere(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	owner.Upload(http.MethodPost, "/palavras/cores", "text", "zuzuba; laranja forte; Tintas\nxaxado; terra seca; Tintas").
		Is(http.StatusCreated, "Cores: 2 palavras adicionadas", "A coluna 3 (“Tintas”) não foi usada")
	owner.Get("/palavras/tintas").Is(http.StatusNotFound)
}

func TestAnIDIsEscapedInEveryLink(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	owner.Upload(http.MethodPost, "/palavras", "name", "Aula #2", "table", edited).Is(http.StatusCreated)
	for _, path := range []string{"/palavras", "/palavras?busca=gato", "/palavras/aula-%232", "/palavras/aula-%232/tabela", "/palavras/aula-%232/editar?palavra=1.+gato", "/api/lists"} {
		owner.Get(path).Is(http.StatusOK, "/aula-%232").Lacks("aula-#")
	}
}

func TestAWordsPageSavesAllOrNothing(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	owner.Upload(http.MethodPost, "/palavras", "name", "Lar", "text", "meza\ncama").Is(http.StatusCreated)
	const page = "/palavras/lar/editar?palavra=meza"
	owner.Post(page, "spelling", "mesa", "hint", "tem pernas", "also", "cama").Is(http.StatusBadRequest, "já é o nome de outra", `value="mesa"`)
	owner.Get(page).Is(http.StatusOK).Lacks("tem pernas")
	owner.Post(page, "spelling", "mesa", "hint", "a mesa da sala").Is(http.StatusOK, "<h1>mesa</h1>", "entrega a palavra", "editar?palavra=mesa")
}

func TestALargeUploadNeedsNoTemporaryFolder(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	t.Setenv("TMPDIR", filepath.Join(t.TempDir(), "none"))
	owner.Upload(http.MethodPost, "/palavras", "name", "Lar", "lar.txt", "mesa"+strings.Repeat(" ", 1300<<10)).Is(http.StatusCreated)
}

func TestARoomsListNeedsANameAndSaysWhatItReplaces(t *testing.T) {
	host := webtest.NewSite(t).Guest()
	path := "/api/rooms/" + host.NewRoom(true).Code + "/lists"
	host.Upload(http.MethodPut, path, "text", "uva").Is(http.StatusBadRequest, "Dê um nome")
	host.API(http.MethodPut, path, room.List{}).Is(http.StatusBadRequest, "Dê um nome")
	host.Upload(http.MethodPut, path, "name", "frutas", "text", "uva").Is(http.StatusOK, "no lugar de “Frutas”")
}

func TestAGameWhoseListIsDeletedDrawsTheUsualCategories(t *testing.T) {
	host := webtest.NewSite(t).Guest()
	code := host.NewRoom(true).Code
	path := "/api/rooms/" + code + "/lists"
	host.Upload(http.MethodPut, path, "name", "Festa", "text", "pipoca").Is(http.StatusOK)
	seat := webtest.Must(webtest.Must(host.Hub.Find(code)).Sit(host.Visitor()))
	defer seat.Close()
	// shown waits for the lobby to come to a game, and returns its options.
	shown := func(game string, wanted func(string) bool) string {
		for message := range seat.Messages() {
			if message.Room != nil && message.Room.Game == game && wanted(string(message.Room.Options)) {
				return string(message.Room.Options)
			}
		}
		return ""
	}
	seat.Send(room.Command{Type: room.Configure, Game: "forca", Options: []byte(`{"categories":["festa"]}`)})
	shown("forca", func(options string) bool { return strings.Contains(options, "festa") })
	seat.Send(room.Command{Type: room.Configure, Game: "adivinhacao"})
	shown("adivinhacao", func(string) bool { return true })
	host.API(http.MethodPut, path, room.List{Name: "Festa"}).Is(http.StatusOK)
	seat.Send(room.Command{Type: room.Configure, Game: "forca"})
	if options := shown("forca", func(string) bool { return true }); options == "" || strings.Contains(options, "festa") {
		t.Errorf("got %s", options)
	}
}

func TestLargeEditedTablesSentAtOnceAreEachStoredWhole(t *testing.T) {
	const rows = 6000
	hint := strings.Repeat("longa ", 16) + "demais"
	var table strings.Builder
	for i := range rows {
		fmt.Fprintf(&table, `{"line":%d,"cells":["%s","bicho%d","%s"]},`, i+1, hint, i, hint)
	}
	sent := `{"tables":[{"roles":["hint","word","unused"],"rows":[` + table.String() + `{"cells":["mia","último"]}]}]}`
	if len(sent) <= site.MaxBodyBytes {
		t.Fatalf("%d bytes are no large form", len(sent))
	}
	served := webtest.NewSite(t)
	for _, name := range []string{"uma", "outra"} {
		owner := served.Owner()
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			owner.Upload(http.MethodPost, "/palavras", "name", name, "table", sent).Is(http.StatusCreated, fmt.Sprint(rows+1, " palavras adicionadas"))
			owner.Get("/palavras/"+name+"/baixar").Is(http.StatusOK, "bicho0 | "+hint, fmt.Sprint("bicho", rows-1, " | ", hint), "último | mia")
		})
	}
}
