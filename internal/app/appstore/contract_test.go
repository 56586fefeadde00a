package appstore_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"suavez/internal/app/appstore"
	"suavez/internal/player"
	"suavez/internal/store"
	"suavez/internal/store/storetest"
	"suavez/internal/table"
)

func TestRecordsKeepTheContract(t *testing.T) {
	storetest.Contract(t, func(*testing.T) func() storetest.Store {
		disk := &appstore.Memory{}
		return func() storetest.Store { return appstore.Open(disk, nil) }
	})
}

// told is all that a store says of its players.
func told(s storetest.Store, last player.ID) string {
	var all []any
	add := func(value any, err error) { all = append(all, value, err) }
	for _, game := range []string{"", "forca", "categorias"} {
		add(s.Ranking(game, 0))
	}
	add(s.SearchPlayers("a", 9))
	for id := max(1, last-6); id <= last; id++ {
		if stats, err := s.Stats(id); err == nil {
			add(stats, nil)
			add(s.OtherPlayers(stats.ID, 9))
		}
		matches, err := s.Matches(id, "", 0, 5)
		for i := range matches {
			matches[i].Began = time.Time{}
		}
		add(matches, err)
	}
	return fmt.Sprintf("%+v", all)
}

func TestRecordsTellWhatSQLiteTellsAfterAnyHistory(t *testing.T) {
	sqlite, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer sqlite.Close()
	stores, last := []storetest.Store{sqlite, appstore.Open(&appstore.Memory{}, nil)}, player.ID(1)
	names := rapid.SampledFrom([]string{"Ana", "ANA", "Bia", "Caio", "Duda", ""})
	// Each check goes on from the last, since a database is slow to make.
	rapid.Check(t, func(r *rapid.T) {
		for range 3 {
			action, game := rapid.IntRange(0, 6).Draw(r, "action"), rapid.SampledFrom([]string{"forca", "categorias"}).Draw(r, "game")
			a, b := last-player.ID(rapid.IntRange(0, 3).Draw(r, "a")), last-player.ID(rapid.IntRange(0, 3).Draw(r, "b"))
			pair, points := []string{names.Draw(r, "first"), names.Draw(r, "second")}, 10*rapid.IntRange(1, 2).Draw(r, "points")
			var said [2]string
			for i, s := range stores {
				var err error
				switch opening := (table.Entry{Events: []byte(`[]`)}); action {
				case 4:
					err = s.MergePlayers(a, b)
				case 5:
					err = s.ErasePlayer(a)
				case 6:
					err = s.RenamePlayer(a, pair[0])
				default:
					end := table.Entry{Events: opening.Events, Earned: []table.Earning{{Points: points}}, Over: action > 0}
					end.Winners = [][]int{nil, nil, {1}, {0, 1}}[action]
					ids := storetest.Match(t, s, table.Setup{Game: game}, pair, opening, end)
					last = max(last, ids[0], ids[1])
				}
				said[i] = fmt.Sprint(err, told(s, last))
			}
			if said[0] != said[1] {
				t.Fatalf("after action %d, SQLite tells\n%s\nand the records\n%s", action, said[0], said[1])
			}
		}
	})
}
