package forca_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
)

const (
	ana game.Seat = iota
	bia
	caio
)

type match struct{ *gametest.Match }

func start(t *testing.T, word string, options forca.Options, seating game.Seating) match {
	t.Helper()
	return match{gametest.Start(t, options, seating, gametest.Env(1, gametest.Catalog("Coisas: "+word)))}
}

func alone(t *testing.T, word string) match {
	return start(t, word, forca.Defaults(false), gametest.People(1))
}

func (m match) try(seat game.Seat, letters string) {
	for _, letter := range letters {
		m.Play(seat, forca.Letter, string(letter))
	}
}

func (m match) view() forca.View { return m.State.Shared().(forca.View) }

func (m match) shows(t *testing.T, want string) {
	t.Helper()
	got := ""
	for _, place := range m.view().Pattern {
		got += cmp.Or(place, "_")
	}
	if got != want {
		t.Errorf("the word shows as %s, want %s", got, want)
	}
}

func TestRightLetterFillsEveryPlaceAndThePlatformStays(t *testing.T) {
	m := alone(t, "Banana")
	m.try(ana, "a")
	m.shows(t, "_A_A_A")
	if view := m.view(); view.Errors != 0 || view.Mood != forca.MoodRight || view.Category != "Coisas" {
		t.Errorf("the view is %+v", view)
	}
}

func TestPlainLetterRevealsItsAccentedFormsAndTheOtherWayRound(t *testing.T) {
	m := alone(t, "Açaí")
	m.try(ana, "ci")
	m.shows(t, "_Ç_Í")
	m.Play(ana, forca.Letter, "a\u0303")
	m.Ends(ana)
}

func TestAllThatIsNotALetterShowsFromTheStartAndTheWordCanBeWon(t *testing.T) {
	for word, c := range map[string][2]string{
		"guarda-chuva": {"______-_____", "guardchv"}, "pau-d'água": {"___-_'____", "paudg"}, "MP3": {"__3", "mp"}, "São Paulo": {"___ _____", "saopul"},
	} {
		m := alone(t, word)
		m.shows(t, c[0])
		m.try(ana, c[1])
		m.Ends(ana)
	}
}

func TestWrongLetterGoesToTheCemeteryOnce(t *testing.T) {
	m := alone(t, "Banana")
	m.try(ana, "bz")
	for _, tried := range []string{"z", "Z", "b"} {
		m.Refuses(ana, forca.Letter, tried, forca.ErrTriedLetter)
	}
	for _, other := range []string{"7", "~", "", "\x12", "ab"} {
		m.Refuses(ana, forca.Letter, other, forca.ErrNotLetter)
	}
	if view := m.view(); view.Errors != 1 || !slices.Equal(view.Wrong, []string{"Z"}) || view.Mood != forca.MoodWrong {
		t.Errorf("the view is %+v", view)
	}
}

func TestWinScoresAHundredLessTenAnError(t *testing.T) {
	m := alone(t, "Uva")
	m.try(ana, "xyuva")
	if m.Scores(80); m.view().Mood != forca.MoodSaved {
		t.Errorf("the mood is %s", m.view().Mood)
	}
}

func TestHeHangsWhenThePlatformIsGoneAndTheWordIsRevealed(t *testing.T) {
	for pieces := 1; pieces <= forca.MostErrors; pieces++ {
		m := start(t, "Uva", forca.Options{MaxErrors: pieces, Difficulty: game.Medium}, gametest.People(1))
		m.try(ana, "bcdefghijk"[:pieces])
		m.Ends()
		m.Scores(0)
		if m.shows(t, "UVA"); m.view().Mood != forca.MoodHanged {
			t.Errorf("the mood is %s", m.view().Mood)
		}
	}
}

func TestWholeWordWinsIfRightAndCostsOnePieceIfWrong(t *testing.T) {
	m := alone(t, "Pé-de-moleque")
	m.Play(ana, forca.Word, "paçoca")
	m.Refuses(ana, forca.Word, "PACOCA", forca.ErrTriedWord)
	m.Play(ana, forca.Word, "pe de moleque")
	m.Scores(90)
}

func TestPlatformHasFromOneToTenPieces(t *testing.T) {
	for _, pieces := range []int{0, 11} {
		if err := (forca.Options{MaxErrors: pieces}).Check(false, nil); !errors.Is(err, forca.ErrMaxErrors) {
			t.Errorf("%d: got %v", pieces, err)
		}
	}
}

func TestAddedWordHasThreeToTwentyLetters(t *testing.T) {
	for word, ok := range map[string]bool{
		"PÃO": true, strings.Repeat("A", 20): true, "guarda-chuva": true,
		"": false, "PÉ": false, strings.Repeat("A", 21): false, "MP3X": false, "a-b": false,
	} {
		if _, err := forca.CleanWord(word); (err == nil) != ok {
			t.Errorf("%q: got %v", word, err)
		}
	}
}

func TestInARoomARightLetterKeepsTheTurnAndAWrongOneOrSilencePassesIt(t *testing.T) {
	m := start(t, "Banana", forca.Defaults(true), gametest.Room(3))
	if allowed := m.State.Waiting()[0].Time; allowed != 20*time.Second {
		t.Errorf("a turn lasts %v", allowed)
	}
	m.try(ana, "az")
	m.Play(bia, game.Timeout, "")
	m.try(caio, "nb")
	m.Scores(30, 0, 80)
	if m.Ends(caio); m.view().Errors != 1 {
		t.Errorf("%d pieces fell", m.view().Errors)
	}
}

func TestMatchThatNobodyAnswersIsGivenUp(t *testing.T) {
	m := start(t, "Banana", forca.Defaults(true), gametest.Room(2))
	for turn := range 6 {
		m.Play(game.Seat(turn%2), game.Timeout, "")
	}
	m.Ends()
}

func setting(t *testing.T, round int) match {
	options, seating := forca.Defaults(true), gametest.Room(3)
	options.Setter, options.MaxErrors, seating.Round = true, 2, round
	return start(t, "Banana", options, seating)
}

func TestPlayersTakeTurnsToSetTheWordAndTheSetterScoresIfItIsNotFound(t *testing.T) {
	m := setting(t, 1)
	m.Refuses(bia, forca.Set, "pé", forca.ErrWord)
	m.Play(bia, forca.Set, "Jiló")
	if m.State.Private(bia) == nil || m.State.Private(ana) != nil {
		t.Error("the word is not the setter's alone")
	}
	m.try(caio, "x")
	m.try(ana, "y")
	m.Scores(0, 50, 0)
}

func TestWordIsDrawnForASetterWhoSaysNothing(t *testing.T) {
	m := setting(t, 0)
	m.Play(ana, game.Timeout, "")
	m.shows(t, "______")
}
