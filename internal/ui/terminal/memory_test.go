package terminal_test

import (
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/store"
	"suavez/internal/ui/terminal"
	"suavez/internal/words"
)

func TestTheFirstReleasesLastTableIsRememberedWhole(t *testing.T) {
	const released = `{"players":["Ana","Bia"],"bots":1,"botLevel":"dificil","gentle":true,
		"categorias":{"mode":"alternado","seconds":45,"categories":["frutas","gone"],"typos":true,"lives":2,"appeals":false,"kids":true},
		"adivinhacao":{"difficulty":"facil","seconds":0},
		"forca":{"maxErrors":4,"seconds":0,"categories":null,"difficulty":"medio","setter":false,"gentle":false}}`
	records, err := store.InMemory()
	if err != nil {
		t.Fatal(err)
	}
	defer records.Close()
	if err := records.SetPreference("terminal/plan", []byte(released)); err != nil {
		t.Fatal(err)
	}
	station := &terminal.Station{Texts: i18n.For(i18n.Portuguese), Libraries: words.NewLibraries(records), Records: records}
	plan := station.LastPlan(categorias.Rules)
	got := plan.Options.(*categorias.Options)
	if got.Seconds != 45 || got.Lives != 2 || got.Appeals || !got.Kids || !slices.Equal(got.Categories, []string{"frutas"}) ||
		len(plan.Players) != 2 || plan.Bots != 1 || plan.BotLevel != game.Hard {
		t.Errorf("got %+v with %+v", plan, got)
	}

	station.Remember(plan)
	plan = station.LastPlan(forca.Rules)
	if got := plan.Options.(*forca.Options); !got.Gentle || got.MaxErrors != 4 {
		t.Errorf("after another game, got %+v", got)
	}
	gentle, _ := forca.Rules.Setting("gentle")
	plan.Set(gentle, false)
	if station.Remember(plan); gentle.Get(station.LastPlan(forca.Rules).Options) == true {
		t.Error("the pool cannot be turned off")
	}
}
