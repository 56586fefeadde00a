package categorias_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
)

func TestRandomMatchesKeepTheContract(t *testing.T) {
	catalog := gametest.Catalog("Aves: Pato, Galo, Papagaio, Tucano", "Rios: Nilo, Xingu, Amazonas", "Notas: Dó")
	kinds := rapid.SampledFrom([]string{categorias.Answer, categorias.Redraw, categorias.Pass, categorias.Challenge, categorias.Yes, categorias.No, game.Timeout, "?"})
	texts := rapid.SampledFrom([]string{"", "pato", "PATOS", "nilo", "papagayo", "do", "sabiá", "123", "\x1b[2J"})
	gametest.Property{
		Rules: categorias.Rules,
		Start: func(t *rapid.T) *gametest.Match {
			seating := gametest.Seating(t, categorias.MinPlayers)
			options := categorias.Options{
				Mode: rapid.SampledFrom(categorias.Modes).Draw(t, "mode"), Seconds: 15, Lives: rapid.IntRange(1, 3).Draw(t, "lives"),
				Typos: rapid.Bool().Draw(t, "typos"), Appeals: rapid.Bool().Draw(t, "appeals"),
			}
			if options.Mode == categorias.Treino {
				seating.Bots = append(seating.Bots[:1], slices.Repeat([]game.Level{game.Easy}, len(seating.Bots)-1)...)
			}
			return gametest.Start(t, options, seating, gametest.Env(rapid.Uint64().Draw(t, "seed"), catalog))
		},
		Move: func(t *rapid.T, m *gametest.Match, wait game.Wait) game.Move {
			switch style := rapid.IntRange(0, 3).Draw(t, "style"); {
			case style == 0:
				return wait.Answer(kinds.Draw(t, "kind"), texts.Draw(t, "text"))
			case style == 3 && wait.Kind == categorias.AskAnswer:
				return wait.Answer(categorias.Challenge, "")
			case style == 3:
				return wait.Answer(categorias.No, "")
			case wait.Kind != categorias.AskAnswer:
				return wait.Answer(categorias.Yes, "")
			case style == 1:
				return wait.Answer(categorias.Answer, texts.Draw(t, "text"))
			}
			move, _ := m.State.Bot(wait, game.Hard, m.Env)
			return move
		},
		Holds: func(t *rapid.T, m *gametest.Match) {
			view := match{m}.view()
			for _, wait := range m.State.Waiting() {
				if wait.Kind != categorias.AskVote && view.Lives[wait.Seat] == 0 {
					t.Fatalf("seat %d is out, and has a turn", wait.Seat)
				}
			}
			for i, said := range view.Said {
				if slices.ContainsFunc(view.Said[:i], func(earlier categorias.Said) bool { return earlier.Word == said.Word }) {
					t.Fatalf("%s was accepted twice", said.Word)
				}
			}
			if result := m.State.Result(); result != nil && len(result.Winners)+len(view.Out) != len(view.Lives) {
				t.Fatalf("the winners %v are not all who are still in: %v", result.Winners, view.Lives)
			}
		},
	}.Check(t)
}
