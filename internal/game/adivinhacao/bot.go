package adivinhacao

import (
	"math/rand/v2"
	"strconv"
	"time"

	"suavez/internal/game"
)

// Bot implements game.State.
func (s State) Bot(wait game.Wait, level game.Level, env game.Env) (game.Move, time.Duration) {
	guess := botGuess(s.searches[wait.Seat], level, env.Rand)
	// One clock covers every guess, so each gets only its share.
	wait.Time /= time.Duration(s.tries)
	return wait.Answer(Guess, strconv.Itoa(guess)), wait.Think(env.Rand, 1500*time.Millisecond)
}

// botGuess sees only a search, as any player does. The better the bot, the nearer the middle it aims.
func botGuess(search Search, level game.Level, random *rand.Rand) int {
	open := search.High - search.Low + 1
	switch level {
	case game.Hard:
		return search.Low + (open-1+random.IntN(2))/2
	case game.Medium:
		return search.Low + random.IntN(open)
	}
	step := random.IntN(open/3 + 1)
	if search.Clue == Lower {
		return search.High - step
	}
	return search.Low + step
}
