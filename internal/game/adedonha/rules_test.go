package adedonha_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
)

func TestASoleAnswerScoresTenAndASharedOneFive(t *testing.T) {
	m := begin(t, gametest.Room(3))
	m.hand("arara,Azul,amora", "ARARAS,Amarelo,", "Baleia,azul,Abacate")
	m.equal(m.column(), []string{"Arara[0 1] passed 5", "Baleia[2] wrong 0"})
	m.until(adedonha.Tallying)
	m.Scores(20, 15, 15)
	m.equal(m.own(2).Scored, []adedonha.Entry{{Word: "Baleia", Refused: true}, {Word: "Azul", Points: 5}, {Word: "Abacate", Points: 10}})
	m.moveOn()
	m.Ends(0)
}

func TestTwoNamesOfOneEntryAreTheSameAnswer(t *testing.T) {
	m := begin(t, gametest.Room(2), func(o *adedonha.Options) { o.Columns = []string{"Fruta", "Cor", "Animal"} })
	m.hand("abacaxi", "ananas")
	m.equal(m.column(), []string{"Abacaxi=Ananás[0 1] passed 5"})
}

func TestTheJudgePassesWhatItKnowsAndRefusesTheWrongLetter(t *testing.T) {
	for probe, want := range map[string]adedonha.Verdict{
		"Animal A águia": adedonha.Passed, "Animal E elefamte": adedonha.Passed, "Animal A a arara": adedonha.Passed,
		"Fruta B é banana": adedonha.Passed, "Fruta E é banana": adedonha.Wrong, "Fruta A a banana": adedonha.Wrong,
		"Fruta B bergamota": adedonha.Passed, "Fruta T bergamota": adedonha.Wrong,
		"filmes-e-series O O Rei Leão": adedonha.Passed, "filmes-e-series R o rei leao": adedonha.Passed,
		"filmes-e-series L O Rei Leão": adedonha.Wrong,
		"País C Xina":                  adedonha.Passed, "País X Xina": adedonha.Doubtful,
		"Animal F foca-do-norte": adedonha.Doubtful, "Animal M mesa": adedonha.Doubtful, "Animal A mesa": adedonha.Wrong,
		"livre C chata": adedonha.Doubtful, "livre C uma chata": adedonha.Doubtful, "livre B chata": adedonha.Wrong,
		"Animal A a": "", "Animal A ???": "", "linguagens-de-programacao C c": adedonha.Passed,
	} {
		parts := strings.SplitN(probe, " ", 3)
		list, _ := packs.Titled(parts[0])
		if got, _ := adedonha.Judge(list, parts[1], parts[2]); got.Verdict != want {
			t.Errorf("%s is %+v, want %q", probe, got, want)
		}
	}
}

func TestStopNeedsTenSecondsAndAFullSheet(t *testing.T) {
	m := begin(t, gametest.Room(2))
	m.equal(m.asks(), "0:sheet/1m30s 1:sheet/1m30s -1:warmup/10s")
	m.equal(m.write(0, adedonha.Stop, "Arara,Azul,Amora"), adedonha.ErrStopEarly)
	m.moveOn()
	m.equal(m.view().CanStop, true)
	m.equal(m.write(0, adedonha.Stop, "Arara, ,Amora"), adedonha.ErrStopBlank)
	m.equal(m.write(0, adedonha.Stop, "Arara,Azul,Amora"), nil)
}

func TestAfterStopTheOthersHaveThreeSecondsAndWhatTheyTypedCounts(t *testing.T) {
	m := begin(t, gametest.Room(3))
	m.moveOn()
	onItsWay := m.wait(1).Answer(adedonha.Draft, "")
	onItsWay.Fields = map[string]string{"0": "Anta"}
	m.equal(m.write(0, adedonha.Stop, "Arara,Azul,Amora"), nil)
	m.equal(m.asks(), "1:sheet/3s 2:sheet/3s")
	m.equal(m.Send(onItsWay), nil)
	m.equal(m.write(2, adedonha.Stop, "Abelha,Anil,Açaí"), nil)
	m.equal(m.view().Caller, 0)
	m.until(adedonha.Over)
	m.Scores(30, 10, 30)
	m.Ends(0, 2)
}

func TestACallerWithARefusedAnswerLosesTenDownToZero(t *testing.T) {
	for sheet, want := range map[string]int{"Arara,Anil,Banana": 10, "Baleia,Azul,Banana": 0, "Arara,Anil,a": 10, "B,C,D": 0} {
		m := begin(t, gametest.Room(2))
		m.moveOn()
		m.equal(m.write(0, adedonha.Stop, sheet), nil)
		m.equal(m.write(1, adedonha.Sheet, "Baleia,Azul,Amora"), nil)
		m.until(adedonha.Tallying)
		m.equal([]int{m.Points[0], m.view().Earned[0]}, []int{want, want})
	}
}

func TestATimeoutEndsOnlyItsOwnSheet(t *testing.T) {
	m := begin(t, gametest.Room(3))
	before := m.wait(2)
	m.Play(0, game.Timeout, "")
	m.equal(m.asks(), "1:sheet/1m30s 2:sheet/1m30s -1:warmup/10s")
	m.equal(m.wait(2), before)
}

func TestDraftsAddUpAndChangeNothingThatOthersSee(t *testing.T) {
	m := begin(t, gametest.Room(2))
	seen := func() string { return gametest.JSON([]any{m.view(), m.State.Waiting(), m.own(1)}) }
	before := seen()
	m.equal(m.write(0, adedonha.Draft, "Arara,Azu"), nil)
	teammate := m.wait(0).Answer(adedonha.Draft, "")
	teammate.Fields = map[string]string{"1": "", "2": "Amora"}
	m.equal(m.Send(teammate), nil)
	m.equal(m.own(0).Draft, map[string]string{"0": "Arara", "2": "Amora"})
	m.equal(seen(), before)
}

func TestABadSheetIsRefused(t *testing.T) {
	m := begin(t, gametest.Room(2))
	m.equal(m.write(0, adedonha.Draft, "a,b,c,d"), game.ErrUnknownMove)
	m.equal(m.write(0, adedonha.Sheet, strings.Repeat("a", 61)), game.ErrTooLong.With(60))
	m.Refuses(0, adedonha.Vote, "", game.ErrUnknownMove)
}

func TestAtOneKeyboardPlayersTakeTurnsWithNoStop(t *testing.T) {
	m := begin(t, game.Seating{Bots: []game.Level{game.Person, game.Easy, game.Person}})
	m.equal(m.asks(), "0:ready/0s")
	m.Play(0, adedonha.Ready, "")
	m.equal(m.asks(), "0:sheet/1m30s")
	m.equal(m.write(0, adedonha.Stop, "Arara,Azul,Amora"), adedonha.ErrStopInTurns)
	m.Play(0, game.Timeout, "")
	m.equal(m.asks(), "2:ready/0s")
	m.Play(2, adedonha.Ready, "")
	m.Play(2, adedonha.Sheet, "")
	m.equal(m.asks(), "1:sheet/1m30s")
}

func TestNoLetterReturnsAndTheMatchEndsWhenTheyRunOut(t *testing.T) {
	m := begin(t, gametest.Room(2), func(o *adedonha.Options) { o.Rounds, o.Letters = 20, "k, Á; b k" })
	if rounds := m.State.Shared().(adedonha.View).Rounds; rounds != 3 {
		t.Errorf("%d rounds are announced for three letters", rounds)
	}
	m.until(adedonha.Over)
	m.equal(lettersOf(m), "ABK")
	m.Ends()
}

func lettersOf(m match) string {
	var letters []string
	for _, event := range m.Events {
		letters = append(letters, event.(adedonha.Event).Letter)
	}
	slices.Sort(letters)
	return strings.Join(letters, "")
}

func TestALetterNeedsThreeWellKnownEntriesInEachBuiltInColumn(t *testing.T) {
	draw := func(columns ...string) string {
		m := begin(t, gametest.Room(2), func(o *adedonha.Options) { o.Rounds, o.Letters, o.Columns = 20, "", columns })
		m.until(adedonha.Over)
		return lettersOf(m)
	}
	// Acre, Alagoas, Amapá…; Maranhão, Minas Gerais…; Pará, Paraná…; Rio de Janeiro…; São Paulo, Sergipe, Santa Catarina.
	if got := draw("estados-do-brasil", "Um", "Dois"); got != "AMPRS" {
		t.Errorf("the states were played with %s", got)
	}
	if got := draw("Um", "Dois", "Três"); len(got) != 20 || strings.ContainsAny(got, "KWY") {
		t.Errorf("free titles were played with %s", got)
	}
}

func TestTheTallyShowsAnswersThatNobodyThoughtOf(t *testing.T) {
	catalog := gametest.Catalog("Bichos: Anta, Arara, Baleia", "Tintas: Azul, Anil, Âmbar, Amarelo")
	options := adedonha.Options{Rounds: 1, Seconds: 90, Columns: []string{"Bicho", "Tintas", "Livre"}, Letters: "A"}
	m := match{gametest.Start(t, options, gametest.Room(2), gametest.Env(1, catalog)), t}
	m.moveOn()
	m.hand("arara,azul", "")
	m.until(adedonha.Tallying)
	missed := m.view().Missed
	m.equal([]any{missed[0], len(missed[1]), slices.Contains(missed[1], "Azul"), missed[2]}, "[[Anta] 2 false []]")
}

func TestARemovedPlayerIsNeitherWaitedForNorReadNorCrowned(t *testing.T) {
	m := begin(t, gametest.Room(3), func(o *adedonha.Options) { o.Rounds, o.Letters = 2, "AB" })
	m.hand(map[string]string{"A": "Arara,Azul", "B": "Baleia,Bege"}[m.view().Letter], "", "")
	m.until(adedonha.Writing)
	sheet := map[string]string{"A": "Arara", "B": "Baleia"}[m.view().Letter]
	m.equal(m.write(0, adedonha.Draft, sheet), nil)
	m.equal(m.write(1, adedonha.Sheet, sheet), nil)
	m.Play(2, adedonha.Sheet, "")
	m.Forfeit(0)
	m.equal(m.column(), []string{sheet + "[1] passed 10"})
	m.until(adedonha.Over)
	m.Scores(20, 10, 0)
	m.Ends(1)
}

func TestTheMatchEndsWhenOnePlayerIsLeft(t *testing.T) {
	m := begin(t, gametest.Room(2))
	m.Forfeit(1)
	m.Ends()
}

func TestASetUpIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct {
		columns, letters string
		want             error
	}{
		{"Nome,Cor", "", game.ErrTitleCount}, {"a,b,c,d,e,f,g,h,i,j,k", "", game.ErrTitleCount},
		{"Nome,Cor,cores", "", game.ErrTitleTwice}, {"Sogra,Cor,SOGRA!", "", game.ErrTitleTwice},
		{"Nome,Cor,…", "", game.ErrTitle}, {"Nome,Cor," + strings.Repeat("é", 41), "", game.ErrTitle},
		{"Nome,Cor,Fruta", "A-F", game.ErrLetters}, {"Nome,Cor,Fruta", "A1", game.ErrLetters},
		{"Nome,Profissão,Minha sogra é…", "ç, k", nil},
	} {
		options := adedonha.Options{Rounds: 1, Seconds: 90, Columns: strings.Split(c.columns, ","), Letters: c.letters}
		if err := options.Check(true, packs); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestEachLevelOfBotBeatsTheOneBelow(t *testing.T) {
	options := adedonha.Defaults()
	options.Rounds = 1
	gametest.Ladder(t, options, packs)
}

func TestStopCatchesABotHalfway(t *testing.T) {
	m := begin(t, game.Seating{Bots: []game.Level{game.Person, game.Hard}, Apart: true})
	m.moveOn()
	step := func() {
		move, _ := m.State.Bot(m.wait(1), game.Hard, m.Env)
		m.equal(m.Send(move), nil)
	}
	step()
	m.equal(m.write(0, adedonha.Stop, "Arara,Azul,Amora"), nil)
	step()
	m.until(adedonha.Tallying)
	sheet := m.own(1).Scored
	m.equal([]any{sheet[0].Points > 0, sheet[1].Word, sheet[2].Word}, []any{true, "", ""})
}

func TestABotCallsStopAndKeepsWithinTheClock(t *testing.T) {
	m := begin(t, game.Seating{Bots: []game.Level{game.Person, game.Hard}, Apart: true}, func(o *adedonha.Options) { o.Seconds = 15 })
	m.moveOn()
	left := m.wait(1).Time
	for range 3 {
		move, think := m.State.Bot(m.wait(1), game.Hard, m.Env)
		left -= think
		m.equal(m.Send(move), nil)
	}
	m.equal([]any{m.view().Caller, left > 0}, []any{1, true})
}
