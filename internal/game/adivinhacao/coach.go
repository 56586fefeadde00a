package adivinhacao

import "suavez/internal/game"

// Chance is an exact probability: Wins of the Of numbers that were still open.
type Chance struct {
	Wins    int `json:"wins"`
	Of      int `json:"of"`
	Percent int `json:"percent"`
}

func chance(wins, of int) Chance { return Chance{wins, of, (200*wins + of) / (2 * of)} }

// Text tells the chance as a percentage, and as the fraction that it is.
func (c Chance) Text() game.Text {
	return game.Text{Key: "coach.chance", Blanks: game.Blanks{"percent": c.Percent, "wins": c.Wins, "of": c.Of}}
}

// Lesson is the coach's view of one guess.
type Lesson struct {
	Guess int `json:"guess"`
	// Low, High and Tries are what was open, and left, before it.
	Low   int `json:"low"`
	High  int `json:"high"`
	Tries int `json:"tries"`
	// Best is the chance of winning with perfect play, which Advice keeps. Kept is the chance
	// with this guess, and perfect play after it.
	Best   Chance `json:"best"`
	Kept   Chance `json:"kept"`
	Advice int    `json:"advice"`
}

// Remark returns what the coach says of the guess.
func (l Lesson) Remark() game.Line {
	key, tone := "coach.good", game.Good
	if l.Guess < l.Low || l.Guess > l.High {
		key, tone = "coach.outside", game.Bad
	} else if l.Kept.Wins < l.Best.Wins {
		key, tone = "coach.better", game.Bad
	}
	return game.Fact{Seat: game.Nobody}.Say(tone, key, game.Blanks{"advice": l.Advice, "kept": l.Kept.Percent})
}

// covered returns how many of some open numbers can be found with so many tries: the first try
// finds one, and each later one twice as many as the one before.
func covered(open, tries int) int { return min(open, 1<<tries-1) }

// Weigh returns the lesson of a guess, when the secret is equally likely anywhere from low to high.
func Weigh(low, high, tries, guess int) Lesson {
	open := high - low + 1
	lesson := Lesson{Guess: guess, Low: low, High: high, Tries: tries, Advice: (low + high) / 2}
	lesson.Best, lesson.Kept = chance(covered(open, tries), open), chance(covered(open, tries-1), open)
	if guess >= low && guess <= high {
		lesson.Kept = chance(1+covered(guess-low, tries-1)+covered(high-guess, tries-1), open)
	}
	return lesson
}

// review returns the lesson of each guess of a search that is over.
func review(search Search, span Span, tries int) (lessons []Lesson) {
	low, high := span.Bounds()
	for used, guess := range search.Guesses {
		lessons = append(lessons, Weigh(low, high, tries-used, guess))
		if guess < search.Secret {
			low = max(low, guess+1)
		} else {
			high = min(high, guess-1)
		}
	}
	return lessons
}
