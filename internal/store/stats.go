package store

import (
	"database/sql"
	"math"

	"suavez/internal/player"
	"suavez/internal/table"
)

// Stats returns a player's totals, or fails with player.ErrUnknown.
func (s *Store) Stats(id player.ID) (stats player.Stats, err error) {
	stats.Games = []player.GameStats{}
	err = s.readTotals(func(tx *sql.Tx) (err error) {
		if stats.Standing, err = standingOf(tx, id); err != nil {
			return err
		}
		games, err := collect(tx, func(g *player.GameStats) []any {
			return []any{&g.Game, &g.Points, &g.Matches, &g.Wins, &g.Streak, &g.BestStreak}
		}, `SELECT game, points, matches, wins, streak, best_streak FROM totals WHERE player = ? ORDER BY points DESC, game`, stats.ID)
		for _, totals := range games {
			if totals.Game == "" {
				stats.Streaks = totals.Streaks
			} else {
				stats.Games = append(stats.Games, totals)
			}
		}
		return err
	})
	return stats, err
}

// Matches returns a player's stored matches, newest first: those of one game, or of all if it is
// "", and older than the match before, unless it is zero. A limit of zero is none.
func (s *Store) Matches(id player.ID, game string, before table.MatchID, limit int) ([]player.Match, error) {
	if before == 0 {
		before = math.MaxInt64
	}
	ofGame := "game = ?3"
	if game == "" {
		ofGame = "true"
	}
	matches := []player.Match{}
	err := s.read(func(tx *sql.Tx) error {
		ids, err := collect(tx, column[table.MatchID], `SELECT DISTINCT match FROM seats
			WHERE player = ?1 AND match < ?2 AND `+ofGame+` ORDER BY match DESC LIMIT ?4`, id, before, game, sqlLimit(limit))
		if err != nil {
			return err
		}
		for _, id := range ids {
			match, err := summarize(tx, id)
			if err != nil {
				return err
			}
			matches = append(matches, match)
		}
		return nil
	})
	return matches, err
}

// Summary returns who sat in a match and how each did, or fails with player.ErrNoMatch.
func (s *Store) Summary(id table.MatchID) (match player.Match, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		match, err = summarize(tx, id)
		return err
	})
	return match, err
}

func summarize(tx *sql.Tx, id table.MatchID) (player.Match, error) {
	match := player.Match{ID: int64(id)}
	var encoded []byte
	err := tx.QueryRow(`SELECT game, setup, began, ended IS NOT NULL FROM matches WHERE id = ?`, id).
		Scan(&match.Game, &encoded, fromUnix{&match.Began}, &match.Finished)
	if err != nil {
		return match, missing(err, player.ErrNoMatch.With(match.ID))
	}
	seats, err := collect(tx, func(s *table.Placed) []any { return []any{&s.Place, &s.Player, &s.Name, &s.Points, &s.Won} },
		`SELECT seat, player, name, seats.points + coalesce(unsettled.points, 0), won
		FROM seats CROSS JOIN players ON id = player LEFT JOIN unsettled USING (match, seat) WHERE match = ?`, id)
	return table.Summarize(match, encoded, seats), err
}
