package narrate_test

import (
	"testing"

	"suavez/internal/game"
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
		narrator := narrate.Narrator{Texts: i18n.For(c.lang), Name: func(game.Seat) string { return "" }}
		drawn := forca.Event{Fact: game.Fact{Kind: forca.Drawn, Seat: game.Nobody}, Category: c.category}
		if got := narrator.Tell(drawn)[0].Text; got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
