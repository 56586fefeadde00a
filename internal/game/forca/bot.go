package forca

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"suavez/internal/game"
	"suavez/internal/words"
)

// byFrequency is the alphabet, the commonest letters of Portuguese first.
const byFrequency = "AEOSRINDMUTCLPVGHQBFZJXKWY"

// Bot implements game.State.
func (s State) Bot(wait game.Wait, level game.Level, env game.Env) (game.Move, time.Duration) {
	return wait.Answer(Letter, botLetter(s.view(), s.options.keyboard(), level, env.Words, env.Rand)), wait.Think(env.Rand, 1800*time.Millisecond)
}

// botLetter sees only the view, as any player does. An easy bot tries fairly common letters, a
// medium one the commonest, and a hard one thinks of the words that would fit.
func botLetter(view View, board keyboard, level game.Level, catalog *words.Catalog, random *rand.Rand) string {
	untried := slices.DeleteFunc(strings.Split(byFrequency+view.Accents, ""), func(letter string) bool {
		return slices.Contains(view.Right, letter) || slices.Contains(view.Wrong, letter)
	})
	switch level {
	case game.Easy:
		return untried[random.IntN(min(len(untried), 14))]
	case game.Medium:
		return untried[random.IntN(min(len(untried), 3))]
	}
	holding := map[string]int{}
	if category, ok := catalog.Find(view.Category); ok {
		for _, entry := range category.Entries() {
			if keys := board.keys(entry.Word); board.fits(entry.Word, keys, view) {
				slices.Sort(keys)
				for _, key := range slices.Compact(keys) {
					holding[key]++
				}
			}
		}
	}
	return slices.MaxFunc(untried, func(a, b string) int { return holding[a] - holding[b] })
}

func (k keyboard) fits(word string, keys []string, view View) bool {
	return slices.Equal(k.pattern(word, view.Right, false), view.Pattern) &&
		!slices.ContainsFunc(keys, func(key string) bool { return slices.Contains(view.Wrong, key) })
}
