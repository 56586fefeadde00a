package sheet_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
	"suavez/internal/game/sheet"
	"suavez/internal/words"
)

func TestAnySheetKeepsTheContractAndCountsOnlyAnswersWithItsLetter(t *testing.T) {
	columns := []adedonha.Column{{Title: "Feira"}, {Title: "Animais", Category: "animais"}, {Title: "Herói"}}
	texts := rapid.SampledFrom([]string{"", "m", "maca", "maçã", "macaco", "o macaco", "gato", "Magneto", "!", strings.Repeat("m", 61)})
	fields := rapid.MapOf(rapid.SampledFrom([]string{"0", "1", "2", "0", "1", "2", "3"}), texts)
	gametest.Property{
		Rules: sheet.Rules, Matches: 500,
		Start: func(t *rapid.T) *gametest.Match {
			options := sheet.Options{Letter: "M", Columns: columns, Lang: "pt-BR", ListTitle: "Feira", List: []string{"maçã"}}
			options.Strict = rapid.Bool().Draw(t, "strict")
			return gametest.Start(t, options, gametest.People(1), gametest.Env(1, words.NewCatalog()))
		},
		Move: func(t *rapid.T, _ *gametest.Match, wait game.Wait) game.Move {
			move := wait.Answer(rapid.SampledFrom([]string{sheet.Draft, sheet.Hand, "junk"}).Draw(t, "kind"), "")
			move.Fields = fields.Draw(t, "fields")
			return move
		},
		Holds: func(t *rapid.T, m *gametest.Match) {
			for at, answer := range m.State.Shared().(sheet.View).Answers {
				counts := answer.Verdict == sheet.Right || answer.Verdict == sheet.Doubtful
				if counts && !words.Begins(answer.Wrote, "M") || at == 2 && answer.Verdict == sheet.Right {
					t.Fatalf("column %d has %+v", at, answer)
				}
			}
		},
	}.Check(t)
}
