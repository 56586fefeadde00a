package store

import (
	"database/sql"
	"math"
	"slices"

	"suavez/internal/room"
	"suavez/internal/table"
)

// A move commits its points to one small row. They reach the totals and their indexes, which
// would cost a move several times as much, when the match ends or someone looks.

// settleBatch is how many matches are settled in one transaction, during which moves wait.
const settleBatch = 25

// settling moves the points of the matches from ?1 to ?2. They go to whoever has the seat now,
// which a merge may have changed mid-match.
var settling = []string{
	`INSERT INTO totals (player, game, points)
		SELECT player, iif(overall, '', game), unsettled.points
		FROM unsettled CROSS JOIN seats USING (match, seat) CROSS JOIN (SELECT 0 AS overall UNION ALL SELECT 1)
		WHERE match BETWEEN ?1 AND ?2
		ON CONFLICT DO UPDATE SET points = points + excluded.points`,
	`UPDATE seats SET points = points + (SELECT points FROM unsettled WHERE match = seats.match AND seat = seats.seat)
		WHERE (match, seat) IN (SELECT match, seat FROM unsettled WHERE match BETWEEN ?1 AND ?2)`,
	`DELETE FROM unsettled WHERE match BETWEEN ?1 AND ?2`,
}

// settle brings the totals up to date with at most that many matches, oldest first. It waits no
// longer than a move does.
func (s *Store) settle(most int) error {
	var matches []table.MatchID
	err := s.read(func(tx *sql.Tx) (err error) {
		matches, err = collect(tx, column[table.MatchID], `SELECT DISTINCT match FROM unsettled ORDER BY match LIMIT ?`, most)
		return err
	})
	for some := range slices.Chunk(matches, settleBatch) {
		if late, _ := s.lateness(); err == nil && late < room.Patience {
			work := func(b batch) error { return b.execAll(settling, some[0], some[len(some)-1]) }
			err = s.await(s.post(&write{work: work, minor: true}), room.Patience)
		}
	}
	return err
}

// readTotals is read, with every point earned so far in the totals.
func (s *Store) readTotals(fn func(*sql.Tx) error) error {
	_ = s.settle(math.MaxInt) // on a full disk, totals without the unfinished matches beat none
	return s.read(fn)
}
