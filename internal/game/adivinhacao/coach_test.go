package adivinhacao_test

import (
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
)

// searched tries every guess at every step, and returns how many secrets the best plan finds.
func searched(low, high, tries int) (most int) {
	for guess := low; guess <= high && tries > 0; guess++ {
		most = max(most, searchedFrom(low, high, tries, guess))
	}
	return most
}

func searchedFrom(low, high, tries, guess int) int {
	if guess < low || guess > high {
		return searched(low, high, tries-1)
	}
	return 1 + searched(low, guess-1, tries-1) + searched(guess+1, high, tries-1)
}

func TestCoachsChancesEqualAnExhaustiveSearch(t *testing.T) {
	const low = 5
	for high := low; high < low+18; high++ {
		for tries := 1; tries <= 5; tries++ {
			best := searched(low, high, tries)
			for guess := low - 1; guess <= high+1; guess++ {
				lesson := adivinhacao.Weigh(low, high, tries, guess)
				if lesson.Best.Wins != best || lesson.Kept.Wins != searchedFrom(low, high, tries, guess) || lesson.Kept.Of != high-low+1 {
					t.Fatalf("%+v: the search finds %d at best, and %d from this guess", lesson, best, searchedFrom(low, high, tries, guess))
				}
			}
			if advice := adivinhacao.Weigh(low, high, tries, low).Advice; searchedFrom(low, high, tries, advice) != best {
				t.Fatalf("from %d to %d with %d tries, %d is bad advice", low, high, tries, advice)
			}
		}
	}
}

func TestCoachSpeaksOnlyOnceTheSearchIsOver(t *testing.T) {
	m := start(t, game.Hard, false, 37)
	if m.guess(ana, 90, 95, 36); m.search(ana).Lessons != nil {
		t.Error("the coach spoke during play")
	}
	m.guess(ana, 37)
	lessons := m.search(ana).Lessons
	if len(lessons) != 4 || lessons[0].Best != (adivinhacao.Chance{Wins: 31, Of: 100, Percent: 31}) || lessons[0].Kept.Wins != 26 ||
		lessons[1].Kept.Wins != 7 || lessons[3].Low != 37 || lessons[3].High != 89 {
		t.Errorf("the lessons are %+v", lessons)
	}
}
