package lists_test

import (
	"net/http"
	"testing"

	"suavez/internal/ui/web/webtest"
)

func TestWorksheetsAreMadeOfAnyListThatTheVisitorMaySee(t *testing.T) {
	s := webtest.NewSite(t)
	guest, owner := s.Guest(), s.Owner()
	guest.Get("/palavras/frutas").Is(http.StatusOK, "/palavras/frutas/imprimir")
	guest.Get("/palavras/frutas/imprimir").Is(http.StatusOK, "As folhas usam 20 das", "Horizontais", "?sorteio=2")
	owner.API(http.MethodPost, "/api/words/mine", map[string]string{"word": "segredo"})
	owner.Get("/palavras/minhas-palavras/imprimir").Is(http.StatusOK, "segredo")
	guest.Get("/palavras/minhas-palavras/imprimir").Is(http.StatusNotFound).Lacks("segredo")
}

func TestAWorksheetOutOfRangeIsRefusedByName(t *testing.T) {
	guest := webtest.NewSite(t).Guest()
	for query, cause := range map[string]string{
		"versoes=5": "entre 1 e 4", "versoes=0": "entre 1 e 4", "palavras=41": "de 1 a 40", "palavras=x": "de 1 a 40",
		"sorteio=1.5": "número inteiro", "tipo=bingo": "bingo",
	} {
		guest.Get("/palavras/frutas/imprimir?"+query).Is(http.StatusBadRequest, cause)
	}
}
