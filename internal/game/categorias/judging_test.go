package categorias_test

import (
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

func contesting(category string) categorias.Options {
	options := only(category)
	options.Appeals = true
	return options
}

func TestAVarietyIsKeptOnlyAsItsKindAndIsThenARepeat(t *testing.T) {
	m := start(t, contesting("comidas"), gametest.People(2), packs)
	m.say(ana, "sopa de meleca")
	m.say(bia, "sopa de meleca")
	m.Ends(ana)
	if fault := m.last(categorias.Faulted); fault.Reason != categorias.Repeated || m.last(categorias.Accepted).Word != "Sopa" {
		t.Errorf("the events are %+v", m.Events)
	}
	if all := gametest.JSON([]any{m.Events, m.view(), game.Tell(m.Events)}); strings.Contains(all, "meleca") {
		t.Errorf("the variety is in %s", all)
	}
}

func TestAForgivenWordShowsTheSpellingThatWasMeant(t *testing.T) {
	options := only("frutas")
	options.Typos = true
	m := start(t, options, gametest.People(2), packs)
	m.say(ana, "mecherika")
	if told := m.last(categorias.Accepted).Tell(nil)[0]; told.Blanks["meant"] != "Mexerica" || told.Blanks["word"] != "Tangerina" {
		t.Errorf("told %+v", told)
	}
}

func TestARefusalSaysWhatWasMeantAndAMisspellingIsNeverOfferedForKeeping(t *testing.T) {
	options := contesting("frutas")
	options.Lives = 2
	m := start(t, options, gametest.People(2), packs)
	for _, turn := range []struct {
		seat         game.Seat
		typed, meant string
	}{{ana, "abacachi", "Abacaxi"}, {bia, "xuxuá", ""}, {ana, "morangp", "Morango"}} {
		m.say(turn.seat, turn.typed)
		m.Play(turn.seat, categorias.No, "")
		if doubt, fault := m.last(categorias.Doubted), m.last(categorias.Faulted); doubt.Meant != turn.meant || fault.Meant != turn.meant {
			t.Errorf("%s meant %q, then %q", turn.typed, doubt.Meant, fault.Meant)
		}
	}
	if offered := m.view().Unknown; len(offered) != 1 || offered[0].Word != "xuxuá" {
		t.Errorf("offered %+v", offered)
	}
}

func TestAMisspellingThatTheTableLetsInIsItsEntry(t *testing.T) {
	m := start(t, contesting("frutas"), gametest.People(2), packs)
	m.say(ana, "abacachi")
	m.Play(ana, categorias.Yes, "")
	m.Play(bia, categorias.Yes, "")
	m.say(bia, "abacaxi")
	m.Ends(ana)
	if offered := m.view().Unknown; len(offered) > 0 {
		t.Errorf("offered %+v", offered)
	}
}

func TestAChallengedWordFallsOnlyToMoreNoThanYes(t *testing.T) {
	const yes, no, silent = categorias.Yes, categorias.No, game.Timeout
	for votes, stands := range map[[2]string]bool{
		{yes, yes}: true, {yes, silent}: true, {silent, silent}: true, {yes, no}: false, {silent, no}: false, {no, silent}: false,
	} {
		m := start(t, contesting("frutas"), gametest.People(3), packs)
		m.say(ana, "banana azul")
		m.Play(bia, categorias.Challenge, "")
		m.Play(ana, votes[0], "")
		m.Play(caio, votes[1], "")
		if m.State.Playing(ana) != stands || (m.Points[ana] == 10) != stands || (m.view().SaidCount == 1) != stands || m.view().Turn != bia {
			t.Errorf("%v: Ana has %d points, and the view is %+v", votes, m.Points[ana], m.view())
		}
	}
}

func TestOneOfTwoPlayersLosesAWordOnlyByConceding(t *testing.T) {
	m := start(t, contesting("frutas"), gametest.Room(2), packs)
	m.say(ana, "uva")
	m.Play(bia, categorias.Challenge, "")
	m.Play(ana, game.Timeout, "")
	m.say(bia, "banana azul")
	m.Play(ana, categorias.Challenge, "")
	m.Play(bia, categorias.No, "")
	m.Ends(ana)
	m.Scores(60, 0)
	if offered := m.view().Unknown; len(offered) > 0 {
		t.Errorf("offered %+v", offered)
	}
}

func TestAPlayerMayChallengeInVainOnceAMatch(t *testing.T) {
	m := start(t, contesting("frutas"), gametest.People(2), packs)
	m.Refuses(ana, categorias.Challenge, "", game.ErrUnknownMove)
	m.say(ana, "uva")
	m.Play(bia, categorias.Challenge, "")
	m.Play(ana, categorias.Yes, "")
	m.say(bia, "pera")
	m.say(ana, "caju")
	m.Refuses(bia, categorias.Challenge, "", game.ErrUnknownMove)
}

func TestOnlyTheHouseRuleAllowsAChallenge(t *testing.T) {
	m := start(t, only("frutas"), gametest.People(2), packs)
	m.say(ana, "uva")
	m.Refuses(bia, categorias.Challenge, "", game.ErrUnknownMove)
}

func TestABotsTurnDoesNotShieldTheWordBeforeIt(t *testing.T) {
	m := start(t, contesting("frutas"), game.Seating{Bots: []game.Level{game.Person, game.Hard, game.Person}}, packs)
	m.say(ana, "banana azul")
	m.say(bia, "uva")
	m.Play(caio, categorias.Challenge, "")
	m.Play(ana, categorias.No, "")
	if said := m.view().Said; len(said) != 1 || said[0].Word != "Uva" {
		t.Errorf("said %+v", said)
	}
}

func TestARoomDoesNotWaitForVotesThatChangeNothing(t *testing.T) {
	m := appealing(t, gametest.Room(4))
	m.Play(ana, categorias.Yes, "")
	m.Play(bia, categorias.Yes, "")
	m.Play(caio, categorias.Yes, "")
	m.Scores(10, 0, 0, 0)
}

func TestAMissingCategoryIsNobodysFault(t *testing.T) {
	lists := gametest.Catalog("Aves: Pato, Galo", "Rios: Nilo, Xingu")
	for _, kind := range []string{categorias.Answer, categorias.Pass, game.Timeout} {
		m := start(t, categorias.Defaults(), gametest.People(2), lists)
		other := map[string]string{"Aves": "Rios", "Rios": "Aves"}[m.view().Category]
		kept, _ := lists.Find(other)
		m.Env.Words = words.NewCatalog(kept)
		if m.Play(ana, kind, "pato"); m.view().Category != other || m.view().Turn != ana {
			t.Errorf("after %s, the view is %+v", kind, m.view())
		}
		m.Env.Words = words.NewCatalog()
		m.Play(ana, kind, "pato")
		m.Ends(ana, bia)
	}
}
