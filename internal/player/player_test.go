package player_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"suavez/internal/player"
)

func TestNameHasOneToTwentyFourCharactersAsAReaderCountsThem(t *testing.T) {
	for name, ok := range map[string]bool{
		"A": true, strings.Repeat("ã", 24): true, strings.Repeat("a\u0303", 24): true, "👩‍👩‍👧 李": true,
		"": false, "  ": false, "\u200b": false, "\x1b": false, strings.Repeat("a", 25): false, "a" + strings.Repeat("\u0303", 500): false,
	} {
		if _, err := player.CleanName(name); (err == nil) != ok {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestNameIsUniqueAtItsTableWhateverItsCaseAccentsAndSpaces(t *testing.T) {
	if _, err := player.CleanName(" joao ", "Ana", "João"); !errors.Is(err, player.ErrTaken) {
		t.Errorf("got %v", err)
	}
}

func TestWhatDrawsNothingIsNoNameAndTellsNoTwoNamesApart(t *testing.T) {
	for _, blank := range "\u3164\u2800\u115F\u1160\uFFA0\U0001D159\u17B4\u034F\u180B\uFE0F\U000E0100\u2060\u00AD\u200D\U000E0020" {
		if name, err := player.CleanName(string(blank)); !errors.Is(err, player.ErrName) {
			t.Errorf("%U alone: got %q, %v", blank, name, err)
		}
		for _, typed := range []string{"Ana" + string(blank), string(blank) + " Ana"} {
			if _, err := player.CleanName(typed, "Ana"); !errors.Is(err, player.ErrTaken) {
				t.Errorf("%+q beside Ana: got %v", typed, err)
			}
		}
	}
	if name, _ := player.CleanName("Ana ❤\uFE0F"); name != "Ana ❤\uFE0F" {
		t.Errorf("the emoji became %+q", name)
	}
}

func TestNameCannotCommandATerminal(t *testing.T) {
	if name, _ := player.CleanName("\x1b[31mAna\u202e\r\nBia"); name != "[31mAna Bia" {
		t.Errorf("got %q", name)
	}
}

func TestEqualScoresShareAPlace(t *testing.T) {
	if places := player.Places([]int{30, 80, 80, 0}); !slices.Equal(places, []int{3, 1, 1, 4}) {
		t.Errorf("got %v", places)
	}
}

func TestStreaksAreCountedAgainAndStandWhereMatchesHaveExpired(t *testing.T) {
	before := player.Streaks{Streak: 4, BestStreak: 7}
	for _, c := range []struct {
		won          []bool
		matches      int
		streak, best int
	}{
		{[]bool{true, true, false, true}, 4, 1, 2},
		{[]bool{true, true, false, true}, 20, 1, 7},
		{[]bool{true, true}, 20, 4, 7},
		{nil, 20, 4, 7},
	} {
		if got := before.Recount(c.won, c.matches); got != (player.Streaks{Streak: c.streak, BestStreak: c.best}) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
