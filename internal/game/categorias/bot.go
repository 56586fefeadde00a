package categorias

import (
	"time"

	"suavez/internal/game"
	"suavez/internal/words"
)

// mind is how a bot of one level thinks.
type mind struct {
	// recall is how readily a word of each rank comes to it.
	recall [words.Rare + 1]float64
	// blank is its chance of being stuck on a fresh category; tiring is added at each word said.
	blank, tiring float64
	pace          time.Duration
}

var minds = map[game.Level]mind{
	game.Easy:   {[...]float64{1, 1, 0.10, 0.002, 0}, 0.06, 0.010, 2600 * time.Millisecond},
	game.Medium: {[...]float64{1, 1, 0.25, 0.02, 0.001}, 0.02, 0.004, 2000 * time.Millisecond},
	game.Hard:   {[...]float64{1, 1, 0.45, 0.10, 0.01}, 0.005, 0.001, 1400 * time.Millisecond},
}

// Bot implements game.State. A bot knows the category and remembers what was said, as a player does.
func (s State) Bot(wait game.Wait, level game.Level, env game.Env) (game.Move, time.Duration) {
	mind := minds[level]
	unsaid := s.unsaidEntries(env)
	left, gone := 0.0, 0.0
	for _, entry := range unsaid {
		left += mind.recall[entry.Rank]
	}
	for range s.saidIn(s.category.Category) {
		gone++
	}
	// Strain goes from 0 to 1 as the words that come readily are used up.
	strain := gone / max(gone+left, 1)
	stuck := mind.blank + mind.tiring*gone + 0.7*strain*strain
	if env.Rand.Float64() >= stuck {
		pick := env.Rand.Float64() * left
		for _, entry := range unsaid {
			if pick -= mind.recall[entry.Rank]; pick < 0 {
				slow := time.Duration(float64(mind.pace) * (1 + 3*min(stuck, 0.5)))
				return wait.Answer(Answer, entry.Word), wait.Think(env.Rand, slow)
			}
		}
	}
	return wait.Answer(Pass, ""), wait.Think(env.Rand, 5*time.Second)
}
