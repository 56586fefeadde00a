package adedonha_test

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/gametest"
)

// A secret says whose it is, and of which round and column.
var secret = regexp.MustCompile(`seat(\d+)round(\d+)column(\d+)`)

func TestRandomMatchesKeepTheContractAndTheSheets(t *testing.T) {
	catalog := gametest.Catalog("Bichos: Anta, Arara, Baleia, Boi", "Tintas: Azul, Anil, Bege")
	kinds := rapid.SampledFrom([]string{
		adedonha.Draft, adedonha.Sheet, adedonha.Stop, adedonha.Stop, adedonha.Ready, adedonha.Doubt, adedonha.Vote, game.Timeout, "?",
	})
	gametest.Property{
		Rules: adedonha.Rules, Matches: 150,
		Start: func(t *rapid.T) *gametest.Match {
			options := adedonha.Options{Rounds: rapid.IntRange(1, 2).Draw(t, "rounds"), Seconds: 90, Columns: []string{"Bichos", "Livre", "Tintas"}, Letters: "AB"}
			return gametest.Start(t, options, gametest.Seating(t, 2), gametest.Env(rapid.Uint64().Draw(t, "seed"), catalog))
		},
		Move: func(t *rapid.T, m *gametest.Match, wait game.Wait) game.Move {
			if rapid.IntRange(0, 3).Draw(t, "style") == 0 {
				move, _ := m.State.Bot(wait, game.Hard, m.Env)
				return move
			}
			view := match{Match: m}.view()
			move := wait.Answer(kinds.Draw(t, "kind"), strconv.Itoa(rapid.IntRange(0, 3).Draw(t, "number")))
			move.Fields = map[string]string{}
			for _, number := range (match{Match: m}).own(wait.Seat).Ballot {
				move.Fields[strconv.Itoa(number)] = rapid.SampledFrom([]string{adedonha.Yes, adedonha.No, ""}).Draw(t, "vote")
			}
			for at := 0; at < 3 && wait.Kind == adedonha.Sheet; at++ {
				mine := fmt.Sprintf("%sseat%dround%dcolumn%d", view.Letter, wait.Seat, view.Round, at)
				move.Fields[strconv.Itoa(at)] = rapid.SampledFrom([]string{mine, mine, "z" + mine, "Anta", ""}).Draw(t, "word")
			}
			return move
		},
		Holds: func(t *rapid.T, m *gametest.Match) { keepsTheSheets(t, m); addsUp(t, m) },
	}.Check(t)
}

func keepsTheSheets(t *rapid.T, m *gametest.Match) {
	view := match{Match: m}.view()
	// A step has at most an event a seat, and two more.
	news := game.Public(m.Events[max(0, len(m.Events)-len(m.Points)-2):])
	check := func(reader game.Seat, shown ...any) {
		for _, found := range secret.FindAllStringSubmatch(gametest.JSON(shown), -1) {
			round, _ := strconv.Atoi(found[2])
			column, _ := strconv.Atoi(found[3])
			if found[1] != fmt.Sprint(reader) && round == view.Round && column > view.Column {
				t.Fatalf("seat %d can read %s in %s", reader, found[0], gametest.JSON(shown))
			}
		}
	}
	check(game.Nobody, view, m.State.Waiting(), news, game.Tell(news), m.State.Private(game.Nobody))
	for seat := range game.Seat(len(m.Points)) {
		check(seat, m.State.Private(seat))
	}
}

func addsUp(t *rapid.T, m *gametest.Match) {
	if result := m.State.Result(); result != nil {
		for _, winner := range result.Winners {
			for seat, points := range m.Points {
				if points > m.Points[winner] || points < 0 {
					t.Fatalf("seat %d has %d points, and the winners of %v are %v", seat, points, m.Points, result.Winners)
				}
			}
		}
	}
}
