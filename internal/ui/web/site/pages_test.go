package site_test

import (
	"net/http"
	"testing"

	"suavez/internal/ui/web/webtest"
)

func TestAPageHasOnlyTheTextsThatItNames(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	b.Get("/forca").Is(http.StatusOK, `"refusal.late":`).Lacks(`"cli.about"`)
	b.Get("/").Lacks(`"refusal.late"`)
}

func TestAnAddressOfNothingGetsAPageThatSaysSo(t *testing.T) {
	b := webtest.NewSite(t).Owner()
	for _, path := range []string{
		"/nada", "/s/BBBBB", "/s/BBBBB/tv", "/jogadores/7", "/jogadores/x", "/jogadores/7/partidas/x",
		"/palavras/nada", "/palavras/frutas/editar?palavra=nada", "/palavras/frutas/baixar?formato=pdf",
	} {
		b.Get(path).Is(http.StatusNotFound, "Voltar ao início")
	}
	b.Get("/api/nada").Is(http.StatusNotFound, `"code":"no_page"`)
}

func TestAFailureTellsAVisitorNothingOfItsCause(t *testing.T) {
	s := webtest.NewSite(t)
	b := s.Guest()
	_ = s.Store.Close()
	b.Get("/ranking").Is(http.StatusInternalServerError, "Algo deu errado").Lacks("sql")
}
