package gametest

import (
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Ladder fails the test unless each level of bot outscores the one below it, and wins more
// often, over seeded matches in which they take turns to sit first.
func Ladder(t *testing.T, options game.Options, catalog *words.Catalog) {
	const duels = 300
	for rung := 1; rung < len(game.Levels); rung++ {
		worse, better := game.Levels[rung-1], game.Levels[rung]
		wins, points := map[game.Level]int{}, map[game.Level]int{}
		seating := game.Seating{Bots: []game.Level{worse, better}}
		for seed := range uint64(duels) {
			slices.Reverse(seating.Bots)
			m := Start(t, options, seating, Env(seed, catalog))
			for m.State.Result() == nil {
				wait := m.State.Waiting()[0]
				move := wait.Answer(game.Timeout, "")
				if wait.Seat != game.Nobody {
					move, _ = m.State.Bot(wait, seating.Bots[wait.Seat], m.Env)
				}
				if err := m.Send(move); err != nil {
					t.Fatalf("a bot's move, %+v, was refused with %v", move, err)
				}
			}
			for _, seat := range m.State.Result().Winners {
				wins[seating.Bots[seat]]++
			}
			for seat, earned := range m.Points {
				points[seating.Bots[seat]] += earned
			}
		}
		if t.Logf("wins %v, points %v", wins, points); wins[better] <= wins[worse] || points[better] <= points[worse] {
			t.Errorf("%s does not beat %s", better, worse)
		}
	}
}
