package narrate_test

import (
	"testing"

	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

func TestOnesOwnWordsAreNamedInTheReadersLanguage(t *testing.T) {
	for _, c := range []struct {
		lang           i18n.Lang
		category, want string
	}{
		{i18n.English, words.MineName, "Category: My words"},
		{i18n.English, "Frutas", "Category: Frutas"},
		{i18n.Portuguese, words.MineName, "Categoria: Minhas palavras"},
	} {
		if got := narrate.Text(i18n.For(c.lang), forca.Announce(c.category)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
