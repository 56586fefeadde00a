package lesson_test

import (
	"encoding/json"
	"errors"
	"net/url"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/lesson"
	"suavez/internal/table"
)

func decoded(t *testing.T, stored string) (plan lesson.Plan) {
	t.Helper()
	if err := json.Unmarshal([]byte(stored), &plan); err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestAReleasedPlanIsForcaAndIsStoredAsItWas(t *testing.T) {
	const stored = `{"title":"5º A","words":[{"word":"maçã","hint":"fruta"}],"maxErrors":3,"gentle":true}`
	plan := checked(t, decoded(t, stored))
	equal(t, plan.GameName(), forca.Name)
	equal(t, gametest.JSON(plan), stored)
}

func TestAPlanThatCannotBePlayedIsRefusedByItsCause(t *testing.T) {
	const list, number, stop = `"words":[{"word":"uva"}]`, `"game":"adivinhacao",`, `"game":"adedonha",`
	for options, want := range map[string]error{
		`"game":"xadrez"`:                          table.ErrUnknownGame,
		`"game":"recall",` + list:                  table.ErrUnknownGame,
		`"game":"categorias"`:                      lesson.ErrListSize,
		`"game":"categorias","title":"!!",` + list: lesson.ErrTopic,
		`"title":" ",` + list:                      lesson.ErrTitle,
		`"maxErrors":11,` + list:                   forca.ErrMaxErrors,
		`"lang":"fr",` + list:                      lesson.ErrLang,
		`"words":[{"word":""}]`:                    lesson.ErrWord,
		`"words":[{"word":"pé"},{"word":"PE"}]`:    lesson.ErrWord,
		number + `"low":5,"high":5`:                adivinhacao.ErrSpan,
		number + `"low":5`:                         adivinhacao.ErrSpan,
		number + `"low":-1,"high":5`:               adivinhacao.ErrSpan,
		number + `"high":1000001`:                  adivinhacao.ErrSpan,
		number + `"tries":31`:                      adivinhacao.ErrTries,
		number + `"rounds":11`:                     lesson.ErrRounds,
		stop + `"rounds":-1`:                       lesson.ErrRounds,
		stop + `"columns":["Cor","Nome"]`:          game.ErrTitleCount,
		stop + `"columns":["Cor","Cores","Nome"]`:  game.ErrTitleTwice,
		stop + `"letters":"A-F"`:                   game.ErrLetters,
		stop + `"words":[{"word":"3 porquinhos"}]`: adedonha.ErrNoLetter,
		stop + `"columns":["Cor","feira"],` + list: game.ErrTitleTwice,
	} {
		if _, err := decoded(t, `{"title":"Feira","maxErrors":6,`+options+`}`).Check(); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", options, err, want)
		}
	}
}

func TestStopFillsInItsColumnsWithoutRepeatingTheList(t *testing.T) {
	plan := listed("adedonha")
	equal(t, len(checked(t, plan).Headings()), 6)
	plan = listed("adedonha", "tatu")
	plan.Title = "Animal"
	equal(t, checked(t, plan).Headings(), []string{"Animal", "Nomes", "Objetos"})
	plan.Title, plan.Lang = "Farm", "en"
	equal(t, checked(t, plan).Headings(), []string{"Farm", "Names", "Animals", "Objects"})
}

func TestTheFormKeepsOnlyTheOptionsOfTheGameThatWasPicked(t *testing.T) {
	const all = "&maxErrors=4&theme=gallows&strict=on&second=on&speak=on&capitals=on&coach=on&rounds=2&low=0&high=20&tries=&letters=u,+b" +
		"&columns=+Cor+%3B+nome,,%09Herói,&listLang=pt-BR"
	const words, shared = `"title":"Feira","words":[{"word":"uva"}],`, `"lang":"pt-BR","strict":true,"second":true,"speak":true,"capitals":true`
	for name, want := range map[string]string{
		"forca":       words + `"maxErrors":4,` + shared,
		"categorias":  words + shared,
		"adedonha":    words + shared + `,"rounds":2,"columns":["Cor","nome","Herói"],"letters":"BU","pool":"BU"`,
		"adivinhacao": `"title":"Feira","words":[],"lang":"pt-BR","speak":true,"capitals":true,"rounds":2,"high":20,"coach":true`,
	} {
		values, _ := url.ParseQuery("game=" + name + all)
		plan, err := listed("", "uva").WithForm(values)
		if err != nil {
			t.Fatal(err)
		}
		plan = checked(t, plan)
		equal(t, plan, decoded(t, `{"game":"`+name+`",`+want+`}`))
		equal(t, checked(t, plan), plan)
	}
}

func TestTheFormNamesWhatIsNoNumber(t *testing.T) {
	plan, err := listed("").WithForm(url.Values{"game": {"adivinhacao"}, "high": {"cem"}})
	equal(t, err, error(lesson.ErrNumber.With("cem")))
	equal(t, plan.Form().Game, "adivinhacao")
}

func TestAPupilsScreenIsToldNoWord(t *testing.T) {
	if look := gametest.JSON(checked(t, listed("", "jabuticaba; preta")).Look()); strings.Contains(look, "jabuticaba") || strings.Contains(look, "preta") {
		t.Error(look)
	}
}
