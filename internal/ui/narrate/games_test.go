package narrate_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/game/gametest"
	"suavez/internal/i18n"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

// speaks fails unless a text is a whole sentence in both languages, also once it has crossed the wire.
func speaks(t *testing.T, text game.Text) {
	t.Helper()
	var received game.Text
	if err := json.Unmarshal([]byte(gametest.JSON(text)), &received); err != nil {
		t.Fatal(err)
	}
	for _, lang := range []i18n.Lang{i18n.Portuguese, i18n.English} {
		narrator := narrate.Narrator{Texts: i18n.For(lang), Name: func(game.Seat) string { return "Ana" }}
		got := narrator.Text(text, 0)
		if strings.HasPrefix(got, text.Key) || strings.Contains(got, "{") || got != narrator.Text(received, 0) {
			t.Fatalf("%+v reads %q, and %q from the wire", text, got, narrator.Text(received, 0))
		}
	}
}

func TestEveryGameDescribesEachOfItsOptions(t *testing.T) {
	for _, rules := range table.Games {
		var options map[string]any
		if err := json.Unmarshal([]byte(gametest.JSON(rules.Defaults(true))), &options); err != nil {
			t.Fatal(err)
		}
		keys := []string{rules.Help, rules.About, rules.Teaser, "common.game." + rules.Name}
		for _, setting := range rules.Described(true).Settings {
			delete(options, setting.Key)
			keys = append(keys, setting.Label, setting.Long, setting.Help, setting.Usual, setting.Usage)
			for _, choice := range setting.Choices {
				speaks(t, choice.Label)
				keys = append(keys, choice.About)
			}
		}
		if len(options) > 0 {
			t.Errorf("%s has no setting for %v", rules.Name, slices.Collect(maps.Keys(options)))
		}
		for _, key := range slices.DeleteFunc(keys, func(key string) bool { return key == "" }) {
			speaks(t, game.Text{Key: key})
		}
		for _, step := range rules.SetUp {
			if _, ok := rules.Setting(step); !ok && !slices.Contains([]string{game.Counted, game.Registered, game.Alone}, step) {
				t.Errorf("%s asks for %q, which it does not have", rules.Name, step)
			}
		}
	}
}

func TestEveryPresetIsPlayableAndLeavesNoTrace(t *testing.T) {
	for _, rules := range table.Games {
		options := rules.Defaults(true)
		presets := slices.DeleteFunc(slices.Clone(rules.Settings), func(s game.Setting) bool { return s.Sets == nil })
		for _, preset := range presets {
			alone := rules.Defaults(true)
			rules.Set(alone, true, preset, true)
			rules.Set(options, true, preset, true)
			if err := options.Check(true, words.BuiltIn("pt-BR")); err != nil || !reflect.DeepEqual(options, alone) {
				t.Errorf("%s after the other presets gives %+v (%v), and alone %+v", preset.Key, options, err, alone)
			}
			if rules.Set(alone, true, preset, false); !reflect.DeepEqual(alone, rules.Defaults(true)) {
				t.Errorf("%s leaves %+v", preset.Key, alone)
			}
		}
	}
}

func TestEveryGameHasWordsForItsWaitsEventsAndOutcomes(t *testing.T) {
	for _, rules := range table.Games {
		for seed := range uint64(20) {
			m := gametest.Start(t, rules.Defaults(true), gametest.Room(3), gametest.Env(seed, words.BuiltIn("pt-BR")))
			for m.State.Result() == nil {
				wait := m.State.Waiting()[0]
				if wait.Form == nil {
					speaks(t, rules.Forms[wait.Kind].Prompt)
				}
				move, _ := m.State.Bot(wait, game.Easy, m.Env)
				if m.Env.Rand.IntN(8) == 0 || m.Send(move) != nil {
					m.Play(wait.Seat, game.Timeout, "")
				}
			}
			for _, line := range game.Tell(m.Events) {
				speaks(t, line.Text)
			}
			for seat := range game.Seat(3) {
				if outcome := rules.Outcome(m.State.Shared(), seat); outcome.Text.Key != "" {
					speaks(t, outcome.Text)
				}
			}
		}
	}
}
