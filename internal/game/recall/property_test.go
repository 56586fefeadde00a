package recall_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/gametest"
	"suavez/internal/game/recall"
)

func TestAnyMatchKeepsTheContractAndShowsNoWordThatIsStillToBeNamed(t *testing.T) {
	list := []string{"maçã", "limão", "jabuticaba"}
	kinds := rapid.SampledFrom(append(slices.Repeat([]string{recall.Answer}, 8), recall.Hint, recall.Hint, recall.Done, "junk"))
	texts := rapid.SampledFrom(append([]string{"", "maca", "LIMAO", "jabuticava", "pedra", "!", strings.Repeat("a", 61)}, list...))
	gametest.Property{
		Rules: recall.Rules, Matches: 500,
		Start: func(t *rapid.T) *gametest.Match {
			options := recall.Options{Strict: rapid.Bool().Draw(t, "strict"), Guided: rapid.Bool().Draw(t, "guided")}
			env := gametest.Env(rapid.Uint64().Draw(t, "seed"), gametest.Catalog("Feira: "+strings.Join(list, ", ")))
			return gametest.Start(t, options, gametest.People(1), env)
		},
		Move: func(t *rapid.T, _ *gametest.Match, wait game.Wait) game.Move {
			return wait.Answer(kinds.Draw(t, "kind"), texts.Draw(t, "text"))
		},
		Holds: func(t *rapid.T, m *gametest.Match) {
			view := m.State.Shared().(recall.View)
			shown := gametest.JSON([]any{view, game.Public(m.Events)})
			for _, word := range list {
				found := slices.ContainsFunc(view.Words, func(w recall.Word) bool { return w.Word == word && w.Found })
				if strings.Contains(shown, word) != (found || m.State.Result() != nil) {
					t.Fatalf("%s, in %s", word, shown)
				}
			}
		},
	}.Check(t)
}
