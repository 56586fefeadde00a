package forca_test

import (
	"errors"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/forca"
	"suavez/internal/game/gametest"
	"suavez/internal/words"
)

func TestAHintOnRequestIsShownOnlyOnceAskedForAndCostsNoPiece(t *testing.T) {
	options := forca.Defaults(false)
	options.HintOnRequest = true
	m := match{gametest.Start(t, options, gametest.People(1), gametest.Env(1, words.BuiltIn("pt-BR")))}
	before := gametest.JSON([]any{m.view(), game.Public(m.Events)})
	if !m.view().HintOffered {
		t.Fatalf("no hint is offered in %s", before)
	}
	m.Play(ana, forca.Hint, "")
	if view := m.view(); view.Hint == "" || strings.Contains(before, view.Hint) || view.HintOffered || view.Errors != 0 {
		t.Errorf("before asking: %s\nafter: %+v", before, view)
	}
	if _, err := game.Decide(m.State, m.State.Waiting()[0].Answer(forca.Hint, ""), m.Env); !errors.Is(err, game.ErrUnknownMove) {
		t.Errorf("asking twice: %v", err)
	}
}

func TestAWordWithoutAHintOffersNone(t *testing.T) {
	options := forca.Defaults(false)
	options.HintOnRequest = true
	if view := start(t, "Banana", options, gametest.People(1)).view(); view.HintOffered {
		t.Errorf("the view is %+v", view)
	}
}
