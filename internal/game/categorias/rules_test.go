package categorias_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

const (
	ana game.Seat = iota
	bia
	caio
	davi
)

var packs = words.BuiltIn("pt-BR")

type match struct{ *gametest.Match }

func start(t gametest.T, options categorias.Options, seating game.Seating, catalog *words.Catalog) match {
	t.Helper()
	return match{gametest.Start(t, options, seating, gametest.Env(1, catalog))}
}

func only(category string) categorias.Options {
	options := categorias.Defaults()
	options.Categories = []string{category}
	return options
}

func (m match) say(seat game.Seat, word string) { m.Play(seat, categorias.Answer, word) }

func (m match) view() categorias.View { return m.State.Shared().(categorias.View) }

func (m match) last(kind string) categorias.Event { return m.Last(kind).(categorias.Event) }

// next returns a word of the current category that nobody has said.
func (m match) next() string {
	category, _ := m.Env.Words.Find(m.view().Category)
	return category.Entries()[m.view().SaidCount].Word
}

func TestPlayersAnswerInTheOrderOfTheirNames(t *testing.T) {
	m := start(t, only("cores"), gametest.People(3), packs)
	m.say(ana, "azul")
	m.say(bia, "VERDE")
	m.say(caio, " RoXo ")
	m.say(ana, "preto")
	m.Scores(20, 10, 10)
}

func TestRepeatedWordEliminatesAndTellsWhoSaidItFirst(t *testing.T) {
	m := start(t, only("frutas"), gametest.People(3), packs)
	m.say(ana, "uva")
	m.say(bia, "MACA")
	if shown := m.last(categorias.Accepted).Word; shown != "Maçã" {
		t.Errorf("shown as %q", shown)
	}
	m.say(caio, "mac\u0327a\u0303")
	if fault := m.last(categorias.Faulted); fault.Reason != categorias.Repeated || fault.By != bia || m.State.Playing(caio) {
		t.Errorf("the fault is %+v", fault)
	}
}

func TestAnotherNameIsARepeatThatSaysOfWhat(t *testing.T) {
	for _, names := range [][3]string{
		{"paises", "Holanda", "Países Baixos"}, {"frutas", "mexerica", "bergamota"},
		{"frutas", "limão", "limões"}, {"animais", "beija flor", "beijaflor"},
	} {
		m := start(t, only(names[0]), gametest.People(2), packs)
		m.say(ana, names[1])
		m.say(bia, names[2])
		if fault := m.last(categorias.Faulted); fault.Reason != categorias.Repeated || fault.Word != m.last(categorias.Accepted).Word {
			t.Errorf("%v: the fault is %+v", names, fault)
		}
	}
}

func TestWordIsShownInItsProperSpellingByAnyOfItsNames(t *testing.T) {
	for typed, want := range map[string]string{"LIMOES": "", "bergamotas": "Bergamota", "MEXERICA": "Mexerica"} {
		m := start(t, only("frutas"), gametest.People(2), packs)
		if m.say(ana, typed); m.last(categorias.Accepted).Typed != want {
			t.Errorf("%s is shown as %+v", typed, m.last(categorias.Accepted))
		}
	}
}

func TestWordOutsideTheCategoryEliminatesAndTheLastLeftWins(t *testing.T) {
	m := start(t, only("paises"), gametest.People(2), packs)
	m.say(ana, "Mexico")
	m.say(bia, "Paris")
	if reason := m.last(categorias.Faulted).Reason; reason != categorias.Unknown {
		t.Errorf("the reason is %s", reason)
	}
	m.Ends(ana)
	m.Scores(60, 0)
}

func TestRunningOutOfTimeEliminatesAndTheTurnSkipsWhoIsOut(t *testing.T) {
	m := start(t, only("cores"), gametest.People(3), packs)
	if allowed := m.State.Waiting()[0].Time; allowed != 15*time.Second {
		t.Errorf("a turn lasts %v", allowed)
	}
	m.Play(ana, game.Timeout, "")
	m.say(bia, "azul")
	m.say(caio, "verde")
	m.Play(bia, game.Timeout, "")
	m.Ends(caio)
}

func TestEmptyOrEndlessAnswerIsNoMove(t *testing.T) {
	m := start(t, only("cores"), gametest.People(2), packs)
	m.Refuses(ana, categorias.Answer, " \t", game.ErrEmpty)
	m.Refuses(ana, categorias.Answer, strings.Repeat("a", 61), game.ErrTooLong)
	m.Refuses(ana, "shout", "azul", game.ErrUnknownMove)
	m.say(ana, "azul")
}

func TestLateMoveIsNotGivenToTheNextPlayer(t *testing.T) {
	m := start(t, only("cores"), gametest.People(3), packs)
	late := m.State.Waiting()[0].Answer(categorias.Answer, "azul")
	m.Play(ana, game.Timeout, "")
	for _, late.Seat = range []game.Seat{ana, bia} {
		if err := m.Send(late); !errors.Is(err, game.ErrLate) {
			t.Errorf("seat %d: got %v", late.Seat, err)
		}
	}
}

var small = gametest.Catalog("Aves: Pato, Galo", "Rios: Nilo, Xingu", "Notas: Dó, Ré")

func TestOnlyAlternadoDrawsAtAnElimination(t *testing.T) {
	for mode, draws := range map[categorias.Mode]bool{categorias.Classico: false, categorias.Treino: false, categorias.Alternado: true} {
		options := categorias.Defaults()
		options.Mode = mode
		m := start(t, options, game.Seating{Bots: []game.Level{game.Person, game.Easy, game.Easy}}, small)
		before := m.view().Category
		m.say(ana, "nada")
		if drew := m.view().Category != before; drew != draws {
			t.Errorf("%s: drew is %v", mode, drew)
		}
		before = m.view().Category
		m.say(bia, "nada")
		if m.Ends(caio); m.view().Category != before {
			t.Errorf("%s drew at the elimination that ended the match", mode)
		}
	}
}

func TestCategoriesFollowOneAnotherAndWithNoWordLeftTheWinIsShared(t *testing.T) {
	m := start(t, categorias.Defaults(), gametest.People(3), small)
	m.say(ana, "nada")
	var drawn []string
	for range 3 {
		drawn = append(drawn, m.view().Category)
		m.say(bia, m.next())
		m.say(caio, m.next())
	}
	if slices.Sort(drawn); !slices.Equal(drawn, []string{"Aves", "Notas", "Rios"}) {
		t.Errorf("drew %v", drawn)
	}
	m.Ends(bia, caio)
	m.Scores(0, 80, 80)
}

func TestNoCategoryReturnsUntilAllAreDrawnAndWordsStaySaid(t *testing.T) {
	options := categorias.Defaults()
	options.Mode = categorias.Alternado
	m := start(t, options, gametest.People(6), small)
	first, word := m.view().Category, m.next()
	m.say(ana, word)
	for _, seat := range []game.Seat{bia, caio, davi} {
		if m.say(seat, "nada"); (m.view().Category == first) != (seat == davi) {
			t.Fatalf("after seat %d the category is %s, and the first was %s", seat, m.view().Category, first)
		}
	}
	if m.say(4, word); m.last(categorias.Faulted).Reason != categorias.Repeated {
		t.Errorf("%s could be said again", word)
	}
}

func TestCategoryCanBeChangedOnlyBeforeItsFirstAnswer(t *testing.T) {
	m := start(t, categorias.Defaults(), gametest.People(2), small)
	before := m.view().Category
	if m.Play(ana, categorias.Redraw, ""); m.view().Category == before {
		t.Errorf("%s came again", before)
	}
	m.say(ana, m.next())
	m.Refuses(bia, categorias.Redraw, "", categorias.ErrNoRedraw)
}

func TestMatchDrawsFromTheSevenAndTheUsersOwn(t *testing.T) {
	catalog := packs.With(gametest.Catalog("Rios: Nilo", "Minhas palavras: Segredo").All()...)
	m := start(t, categorias.Defaults(), gametest.People(2), catalog)
	drawn := []string{m.view().Category}
	for m.view().CanRedraw {
		m.Play(ana, categorias.Redraw, "")
		drawn = append(drawn, m.view().Category)
	}
	want := []string{"Animais", "Cores", "Esportes", "Frutas", "Linguagens de Programação", "Países", "Rios", "Verduras e Legumes"}
	if slices.Sort(drawn); !slices.Equal(drawn, want) {
		t.Errorf("drew %v", drawn)
	}
}

func TestEndShowsWordsNobodySaidAndThoseThatWereRefused(t *testing.T) {
	m := start(t, only("aves"), gametest.People(2), small)
	m.say(ana, "pato")
	m.say(bia, "Tuiuiú")
	view := m.view()
	if !slices.Equal(view.Unsaid, []string{"Galo"}) || len(view.Unknown) != 1 || view.Unknown[0].Word != "Tuiuiú" {
		t.Errorf("unsaid %v, unknown %v", view.Unsaid, view.Unknown)
	}
}

func TestSetUpOutsideTheRulesIsRefused(t *testing.T) {
	catalog := gametest.Catalog("Aves: Pato", "Minhas palavras: Segredo")
	for _, c := range []struct {
		want    error
		seating game.Seating
		change  func(*categorias.Options)
	}{
		{game.ErrTooFewPlayers, gametest.People(1), func(*categorias.Options) {}},
		{game.ErrTooManyPlayers, gametest.People(9), func(*categorias.Options) {}},
		{nil, gametest.People(8), func(o *categorias.Options) { o.Seconds = 600 }},
		{nil, gametest.People(2), func(o *categorias.Options) { o.Seconds = 0 }},
		{game.ErrNeedsClock, gametest.Room(2), func(o *categorias.Options) { o.Seconds = 0 }},
		{game.ErrSeconds, gametest.People(2), func(o *categorias.Options) { o.Seconds = 601 }},
		{categorias.ErrTreino, gametest.People(2), func(o *categorias.Options) { o.Mode = categorias.Treino }},
		{categorias.ErrMode, gametest.People(2), func(o *categorias.Options) { o.Mode = "rapido" }},
		{categorias.ErrLives, gametest.People(2), func(o *categorias.Options) { o.Lives = 0 }},
		{game.ErrUnknownCategory, gametest.People(2), func(o *categorias.Options) { o.Categories = []string{"Rios"} }},
		{game.ErrForcaOnly, gametest.People(2), func(o *categorias.Options) { o.Categories = []string{words.MineID} }},
	} {
		options := categorias.Defaults()
		c.change(&options)
		_, err := options.Start(c.seating)
		if err = errors.Join(err, options.Check(c.seating.Apart, catalog)); !errors.Is(err, c.want) {
			t.Errorf("%+v: got %v, want %v", options, err, c.want)
		}
	}
}
