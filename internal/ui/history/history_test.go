package history_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/store"
	"suavez/internal/store/storetest"
	"suavez/internal/table"
	"suavez/internal/ui/history"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// archive returns a store in which Ana has played matches of a game against a bot.
func archive(t *testing.T, name string, journals ...string) (*store.Store, player.ID) {
	s := must(store.Open(t.TempDir()))
	t.Cleanup(func() { _ = s.Close() })
	var ana player.ID
	for _, events := range journals {
		ana = play(t, s, name, table.Entry{Events: json.RawMessage(events)})
	}
	return s, ana
}

func play(t *testing.T, s *store.Store, name string, steps ...table.Entry) player.ID {
	rules := must(table.Find(name))
	setup := table.Setup{Game: name, Options: must(json.Marshal(rules.Defaults(false)))}
	setup.Seating.Bots = []game.Level{game.Person, "facil"}
	return storetest.Match(t, s, setup, []string{"Ana", ""}, steps...)[0]
}

func TestBestCategoriesCountOnlyHerOwnWordsAcrossMatchesAndRedraws(t *testing.T) {
	s, ana := archive(t, "categorias", `[
		{"kind":"drawn","seat":-1,"category":"cores","name":"Cores"},
		{"kind":"accepted","seat":0,"word":"Azul"}, {"kind":"accepted","seat":1,"word":"Verde"},
		{"kind":"drawn","seat":-1,"category":"frutas","name":"Frutas"},
		{"kind":"accepted","seat":0,"word":"Uva"}, {"kind":"faulted","seat":1,"reason":"passed"}
	]`, `[
		{"kind":"drawn","seat":-1,"category":"frutas","name":"Frutas"},
		{"kind":"accepted","seat":0,"word":"Caju"}, {"kind":"faulted","seat":0,"reason":"timeout","lives":1},
		{"kind":"drawn","seat":-1,"category":"paises","name":"Países"},
		{"kind":"faulted","seat":0,"reason":"timeout"}
	]`)
	want := []history.Category{{ID: "frutas", Name: "Frutas", Words: 2, Faults: 1}, {ID: "cores", Name: "Cores", Words: 1}}
	if got := must(history.PageOf(s, ana)).Categories; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAReplayNamesWhoMovedAndKeepsALiveSecret(t *testing.T) {
	s, _ := archive(t, "forca", `[
		{"kind":"drawn","seat":-1,"secret":"Jabuticaba","category":"Frutas","card":"Jabuticaba"},
		{"kind":"missed","seat":0,"letter":"X"}, {"kind":"hit","seat":1,"letter":"U","places":1}
	]`)
	replay := must(history.ReplayOf(s, 1))
	lines := replay.Lines(i18n.For(i18n.Portuguese))
	if len(lines) != 3 || !strings.HasPrefix(lines[1].Text, "Ana: ") || !strings.HasPrefix(lines[2].Text, "Robô Tico: ") {
		t.Errorf("got %+v", lines)
	}
	if encoded := string(must(json.Marshal(replay))); strings.Contains(encoded, "Jabuticaba") {
		t.Errorf("the secret is in %s", encoded)
	}
}

func TestEverySeatHasItsPointsAndABotItsWin(t *testing.T) {
	s, _ := archive(t, "categorias")
	opening := table.Entry{Events: json.RawMessage(`[{"kind":"drawn","seat":-1,"category":"cores","name":"Cores"}]`)}
	ana := play(t, s, "categorias", opening, table.Entry{
		Events: json.RawMessage(`[
			{"kind":"accepted","seat":0,"word":"Azul","points":10}, {"kind":"accepted","seat":1,"word":"Verde","points":10},
			{"kind":"faulted","seat":0,"reason":"passed"}, {"kind":"won","seat":1,"points":50}, {"kind":"ended","seat":-1}
		]`),
		Earned: []table.Earning{{Place: 0, Points: 10}, {Place: 1, Points: 60}},
		Over:   true, Winners: []int{1},
	})
	want := []player.Seat{{Player: ana, Name: "Ana", Points: 10}, {Bot: "facil", Points: 60, Won: true}}
	for from, match := range map[string]player.Match{
		"replay": must(history.ReplayOf(s, 1)).Match,
		"page":   must(history.PageOf(s, ana)).Latest[0],
		"list":   must(history.MatchesOf(s, ana, 0))[0],
	} {
		if !slices.Equal(match.Seats, want) {
			t.Errorf("%s: got %+v, want %+v", from, match.Seats, want)
		}
	}
}

func TestBotsAreNamedAsInPlay(t *testing.T) {
	match := player.Match{Seats: []player.Seat{{Bot: "facil"}, {Name: "robo teco"}, {Bot: "facil"}}}
	want := []string{"Robô Tico", "robo teco", "Robô Pipoca"}
	if got := history.Names(i18n.For(i18n.Portuguese), match); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnUnreadableJournalSpoilsOnlyItsOwnMatch(t *testing.T) {
	const drawn = `{"kind":"drawn","seat":-1,"category":"cores","name":"Cores"}`
	for _, damaged := range []string{
		"[{\x00\x00", `{}`, `[7]`, `[` + drawn + `,{"kind":"accepted","seat":9,"word":"Azul"}]`,
		`[` + drawn + `,{"kind":"accepted","seat":-1,"word":"Azul","points":10}]`,
	} {
		s, ana := archive(t, "categorias", damaged, `[`+drawn+`,{"kind":"accepted","seat":0,"word":"Azul"}]`)
		page := must(history.PageOf(s, ana))
		if len(page.Latest) != 2 || page.Latest[0].Unreadable || !page.Latest[1].Unreadable || page.Categories[0].Words != 1 {
			t.Errorf("with %q, got %+v", damaged, page)
		}
		if replay := must(history.ReplayOf(s, 1)); !replay.Unreadable || replay.SeatOf(ana) != 0 || len(replay.Events) > 0 {
			t.Errorf("with %q, got %+v", damaged, replay)
		}
	}
}

func TestBuiltInCategoriesAreNamedInTheReadersLanguage(t *testing.T) {
	for _, c := range []struct {
		game, drawn string
		lang        i18n.Lang
		want        string
	}{
		{"categorias", `"category":"cores","name":"Cores"`, i18n.English, "Colours"},
		{"categorias", `"category":"cores","name":"Colours"`, i18n.Portuguese, "Cores"},
		{"categorias", `"category":"doces-da-vo","name":"Doces da vó"`, i18n.English, "Doces da vó"},
		{"forca", `"secret":"Azul","category":"Cores"`, i18n.English, "Colours"},
		{"forca", `"secret":"Azul","category":"Minhas palavras"`, i18n.English, "My words"},
	} {
		s, _ := archive(t, c.game, `[{"kind":"drawn","seat":-1,`+c.drawn+`}]`)
		if line := must(history.ReplayOf(s, 1)).Lines(i18n.For(c.lang))[0].Text; !strings.Contains(line, c.want) {
			t.Errorf("got %q, want %q in it", line, c.want)
		}
	}
}
