package game

import (
	"math/rand/v2"
	"slices"
	"time"

	"suavez/internal/words"
)

// Level is how hard a round is, or how good a bot is.
type Level string

// The levels. Person marks a seat that is no bot.
const (
	Person Level = ""
	Easy   Level = "facil"
	Medium Level = "medio"
	Hard   Level = "dificil"
)

// Levels lists the levels, easiest first.
var Levels = []Level{Easy, Medium, Hard}

// ParseLevel reads a level, with or without accents.
func ParseLevel(text string) (Level, error) {
	level := Level(words.Fold(text))
	return level, level.Check()
}

// Check refuses anything but the three levels.
func (l Level) Check() error {
	if !slices.Contains(Levels, l) {
		return ErrLevel.With(l)
	}
	return nil
}

// Think returns a time around usual for a bot to answer w in, never so long that it runs out.
func (w Wait) Think(random *rand.Rand, usual time.Duration) time.Duration {
	think := time.Duration(float64(usual) * (0.6 + 0.8*random.Float64()))
	if w.Time > 0 {
		return min(think, w.Time*4/5)
	}
	return think
}
