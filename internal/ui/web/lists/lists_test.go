package lists_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"suavez/internal/room"
	"suavez/internal/ui/web/lists"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/web/webtest"
	"suavez/internal/words/wordfile"
)

func TestAnUploadIsReportedAndACheckStoresNothing(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	const excel = "palavra;dica\r\nma\xE7\xE3;fruta\r\n123;nada\r\n"
	owner.Upload(http.MethodPost, "/palavras", "lista.csv", excel).Is(http.StatusBadRequest, "Dê um nome à lista")
	owner.Upload(http.MethodPost, "/palavras", "name", "Feira", "lista.csv", excel, "action", "check").
		Is(http.StatusOK, "nada foi guardado", "1 palavra adicionada", "Linha 3", `value="Feira"`)
	owner.Get("/palavras/feira").Is(http.StatusNotFound)
	owner.Upload(http.MethodPost, "/palavras", "name", "Feira", "lista.csv", excel).Is(http.StatusCreated)
	file := owner.Guest().Get("/palavras/feira/baixar?formato=csv").Is(http.StatusOK, "maçã;", "fruta")
	webtest.Equal(t, "name", file.Header().Get("Content-Disposition"), "attachment; filename=feira.csv")
}

func TestOnlySkippedLinesAreListedAsSkipped(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	page := owner.Upload(http.MethodPost, "/palavras", "name", "Festa", "text", "pamonha, quentão, fogueira,\npipoca, canjica, quadrilha\n123\n!!!").Is(http.StatusCreated)
	page.Lacks("O arquivo não")
	before, skipped, _ := strings.Cut(page.Body.String(), "2 itens ignorados:")
	skipped, _, _ = strings.Cut(skipped, "</ul>")
	webtest.Equal(t, "skipped lines", strings.Count(skipped, "<li>"), 2)
	webtest.Equal(t, "the note comes first", strings.Contains(before, "A lista não tem cabeçalho"), true)

	owner.Upload(http.MethodPost, "/palavras", "name", "Festa", "text", "123").Is(http.StatusBadRequest, "1 item ignorado:", "nenhuma letra")
	owner.Upload(http.MethodPost, "/palavras", "name", "Festa", "text", "curau").Is(http.StatusCreated).Lacks("ignorado")
}

func TestRefusedTextIsNotLost(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	owner.Upload(http.MethodPost, "/palavras", "name", "123", "text", "gato, pato").Is(http.StatusBadRequest, "nenhuma letra", "gato, pato</textarea>")
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	owner := webtest.NewSite(t).Owner()
	for _, size := range []int{wordfile.MaxBytes + 1, lists.MaxFormBytes + 1} {
		owner.Upload(http.MethodPost, "/palavras", "big.txt", strings.Repeat("a", size)).Is(http.StatusBadRequest, "limite de 20 MB")
	}
	owner.API(http.MethodPost, "/api/rooms", strings.Repeat("a", site.MaxBodyBytes)).Is(http.StatusRequestEntityTooLarge)
}

func TestAListIsSearchedByAnyNameWithoutAccentsAndShownInPages(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	b.Get("/palavras?busca=MEXERICA").Is(http.StatusOK, "Frutas", "Tangerina").Lacks("Animais")
	b.Get("/palavras/animais?busca=beijaflor").Is(http.StatusOK, "Beija-flor").Lacks("Zebra")
	b.Get("/palavras/animais?pagina=-3").Is(http.StatusOK, "<b>Abelha</b>", `rel="next"`).Lacks(`rel="prev"`)
	b.Get("/palavras/animais?pagina=999").Is(http.StatusOK, "<b>Z", `rel="prev"`).Lacks(`rel="next"`)
}

func TestTheOwnersForcaWordsAreHiddenFromGuests(t *testing.T) {
	s := webtest.NewSite(t)
	owner, guest := s.Owner(), s.Guest()
	owner.API(http.MethodPost, "/api/words/mine", room.ListWord{Word: "ab"}).Is(http.StatusBadRequest, "forca_word")
	owner.API(http.MethodPost, "/api/words/mine", room.ListWord{Word: "XILOFONISTA"}).Is(http.StatusOK, `["XILOFONISTA"]`)
	owner.Get("/palavras?busca=xilofonis").Is(http.StatusOK, "XILOFONISTA")
	guest.Get("/palavras?busca=xilofonis").Is(http.StatusOK).Lacks("XILOFONISTA")
	guest.Get("/palavras/minhas-palavras").Is(http.StatusNotFound)
	guest.Get("/palavras/minhas-palavras/baixar").Is(http.StatusNotFound)
	owner.API(http.MethodDelete, "/api/words/mine/xilofonista", nil).Is(http.StatusOK, `{"words":[]}`)
}

func offers(b *webtest.Browser, code, name string) bool {
	seat := webtest.Must(webtest.Must(b.Hub.Find(code)).Sit(b.Visitor()))
	defer seat.Close()
	return slices.ContainsFunc((<-seat.Messages()).Room.Categories, func(c room.Category) bool { return c.Name == name })
}

func TestAHostsListIsForHerRoomAlone(t *testing.T) {
	s := webtest.NewSite(t)
	host := s.Guest()
	code := host.NewRoom(true).Code
	path := "/api/rooms/" + code + "/lists"
	s.Owner().Upload(http.MethodPut, path, "name", "Festa", "text", "pipoca").Is(http.StatusForbidden, "host_only")

	host.Upload(http.MethodPut, path, "name", "Festa", "text", "pipoca\nPIPOCA\ncanjica\n!!!").
		Is(http.StatusOK, `{"id":"festa","name":"Festa","words":2}`, "Linha 4")

	webtest.Equal(t, "in her room", offers(host, code, "Festa"), true)
	webtest.Equal(t, "in another", offers(host, host.NewRoom(true).Code, "Festa"), false)
	host.Get("/palavras/festa").Is(http.StatusNotFound)
	host.API(http.MethodPut, path, room.List{Name: "Festa", Words: []room.ListWord{{Word: "123"}}}).Is(http.StatusBadRequest, "nenhuma letra")
	webtest.Equal(t, "after a refused list", offers(host, code, "Festa"), true)
	host.API(http.MethodPut, path, room.List{Name: "festa"}).Is(http.StatusOK)
	webtest.Equal(t, "after an empty list", offers(host, code, "Festa"), false)
}

func TestARoomsListsAreBounded(t *testing.T) {
	host := webtest.NewSite(t).Guest()
	code := host.NewRoom(true).Code
	lines := func(format string, count int) string {
		text := "palavra;categoria\n"
		for i := range count {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	put := func(text string) webtest.Answer {
		return host.Upload(http.MethodPut, "/api/rooms/"+code+"/lists", "list.csv", text)
	}
	put(lines("p%d;Uma\n", lists.MaxListWords+1)).Is(http.StatusBadRequest, "no máximo 5000 palavras")
	put(lines("p%d;Uma\n", lists.MaxListWords)).Is(http.StatusOK)
	put(lines("p;Lista %d\n", room.MaxLists)).Is(http.StatusBadRequest, "too_many_lists")
	webtest.Equal(t, "part of a refused file", offers(host, code, "Lista 0"), false)
	host.Lists.LimitKilobytes(site.NewBuckets(100, time.Hour))
	put(lines("p%d;Uma\n", lists.MaxListWords)).Is(http.StatusOK)
	put(lines("p%d;Uma\n", lists.MaxListWords)).Is(http.StatusTooManyRequests, "listas demais")
}
