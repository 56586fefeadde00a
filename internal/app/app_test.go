package app_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"suavez/internal/app"
	"suavez/internal/table"
	"suavez/internal/ui/web/site"
)

// pointsCell is how a player's page shows her points.
func pointsCell(points int) string { return fmt.Sprintf("<dt>Pontos</dt><dd>%d</dd>", points) }

func TestEveryGamePlaysToItsEndAndIntoHerRanking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, points := openTab(t, &disk{}), 0
		for _, rules := range table.Games {
			points += b.start(rules.Name).finish().Players[0].Points
		}
		b.get("/ranking", "Ana", `href="/jogadores/1"`)
		b.get("/jogadores/1", pointsCell(points), "<small> / 4</small>", "Animais")
		b.get("/jogadores/1/partidas/1", "Ana")
		same(t, "troubles", b.told(), nil)

		b.ask(form("/jogadores/1", "action", "rename", "name", "Aninha"), site.OK, "Aninha")
		b.ask(form("/jogadores/1", "action", "erase"), site.SeeOther)
		b.ask(app.Request{Method: "GET", Path: "/jogadores/1", Lang: "en"}, site.NotFound, `lang="en"`)
	})
}

func TestHerOwnListIsImportedPrintedAndKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{}
		upload := form("/palavras", "name", "Na cozinha")
		upload.Files = map[string]app.File{"file": {Name: "lista.csv", Data: []byte("palavra;dica\r\nfog\xe3o;esquenta\r\npanela;tem tampa\r\ncolher;de sopa\r\n")}}
		openTab(t, d).ask(upload, site.Created)

		b := openTab(t, d.left())
		b.get("/palavras/na-cozinha", "fogão")
		b.get("/palavras/na-cozinha/imprimir", "tem tampa")
		saved := b.ask(app.Request{Method: "GET", Path: "/palavras/na-cozinha/baixar?formato=txt"}, site.OK, "colher | de sopa")
		same(t, "file", saved.File, "na-cozinha.txt")
		b.ask(app.Request{Method: "POST", Path: "/api/words/mine", Body: []byte(`{"word":"pé de moleque"}`)}, site.OK, "moleque")
		b.ask(app.Request{Method: "DELETE", Path: "/api/words/mine/p%C3%A9%20de%20moleque"}, site.OK, `"words":[]`)
	})
}

func TestWhatNoServerWouldAnswerIsRefusedAlike(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := openTab(t, &disk{})
		for _, path := range []string{"/nada", "/ranking/", "/s/", "/s/BBBBB", "/turmas", "/jogadores/%zz", "", "/palavras/frutas/baixar/mais"} {
			b.ask(app.Request{Method: "GET", Path: path}, site.NotFound, "Voltar ao início")
		}
		b.ask(app.Request{Method: "PUT", Path: "/api/rooms"}, site.NotFound, `"no_page"`)
		b.ask(app.Request{Method: "POST", Path: "/api/rooms", Body: []byte(`{`)}, site.BadRequest, `"bad_command"`)
		b.ask(app.Request{Method: "POST", Path: "/api/rooms", Body: []byte(strings.Repeat(" ", site.MaxBodyBytes+1))}, site.RequestEntityTooLarge)
	})
}

func TestNoPageSpeaksOfWhatOnlyTheProgramHas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := openTab(t, &disk{})
		unseen := regexp.MustCompile(`(?s)<script.*?</script>|<.*?>`)
		absent := regexp.MustCompile(`.*(servidor|terminal|Wi-Fi).*`)
		for _, path := range []string{"/", "/forca", "/desafio", "/ranking", "/palavras", "/palavras/frutas", "/licao", "/licoes", "/copia"} {
			same(t, path, absent.FindString(unseen.ReplaceAllString(b.get(path), "")), "")
		}
	})
}

func TestAHomeworkOffersOnlyWhatItHas(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := openTab(t, &disk{})
		made := b.ask(form("/licoes", "game", "adivinhacao", "rounds", "1", "low", "1", "high", "9", "tries", "4"), site.SeeOther)
		page := b.get(made.Location, `id="save-copy"`, `id="address"`)
		same(t, "with no address, the file comes first", strings.Index(page, `id="save-copy"`) < strings.Index(page, `id="address"`), true)
		same(t, "its list is offered", strings.Contains(page, "Usar a lista"), false)
	})
}
