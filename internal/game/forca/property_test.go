package forca_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

func TestRandomMatchesKeepTheContract(t *testing.T) {
	secrets := []string{"Açaí", "Guarda-chuva", "Pau-d'água", "MP3", "Xícara"}
	catalog := gametest.Catalog("Lista: " + strings.Join(secrets, ", "))
	kinds := rapid.SampledFrom([]string{forca.Letter, forca.Word, forca.Set, game.Timeout, "?"})
	texts := rapid.SampledFrom(append([]string{"", "7", "ã", "Z", "pipoca", "\x1b[2J"}, secrets...))
	gametest.Property{
		Rules: forca.Rules,
		Start: func(t *rapid.T) *gametest.Match {
			seating, options := gametest.Seating(t, 1), forca.Defaults(true)
			options.MaxErrors = rapid.IntRange(1, forca.MostErrors).Draw(t, "pieces")
			options.Setter = len(seating.Bots) > 1 && rapid.Bool().Draw(t, "setter")
			return gametest.Start(t, options, seating, gametest.Env(rapid.Uint64().Draw(t, "seed"), catalog))
		},
		Move: func(t *rapid.T, m *gametest.Match, wait game.Wait) game.Move {
			if wait.Kind == forca.AskWord || rapid.IntRange(0, 3).Draw(t, "style") == 0 {
				return wait.Answer(kinds.Draw(t, "kind"), texts.Draw(t, "text"))
			}
			move, _ := m.State.Bot(wait, rapid.SampledFrom(game.Levels).Draw(t, "level"), m.Env)
			return move
		},
		Holds: keepsTheSecret,
	}.Check(t)
}

func keepsTheSecret(t *rapid.T, m *gametest.Match) {
	view := match{m}.view()
	if view.Errors > view.MaxErrors {
		t.Fatalf("%d pieces fell of %d", view.Errors, view.MaxErrors)
	}
	if m.State.Result() != nil || len(view.Pattern) == 0 {
		return
	}
	if view.Turn == view.Setter {
		t.Fatalf("the setter has a turn")
	}
	shown := []any{view, m.State.Private(view.Turn), m.State.Private(game.Nobody)}
	for _, event := range m.Events {
		shown = append(shown, event.Public())
	}
	if secret := m.Last(forca.Drawn).(forca.Event).Secret; strings.Contains(words.Key(gametest.JSON(shown)), words.Key(secret)) {
		t.Fatalf("%s shows in %s", secret, gametest.JSON(shown))
	}
	for _, place := range view.Pattern {
		if key := strings.ToUpper(words.Fold(place)); key >= "A" && key <= "Z" && !slices.Contains(view.Right, key) {
			t.Fatalf("%s shows unasked", place)
		}
	}
}
