package lesson_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/game/recall"
	"suavez/internal/game/sheet"
	"suavez/internal/lesson"
	"suavez/internal/room"
	"suavez/internal/table"
)

func TestForcaForgivesAccentsUnlessSpellingIsStrict(t *testing.T) {
	plan := listed("", "maçã", "pé")
	r := begin(t, plan)
	r.play(forca.Letter, "z", "m", "a", "c")
	r.next().play(forca.Word, "PE")
	has(t, r.plan, r.marks, "maçã found 1Z", "pé found")

	plan.Strict = true
	r = begin(t, plan)
	r.play(forca.Letter, "m", "a", "c", "ç")
	equal(t, r.view().(forca.View).Pattern, []string{"M", "A", "Ç", ""})
	r.play(forca.Letter, "á", "ã")
	r.next().play(forca.Word, "pe", "pê")
	r.refuses(forca.Word, "PE", forca.ErrTriedWord)
	r.play(forca.Word, "Pé")
	has(t, r.plan, r.marks, "maçã found 2CÁ", "pé found 2")
	r.isOver()
}

func TestStrictForcaRevealsByItsBareLetterOneThatHasNoKey(t *testing.T) {
	plan := listed("", "müñ")
	plan.Strict = true
	r := begin(t, plan)
	r.play(forca.Letter, "m", "u", "n")
	has(t, r.plan, r.marks, "müñ found")
}

func TestMissedWordsComeBackOnceAndAreCountedApart(t *testing.T) {
	plan := listed("forca", "uva", "caju", "figo")
	plan.Second, plan.MaxErrors = true, 1
	r := begin(t, plan)
	r.play(forca.Letter, "z")
	r.next().play(forca.Word, "caju")
	r.next().play(forca.Letter, "x")
	equal(t, r.next().stage.Progress, room.Progress{Stage: 4, Stages: 6})
	r.play(forca.Word, "uva")
	r.next().play(forca.Letter, "k")
	r.isOver()
	has(t, r.plan, r.marks, "uva 1Z", "caju found", "figo 1X", "uva found second", "figo second 1K")
	equal(t, r.plan.Recap(r.marks), lesson.Recap{Game: "forca", Found: 1, Of: 3, Regained: 1, Stars: 2, Lines: []lesson.RecapLine{
		{Label: "uva", Regained: true}, {Label: "caju", Found: true}, {Label: "figo"},
	}})
}

func TestInCategoriasAWrongAnswerCostsNothingAndSheSaysWhenSheIsDone(t *testing.T) {
	r := begin(t, listed("categorias", "maçã; vermelha", "melancia", "limão; azedo", "caju"))
	r.play(recall.Answer, "pedra", "MACA", "melansia", "Caju", "sapato")
	r.refuses(recall.Answer, "maçãs", recall.ErrSaid)
	r.refuses(recall.Answer, "Pedra", recall.ErrSaid)
	if shown := gametest.JSON(r.table.Update(nil)); strings.Contains(shown, "limão") || strings.Contains(shown, "azedo") {
		t.Errorf("she is shown %s", shown)
	}
	r.play(recall.Hint, "")
	equal(t, r.view().(recall.View).Clue, &recall.Clue{Hint: "azedo"})
	r.refuses(recall.Hint, "", game.ErrUnknownMove)
	r.play(recall.Done, "")
	r.isOver()
	has(t, r.plan, r.marks, "maçã “MACA” found", "melancia “melansia” found", "caju found", "limão", "pedra extra", "sapato extra")
	equal(t, r.plan.Recap(r.marks).Of, 4)
}

func TestStrictCategoriasSendsASlipBackAndItsSecondRoundGivesInitials(t *testing.T) {
	plan := listed("categorias", "maçã", "limão; azedo")
	plan.Strict, plan.Second = true, true
	r := begin(t, plan)
	r.play(recall.Answer, "maca", "limao", "maça", "Maçã")
	r.play(recall.Done, "")
	equal(t, r.next().view().(recall.View).Clue, &recall.Clue{Hint: "azedo", Initial: "L"})
	r.play(recall.Answer, "limão")
	r.isOver()
	has(t, r.plan, r.marks, "maçã “maça” found 2", "limão “limao” 1", "limão found second")
}

func TestDrummingOnTheKeysEndsCategorias(t *testing.T) {
	r := begin(t, listed("categorias", "uva"))
	for n := range recall.MostUnknown {
		r.play(recall.Answer, fmt.Sprint("x", n))
	}
	r.isOver()
}

func stop(letters string, list ...string) lesson.Plan {
	plan := listed("adedonha", list...)
	plan.Letters, plan.Columns = letters, []string{"Animal", "Nome", "Cor", "Herói"}
	return plan
}

func TestStopJudgesWhatItsListsKnowAndLeavesTheRestToTheTeacher(t *testing.T) {
	plan := stop("m", "maçã", "melão", "uva")
	plan.Second = true
	r := begin(t, plan)
	if err := r.try(game.Move{Kind: sheet.Draft, Fields: fields("maca")}); err != nil {
		t.Fatal(err)
	}
	if err := r.try(game.Move{Kind: sheet.Hand, Fields: map[string]string{"1": "gato", "3": "marrom", "4": "Magneto"}}); err != nil {
		t.Fatal(err)
	}
	equal(t, len(r.view().(sheet.View).Answers[2].Examples), 2)
	first := []string{"Feira · M “maca” found", "Animal · M “gato” 1", "Nome · M", "Cor · M “marrom” found", "Herói · M “Magneto” doubtful"}
	has(t, r.plan, r.marks, first...)
	equal(t, r.marks[0].Item, 0)
	equal(t, r.plan.Recap(r.marks).Pending, 1)

	// A ruling against her does not add to a second round that has begun.
	r.marks[4] = r.marks[4].Rule(false)
	r.next().hand("macaco", "")
	r.isOver()
	has(t, r.plan, r.marks, append(first, "Animal · M “macaco” found second", "Nome · M second")...)
}

func TestStrictStopRefusesAKnownMisspellingAndDoubtsAFormThatNoListSpells(t *testing.T) {
	plan := stop("m", "maçã")
	plan.Strict = true
	r := begin(t, plan)
	r.hand("maca", "macacos", "Maria", "m", "")
	has(t, r.plan, r.marks, "Feira · M “maca” 1", "Animal · M “macacos” doubtful", "Nome · M “Maria” found", "Cor · M", "Herói · M")
	equal(t, r.view().(sheet.View).Answers[0], sheet.Answer{Wrote: "maca", Verdict: sheet.Misspelt, Word: "maçã"})
}

func TestStopDrawsEachLetterOnceAndOnlyThoseOfTheList(t *testing.T) {
	plan := listed("adedonha", "banana", "caju", "Água")
	plan.Rounds = 5
	r, letters := begin(t, plan), map[string]bool{}
	for round := range 3 {
		if round > 0 {
			r.next()
		}
		letters[r.view().(sheet.View).Letter] = true
		r.hand()
	}
	r.isOver()
	equal(t, letters, map[string]bool{"A": true, "B": true, "C": true})
}

func TestAdivinhacaoPlaysEveryNumberOfHerRangeEvenZero(t *testing.T) {
	plan := lesson.Plan{Title: "Números", Game: "adivinhacao", High: 2, Rounds: 10, Tries: 2}
	r, secrets := begin(t, plan), map[int]bool{}
	r.refuses(adivinhacao.Guess, "3", adivinhacao.ErrOutOfSpan)
	for round := range 10 {
		if round > 0 {
			r.next()
		}
		r.play(adivinhacao.Guess, "1")
		search := r.view().(adivinhacao.View).Searches[0]
		want := "1 found"
		if search.Outcome == "" {
			r.play(adivinhacao.Guess, strconv.Itoa(search.Low))
			want = fmt.Sprint(search.Low, " found 1")
		}
		has(t, r.plan, r.marks[round:], want)
		equal(t, r.view().(adivinhacao.View).Searches[0].Lessons[0].Best, adivinhacao.Chance{Wins: 3, Of: 3, Percent: 100})
		secrets[r.marks[round].Number] = true
	}
	r.isOver()
	equal(t, secrets, map[int]bool{0: true, 1: true, 2: true})
}

func TestALargeNumberMayBeWrittenWithItsThousandsApart(t *testing.T) {
	r := begin(t, lesson.Plan{Title: "Milhar", Game: "adivinhacao", Low: 1000, High: 1_000_000})
	r.play(adivinhacao.Guess, "1.000", "12 345", "1,000,000")
	r.refuses(adivinhacao.Guess, "1000.5", adivinhacao.ErrOutOfSpan)
	view := r.view().(adivinhacao.View)
	equal(t, view.Searches[0].Guesses, []int{1000, 12345, 1_000_000})
	equal(t, view.Tries, 30)
}

func TestAPlanAndASeedGiveOneRun(t *testing.T) {
	for _, name := range []string{"forca", "categorias", "adedonha", "adivinhacao"} {
		plan := checked(t, listed(name, "banana", "caju", "pera", "maçã", "tâmara", "lima"))
		opening := func(seed uint64) string {
			r := (&run{t: t, plan: plan, draw: plan.Draw(seed, 0)}).next()
			return gametest.JSON(r.saved)
		}
		if first := opening(7); first != opening(7) || first == opening(8) {
			t.Errorf("%s opens with %s", name, first)
		}
	}
}

func TestThePupilsOrderIsTheReleasedOne(t *testing.T) {
	equal(t, listed("", "uva", "caju", "pera", "figo", "lima").Draw(1, 2).Order, rand.New(rand.NewPCG(1, 2)).Perm(5))
}

func TestADamagedDrawPlaysNothing(t *testing.T) {
	plan := checked(t, listed("", "uva", "caju"))
	for _, order := range [][]int{nil, {0}, {0, 0}, {0, 2}, {-1, 0}} {
		draw := lesson.Draw{Order: order}
		if _, err := plan.Next(draw, nil); !errors.Is(err, room.ErrBroken) || plan.Marks(draw, 1, table.Update{}) != nil {
			t.Errorf("the order %v gives %v", order, err)
		}
	}
}

func TestNoRoomOffersALessonsOwnGames(t *testing.T) {
	for _, name := range []string{recall.Name, sheet.Name} {
		if _, err := table.Find(name); !errors.Is(err, table.ErrUnknownGame) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
