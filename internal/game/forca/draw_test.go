package forca_test

import (
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

// draws opens one match after another on the same deck.
func draws(t *testing.T, options forca.Options, env *game.Env, count int) (drawn []forca.Event) {
	for range count {
		m := gametest.Start(t, options, gametest.People(1), *env)
		drawn, *env = append(drawn, m.Last(forca.Drawn).(forca.Event)), m.Env
	}
	return drawn
}

func secrets(drawn []forca.Event) (words []string) {
	for _, event := range drawn {
		words = append(words, event.Secret)
	}
	slices.Sort(words)
	return words
}

func TestNewWordsComeFirstAndNoWordReturnsUntilTheOthersAreDrawn(t *testing.T) {
	env := gametest.Env(1, gametest.Catalog("Aves: Galo, Pato", "Rios: Nilo", "Minhas palavras: Bolo, Café"))
	for _, want := range [][]string{{"Bolo", "Café"}, {"Galo", "Nilo", "Pato"}, {"Bolo", "Café", "Galo", "Nilo", "Pato"}} {
		if got := secrets(draws(t, forca.Defaults(false), &env, len(want))); !slices.Equal(got, want) {
			t.Errorf("drew %v, want %v", got, want)
		}
	}
}

func TestAddedWordsCanBePlayedOnTheirOwn(t *testing.T) {
	env, options := gametest.Env(1, gametest.Catalog("Aves: Galo", "Minhas palavras: Bolo")), forca.Defaults(false)
	options.Categories = []string{words.MineName}
	if got := secrets(draws(t, options, &env, 2)); !slices.Equal(got, []string{"Bolo", "Bolo"}) {
		t.Errorf("drew %v", got)
	}
}

func TestOnlyKnownWordsFitForASchoolAreDrawnByDifficulty(t *testing.T) {
	for level, rarest := range map[game.Level]words.Rank{game.Easy: words.Basic, game.Medium: words.Common, game.Hard: words.Known} {
		env := gametest.Env(1, words.BuiltIn("pt-BR"))
		for _, drawn := range draws(t, forca.Options{MaxErrors: 6, Difficulty: level}, &env, 40) {
			category, _ := env.Words.Find(drawn.Category)
			if entry, _ := category.Judge(drawn.Secret); entry.Unfit || entry.Rank > rarest || !category.Kids {
				t.Errorf("%s drew %+v from %s", level, entry, category.Name)
			}
		}
	}
}

func TestEachBotLevelBeatsTheOneBelow(t *testing.T) {
	options := forca.Options{MaxErrors: 10, Difficulty: game.Medium, Categories: []string{"verduras-e-legumes"}}
	gametest.Ladder(t, options, words.BuiltIn("pt-BR"))
}

func TestAPlayersListIsStillDrawnOnceAPackHasJoinedIt(t *testing.T) {
	joined, pack := words.NewCategory("Nomes", []words.Entry{{Word: "Zuca"}}), words.NewCategory("Marcas", []words.Entry{{Word: "Nike"}})
	joined.BuiltIn, joined.Joined, pack.BuiltIn = true, true, true
	env := gametest.Env(1, words.NewCatalog(joined, pack))
	if got := secrets(draws(t, forca.Defaults(false), &env, 2)); !slices.Equal(got, []string{"Zuca", "Zuca"}) {
		t.Errorf("drew %v", got)
	}
}
