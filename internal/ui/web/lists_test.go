package web

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"suavez/internal/room"
	"suavez/internal/words/wordfile"
)

func TestAnUploadIsReportedAndACheckStoresNothing(t *testing.T) {
	owner := newSite(t).owner()
	const excel = "palavra;dica\r\nma\xE7\xE3;fruta\r\n123;nada\r\n"
	owner.upload(http.MethodPost, "/palavras", "lista.csv", excel).is(http.StatusBadRequest, "Preencha o campo Categoria")
	owner.upload(http.MethodPost, "/palavras", "name", "Feira", "lista.csv", excel, "action", "check").
		is(http.StatusOK, "nada foi guardado", "1 palavra adicionada", "Linha 3", `value="Feira"`)
	owner.get("/palavras/feira").is(http.StatusNotFound)
	owner.upload(http.MethodPost, "/palavras", "name", "Feira", "lista.csv", excel).is(http.StatusCreated)
	file := owner.guest().get("/palavras/feira/baixar?formato=csv").is(http.StatusOK, "maçã;", "fruta")
	equal(t, "name", file.Header().Get("Content-Disposition"), "attachment; filename=feira.csv")
}

func TestOnlySkippedLinesAreListedAsSkipped(t *testing.T) {
	owner := newSite(t).owner()
	page := owner.upload(http.MethodPost, "/palavras", "name", "Festa", "text", "pamonha, quentão, fogueira,\npipoca, canjica, quadrilha\n123\n!!!").is(http.StatusCreated)
	page.lacks("O arquivo não")
	before, skipped, _ := strings.Cut(page.Body.String(), "2 itens ignorados:")
	skipped, _, _ = strings.Cut(skipped, "</ul>")
	equal(t, "skipped lines", strings.Count(skipped, "<li>"), 2)
	equal(t, "the note comes first", strings.Contains(before, "A lista não tem cabeçalho"), true)

	owner.upload(http.MethodPost, "/palavras", "name", "Festa", "text", "123").is(http.StatusBadRequest, "1 item ignorado:", "nenhuma letra")
	owner.upload(http.MethodPost, "/palavras", "name", "Festa", "text", "curau").is(http.StatusCreated).lacks("ignorado")
}

func TestRefusedTextIsNotLost(t *testing.T) {
	owner := newSite(t).owner()
	owner.upload(http.MethodPost, "/palavras", "name", "123", "text", "gato, pato").is(http.StatusBadRequest, "nenhuma letra", "gato, pato</textarea>")
}

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	owner := newSite(t).owner()
	for _, size := range []int{wordfile.MaxBytes + 1, maxFormBytes + 1} {
		owner.upload(http.MethodPost, "/palavras", "big.txt", strings.Repeat("a", size)).is(http.StatusBadRequest, "limite de 20 MB")
	}
	owner.api(http.MethodPost, "/api/rooms", strings.Repeat("a", maxBodyBytes)).is(http.StatusRequestEntityTooLarge)
}

func TestAListIsSearchedByAnyNameWithoutAccentsAndShownInPages(t *testing.T) {
	b := newSite(t).guest()
	b.get("/palavras?busca=MEXERICA").is(http.StatusOK, "Frutas", "Tangerina").lacks("Animais")
	b.get("/palavras/animais?busca=beijaflor").is(http.StatusOK, "Beija-flor").lacks("Zebra")
	b.get("/palavras/animais?pagina=-3").is(http.StatusOK, "<b>Abelha</b>", `rel="next"`).lacks(`rel="prev"`)
	b.get("/palavras/animais?pagina=999").is(http.StatusOK, "<b>Z", `rel="prev"`).lacks(`rel="next"`)
}

func TestTheOwnersForcaWordsAreHiddenFromGuests(t *testing.T) {
	s := newSite(t)
	owner, guest := s.owner(), s.guest()
	owner.api(http.MethodPost, "/api/words/mine", room.ListWord{Word: "ab"}).is(http.StatusBadRequest, "forca_word")
	owner.api(http.MethodPost, "/api/words/mine", room.ListWord{Word: "XILOFONISTA"}).is(http.StatusOK, `["XILOFONISTA"]`)
	owner.get("/palavras?busca=xilofonis").is(http.StatusOK, "XILOFONISTA")
	guest.get("/palavras?busca=xilofonis").is(http.StatusOK).lacks("XILOFONISTA")
	guest.get("/palavras/minhas-palavras").is(http.StatusNotFound)
	guest.get("/palavras/minhas-palavras/baixar").is(http.StatusNotFound)
	owner.api(http.MethodDelete, "/api/words/mine/xilofonista", nil).is(http.StatusOK, `{"words":[]}`)
}

func (b *browser) offers(code, name string) bool {
	seat := must(must(b.Hub.Find(code)).Sit(b.visitor()))
	defer seat.Close()
	return slices.ContainsFunc((<-seat.Messages()).Room.Categories, func(c room.Category) bool { return c.Name == name })
}

func TestAHostsListIsForHerRoomAlone(t *testing.T) {
	s := newSite(t)
	host := s.guest()
	code := host.newRoom(true).Code
	path := "/api/rooms/" + code + "/lists"
	s.owner().upload(http.MethodPut, path, "name", "Festa", "text", "pipoca").is(http.StatusForbidden, "host_only")

	host.upload(http.MethodPut, path, "name", "Festa", "text", "pipoca\nPIPOCA\ncanjica\n!!!").
		is(http.StatusOK, `{"id":"festa","name":"Festa","words":2}`, "Linha 4")

	equal(t, "in her room", host.offers(code, "Festa"), true)
	equal(t, "in another", host.offers(host.newRoom(true).Code, "Festa"), false)
	host.get("/palavras/festa").is(http.StatusNotFound)
	host.api(http.MethodPut, path, room.List{Name: "Festa", Words: []room.ListWord{{Word: "123"}}}).is(http.StatusBadRequest, "nenhuma letra")
	equal(t, "after a refused list", host.offers(code, "Festa"), true)
	host.api(http.MethodPut, path, room.List{Name: "festa"}).is(http.StatusOK)
	equal(t, "after an empty list", host.offers(code, "Festa"), false)
}

func TestARoomsListsAreBounded(t *testing.T) {
	host := newSite(t).guest()
	code := host.newRoom(true).Code
	lines := func(format string, count int) string {
		text := "palavra;categoria\n"
		for i := range count {
			text += fmt.Sprintf(format, i)
		}
		return text
	}
	put := func(text string) answer {
		return host.upload(http.MethodPut, "/api/rooms/"+code+"/lists", "list.csv", text)
	}
	put(lines("p%d;Uma\n", maxListWords+1)).is(http.StatusBadRequest, "no máximo 5000 palavras")
	put(lines("p%d;Uma\n", maxListWords)).is(http.StatusOK)
	put(lines("p;Lista %d\n", room.MaxLists)).is(http.StatusBadRequest, "too_many_lists")
	equal(t, "part of a refused file", host.offers(code, "Lista 0"), false)
	host.listKilobytes = newBuckets(100, time.Hour)
	put(lines("p%d;Uma\n", maxListWords)).is(http.StatusOK)
	put(lines("p%d;Uma\n", maxListWords)).is(http.StatusTooManyRequests, "listas demais")
}
