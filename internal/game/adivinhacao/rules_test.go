package adivinhacao_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/gametest"
)

const (
	ana game.Seat = iota
	bia
)

type match struct{ *gametest.Match }

// start deals these secrets, one a player.
func start(t *testing.T, level game.Level, apart bool, secrets ...int) match {
	options := adivinhacao.Defaults(apart)
	options.Difficulty = level
	m := gametest.Start(t, options, game.Seating{Bots: make([]game.Level, len(secrets)), Apart: apart}, gametest.Env(1, nil))
	dealt := m.Events[0].(adivinhacao.Event)
	dealt.Secrets = secrets
	m.State = m.First.Apply(dealt)
	return match{m}
}

func (m match) guess(seat game.Seat, numbers ...int) {
	for _, number := range numbers {
		m.Play(seat, adivinhacao.Guess, strconv.Itoa(number))
	}
}

func (m match) search(seat game.Seat) adivinhacao.Search {
	return m.State.Shared().(adivinhacao.View).Searches[seat]
}

func TestCluesCloseTheRangeAndAHitScoresTheTriesLeftPlusOne(t *testing.T) {
	m := start(t, game.Medium, false, 37)
	if m.guess(ana, 50); m.search(ana).Clue != adivinhacao.Lower {
		t.Errorf("after 50: %+v", m.search(ana))
	}
	m.guess(ana, 25)
	if search := m.search(ana); search.Clue != adivinhacao.Higher || search.Low != 26 || search.High != 49 {
		t.Errorf("after 25: %+v", search)
	}
	m.guess(ana, 37)
	m.Scores(80)
	m.Ends(ana)
}

func TestEachDifficultyHasItsTriesAndRunningOutRevealsTheNumber(t *testing.T) {
	for level, tries := range map[game.Level]int{game.Easy: 15, game.Medium: 10, game.Hard: 5} {
		m := start(t, level, false, 99, 98)
		for guess := 1; guess <= tries; guess++ {
			m.guess(ana, guess)
		}
		if lost := m.Last(adivinhacao.Lost).Public().(adivinhacao.Event); lost.Secret != 99 {
			t.Errorf("%s: revealed %d", level, lost.Secret)
		}
		for guess := 1; guess < tries; guess++ {
			m.guess(bia, guess)
		}
		m.guess(bia, 98)
		m.Scores(0, 10)
	}
}

func TestTextOutOfRangeOrTriedNumberCostsNoTry(t *testing.T) {
	m := start(t, game.Hard, false, 37)
	for text, want := range map[string]error{
		"abc": adivinhacao.ErrNotNumber, "": adivinhacao.ErrNotNumber, "3.5": adivinhacao.ErrNotNumber, "5 0": adivinhacao.ErrNotNumber,
		"0": adivinhacao.ErrOutOfRange, "101": adivinhacao.ErrOutOfRange, "-4": adivinhacao.ErrOutOfRange,
		"99999999999999999999999": adivinhacao.ErrOutOfRange,
	} {
		m.Refuses(ana, adivinhacao.Guess, text, want)
	}
	m.guess(ana, 1, 100)
	m.Refuses(ana, adivinhacao.Guess, " 001 ", adivinhacao.ErrTried)
	m.guess(ana, 37)
	m.Scores(30)
}

func TestPlayersGoInTurnAtOneTableAndAllAtOnceInARoom(t *testing.T) {
	if waits := start(t, game.Medium, false, 5, 6).State.Waiting(); len(waits) != 1 || waits[0].Time != 0 {
		t.Errorf("a local table waits for %+v", waits)
	}
	m := start(t, game.Medium, true, 5, 6)
	if waits := m.State.Waiting(); len(waits) != 2 || waits[1].Time != 90*time.Second {
		t.Errorf("a room waits for %+v", waits)
	}
	m.guess(bia, 5, 6)
	m.Play(ana, game.Timeout, "")
	m.Scores(0, 90)
	m.Ends(bia)
}

func TestEveryPlayerGetsHerOwnSecretFromOneToAHundred(t *testing.T) {
	var secrets []int
	for seed := range uint64(40) {
		m := gametest.Start(t, adivinhacao.Defaults(false), gametest.People(adivinhacao.MaxPlayers), gametest.Env(seed, nil))
		secrets = append(secrets, m.Events[0].(adivinhacao.Event).Secrets...)
	}
	slices.Sort(secrets)
	if secrets = slices.Compact(secrets); len(secrets) != 100 || secrets[0] != 1 || secrets[99] != 100 {
		t.Errorf("the secrets were %v", secrets)
	}
}

func TestNoRoundStartsWithoutAPlayer(t *testing.T) {
	if _, err := adivinhacao.Defaults(false).Start(gametest.People(0)); err == nil {
		t.Error("it started")
	}
}

func TestEachBotLevelBeatsTheOneBelow(t *testing.T) {
	gametest.Ladder(t, adivinhacao.Defaults(false), nil)
}

func TestRandomRoundsKeepTheContract(t *testing.T) {
	gametest.Property{
		Rules: adivinhacao.Rules,
		Start: func(t *rapid.T) *gametest.Match {
			options := adivinhacao.Options{Difficulty: rapid.SampledFrom(game.Levels).Draw(t, "level"), Seconds: 90}
			return gametest.Start(t, options, gametest.Seating(t, 1), gametest.Env(rapid.Uint64().Draw(t, "seed"), nil))
		},
		Move: func(t *rapid.T, m *gametest.Match, wait game.Wait) game.Move {
			if rapid.Bool().Draw(t, "wild") {
				return wait.Answer(adivinhacao.Guess, strconv.Itoa(rapid.IntRange(-2, 103).Draw(t, "guess")))
			}
			move, _ := m.State.Bot(wait, game.Hard, m.Env)
			return move
		},
		Holds: func(t *rapid.T, m *gametest.Match) {
			// With every open secret changed, all that is shown must be just the same.
			dealt := m.Events[0].(adivinhacao.Event)
			other := dealt
			other.Secrets = slices.Clone(dealt.Secrets)
			for _, wait := range m.State.Waiting() {
				if (match{m}).search(wait.Seat).Outcome != "" {
					t.Fatalf("seat %d has finished, and has a turn", wait.Seat)
				}
				other.Secrets[wait.Seat] = -1
			}
			twin := game.Replay(m.First.Apply(other), m.Events[1:])
			if gametest.JSON([]any{twin.Shared(), other.Public()}) != gametest.JSON([]any{m.State.Shared(), dealt.Public()}) {
				t.Fatalf("a secret shows in %+v", m.State.Shared())
			}
		},
	}.Check(t)
}
