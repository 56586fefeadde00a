package categorias_test

import (
	"slices"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

func TestTypoIsForgivenOnlyByTheHouseRule(t *testing.T) {
	for _, typos := range []bool{false, true} {
		options := only("animais")
		options.Typos = typos
		m := start(t, options, gametest.People(3), packs)
		m.say(ana, "gato")
		m.say(bia, "pato")
		m.say(caio, "girrafa")
		if forgiven := m.last(categorias.Accepted).Word == "Girafa"; forgiven != typos || !m.State.Playing(bia) {
			t.Errorf("with typos %v the events are %+v", typos, m.Events)
		}
	}
}

func TestPlayerIsOutAtHerNthFault(t *testing.T) {
	options := categorias.Defaults()
	options.Mode, options.Lives = categorias.Alternado, 2
	m := start(t, options, gametest.People(2), packs)
	category := m.view().Category
	m.say(ana, "xxxx")
	m.Play(bia, game.Timeout, "")
	if m.view().Category != category {
		t.Error("a lost life is no elimination, and drew a category")
	}
	m.say(ana, "xxxx")
	m.Ends(bia)
}

func appealing(t *testing.T, seating game.Seating) match {
	options := only("frutas")
	options.Appeals, options.Seconds = true, 5
	m := start(t, options, seating, packs)
	m.say(ana, "Xuxuá")
	return m
}

func TestMoreYesThanNoAcceptsAContestedWord(t *testing.T) {
	const yes, no, silent = categorias.Yes, categorias.No, game.Timeout
	for votes, accepted := range map[[3]string]bool{
		{yes, yes, no}: true, {yes, silent, silent}: true, {yes, no, silent}: false, {silent, silent, silent}: false, {no, no, yes}: false,
	} {
		m := appealing(t, gametest.Room(4))
		m.Play(ana, categorias.Yes, "")
		if waits := m.State.Waiting(); len(waits) != 3 || waits[0].Time != 15*time.Second {
			t.Fatalf("the vote waits for %+v", waits)
		}
		for _, voter := range []game.Seat{davi, bia, caio} {
			if m.view().Appeal != nil {
				m.Play(voter, votes[voter-1], "")
			}
		}
		if m.State.Playing(ana) != accepted || (m.Points[ana] == 10) != accepted {
			t.Errorf("%v: in is %v, with %d points", votes, m.State.Playing(ana), m.Points[ana])
		}
	}
}

func TestAppealComesBeforeTheVictory(t *testing.T) {
	m := appealing(t, gametest.People(2))
	if m.State.Result() != nil {
		t.Fatal("the match ended unasked")
	}
	m.Play(ana, categorias.No, "")
	m.Ends(bia)
}

func TestAloneWithBotsSheDecidesAndTheWordScoresNothing(t *testing.T) {
	m := appealing(t, game.Seating{Bots: []game.Level{game.Person, game.Hard}})
	m.Play(ana, categorias.Yes, "")
	m.say(bia, "uva")
	m.Scores(0, 10)
}

func TestContestedWordIsARepeatAfterwardsAndARepeatCannotBeContested(t *testing.T) {
	m := appealing(t, gametest.People(2))
	m.Play(ana, categorias.Yes, "")
	m.Play(bia, categorias.Yes, "")
	m.say(bia, "xuxua")
	m.Ends(ana)
}

func TestSwitchingChildrenInJSONBringsItsRulesUnlessTheyAreNamedToo(t *testing.T) {
	options := categorias.Defaults()
	for _, c := range []struct {
		change         string
		lives, seconds int
	}{{`{"kids":true}`, 3, 30}, {`{"lives":5}`, 5, 30}, {`{"kids":true}`, 5, 30}, {`{"seconds":40,"kids":false}`, 1, 40}} {
		if err := categorias.Rules.Change(&options, false, []byte(c.change)); err != nil || options.Lives != c.lives || options.Seconds != c.seconds {
			t.Errorf("after %s: %+v, %v", c.change, options, err)
		}
	}
}

func TestWithChildrenTurnsOnEveryRuleAndDrawsWhatTheyKnow(t *testing.T) {
	options := categorias.Defaults()
	if err := categorias.Rules.Change(&options, false, []byte(`{"kids": true}`)); err != nil {
		t.Fatal(err)
	}
	if !options.Typos || !options.Appeals || options.Lives != 3 || options.Seconds != 30 {
		t.Errorf("the options are %+v", options)
	}
	for m := start(t, options, gametest.People(2), packs); m.view().CanRedraw; m.Play(ana, categorias.Redraw, "") {
		if category, _ := packs.Find(m.view().Category); !category.Kids {
			t.Errorf("drew %s", category.Name)
		}
	}
}

func TestPartyForgivesAllowsAppealsAndDrawsEverydayCategories(t *testing.T) {
	options := categorias.Defaults()
	if err := categorias.Rules.Change(&options, false, []byte(`{"party":true}`)); err != nil || !options.Typos || !options.Appeals || options.Lives != 1 {
		t.Fatalf("the options are %+v, %v", options, err)
	}
	m := start(t, options, gametest.People(2), packs.With(words.NewCategory("Quintal", []words.Entry{{Word: "Pipa"}})))
	drawn := []string{m.view().Category}
	for m.view().CanRedraw {
		m.Play(ana, categorias.Redraw, "")
		drawn = append(drawn, m.view().Category)
	}
	for name, want := range map[string]bool{"Países": true, "Comidas": true, "Quintal": true, "Linguagens de Programação": false, "Capitais": false} {
		if slices.Contains(drawn, name) != want {
			t.Errorf("%s among %v: want %v", name, drawn, want)
		}
	}
}
