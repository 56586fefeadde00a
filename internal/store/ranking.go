package store

import (
	"database/sql"
	"encoding/json"
	"slices"

	"suavez/internal/player"
)

// Ranking returns the best players of a game, or of all games if it is "". A limit of zero is none.
func (s *Store) Ranking(game string, limit int) ([]player.Standing, error) {
	ranking := []player.Standing{}
	err := s.readTotals(func(tx *sql.Tx) error {
		best, err := collect(tx, standingFields, `SELECT id, name, device != '', points, matches, wins
			FROM totals CROSS JOIN players ON id = player
			WHERE game = ? ORDER BY points DESC, player LIMIT ?`, game, sqlLimit(limit))
		ranking = append(ranking, best...)
		return err
	})
	for i := range ranking {
		if ranking[i].Place = i + 1; i > 0 && ranking[i].Points == ranking[i-1].Points {
			ranking[i].Place = ranking[i-1].Place
		}
	}
	return ranking, err
}

// Standing returns a player's line in the ranking of all games, or fails with player.ErrUnknown.
func (s *Store) Standing(id player.ID) (standing player.Standing, err error) {
	err = s.readTotals(func(tx *sql.Tx) (err error) {
		standing, err = standingOf(tx, id)
		return err
	})
	return standing, err
}

// Standings implements room.Store.
func (s *Store) Standings(ids []player.ID) (map[player.ID]player.Standing, error) {
	// A room waits for this, so on a busy server the points of most running matches are left out.
	_ = s.settle(settleBatch)
	type line struct {
		asked player.ID
		player.Standing
	}
	list, _ := json.Marshal(ids) // numbers cannot fail
	found := map[player.ID]player.Standing{}
	err := s.read(func(tx *sql.Tx) error {
		lines, err := collect(tx, func(l *line) []any { return append(standingFields(&l.Standing), &l.asked) },
			`SELECT standings.*, asked.value FROM json_each(?) AS asked CROSS JOIN (`+everyPlayer+`) AS standings
			ON standings.id = coalesce((SELECT player FROM merges WHERE former = asked.value), asked.value)`, string(list))
		if err != nil {
			return err
		}
		standings := make([]player.Standing, len(lines))
		for i := range lines {
			standings[i] = lines[i].Standing
		}
		if err = placeAll(tx, standings); err == nil {
			for i := range lines {
				found[lines[i].asked] = standings[i]
			}
		}
		return err
	})
	return found, err
}

// everyPlayer has standingFields for all players, even those who have yet to score.
const everyPlayer = `SELECT id, name, device != '', coalesce(points, 0), coalesce(matches, 0), coalesce(wins, 0)
	FROM players LEFT JOIN totals ON player = id AND game = ''`

func standingOf(tx *sql.Tx, id player.ID) (standing player.Standing, err error) {
	if err := tx.QueryRow(everyPlayer+` WHERE id = `+currentPlayer, id).Scan(standingFields(&standing)...); err != nil {
		return standing, missing(err, unknown(id))
	}
	standing.Place, err = placeOf(tx, standing.Points)
	return standing, err
}

func placeOf(tx *sql.Tx, points int) (place int, err error) {
	err = tx.QueryRow(`SELECT 1 + coalesce(sum(players), 0) FROM scores WHERE points > ?`, points).Scan(&place)
	return place, err
}

// placeAll is placeOf for many, in one pass over the scores.
func placeAll(tx *sql.Tx, standings []player.Standing) error {
	type score struct{ points, atLeast int }
	scores, err := collect(tx, func(s *score) []any { return []any{&s.points, &s.atLeast} },
		`SELECT points, sum(players) OVER (ORDER BY points DESC) FROM scores ORDER BY points DESC`)
	for i, standing := range standings {
		standings[i].Place = 1
		if above, _ := slices.BinarySearchFunc(scores, standing.Points, func(s score, points int) int { return points - s.points }); above > 0 {
			standings[i].Place += scores[above-1].atLeast
		}
	}
	return err
}

func standingFields(s *player.Standing) []any {
	return []any{&s.ID, &s.Name, &s.Guest, &s.Points, &s.Matches, &s.Wins}
}

func unknown(id player.ID) error { return player.ErrUnknown.With(id.String()) }

func sqlLimit(limit int) int {
	if limit <= 0 {
		return -1
	}
	return limit
}
