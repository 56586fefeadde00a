package store

import (
	"encoding/json"
	"fmt"
	"sync"
	"testing"

	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/history"
)

// BenchmarkAppend stores moves that score, as those of Categorias do, among 2,000 players.
func BenchmarkAppend(b *testing.B) {
	events := json.RawMessage(`[{"kind":"accepted","seat":3,"points":10,"word":"Jabuticaba"}]`)
	const tables = 250
	for _, atOnce := range []int{1, 10, tables} {
		b.Run(fmt.Sprint("at-once=", atOnce), func(b *testing.B) {
			s := openAt(b, b.TempDir())
			var matches [tables]table.MatchID
			for i := range matches {
				var seated []player.ID
				for seat := range 8 {
					seated = append(seated, guest(b, s, fmt.Sprint(i, "-", seat), "Ana", true))
				}
				matches[i] = begin(b, s, "categorias", seated...)
			}
			b.ResetTimer()
			var writers sync.WaitGroup
			for first := range atOnce {
				writers.Go(func() {
					for i := first; i < b.N; i += atOnce {
						number := 1 + i/tables
						earned := []table.Earning{{Place: number % 8, Player: known(1), Points: 10}}
						if err := step(s, matches[i%tables], number, table.Entry{Events: events, Earned: earned}); err != nil {
							b.Error(err)
						}
					}
				})
			}
			writers.Wait()
		})
	}
}

// fill stores the rows of that many two-player matches, among a tenth as many players.
func fill(b *testing.B, s *Store, matches int) {
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) `
	execute(b, s, numbers+`INSERT INTO players SELECT i, iif(i % 10, i, ''), i, i FROM n`, matches/10)
	execute(b, s, numbers+`INSERT INTO matches
		SELECT i, 'forca', '{"version":1,"game":"forca","seating":{"bots":["",""]}}', unixepoch(), unixepoch(), 1 FROM n`, matches)
	execute(b, s, `INSERT INTO steps SELECT id, 0, '[]' FROM matches`)
	// Player 1 sits in every match: hers is the longest history.
	execute(b, s, `INSERT INTO seats SELECT id, seat, iif(seat, 2 + id % ?, 1), 10 * (abs(random()) % 30), seat, game
		FROM matches CROSS JOIN (SELECT 0 AS seat UNION SELECT 1)`, matches/10-1)
	execute(b, s, `INSERT INTO totals (player, game, points, matches, wins) SELECT player, name, sum(points), count(*), sum(won)
		FROM seats CROSS JOIN (SELECT 'forca' AS name UNION SELECT '') GROUP BY player, name`)
}

func BenchmarkReading(b *testing.B) {
	for _, matches := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint("matches=", matches), func(b *testing.B) {
			s := openAt(b, b.TempDir())
			fill(b, s, matches)
			for _, c := range []struct {
				name string
				read func() (any, error)
			}{
				{"ranking", func() (any, error) { return s.Ranking("", 100) }},
				{"standing", func() (any, error) { return s.Standing(2) }},
				{"others", func() (any, error) { return s.OtherPlayers(2, 300) }},
				{"search", func() (any, error) { return s.SearchPlayers("77", 100) }},
				{"page", func() (any, error) { return history.PageOf(s, 2) }},
				{"longest-page", func() (any, error) { return history.PageOf(s, 1) }},
			} {
				b.Run(c.name, func(b *testing.B) {
					for b.Loop() {
						_, err := c.read()
						check(b, err)
					}
				})
			}
		})
	}
}
