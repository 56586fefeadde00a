package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"suavez/internal/player"
	"suavez/internal/table"
)

// Begin stores a new match, with the player in each seat, and its opening as step 0.
func (s *Store) Begin(setup table.Setup, players []player.ID, opening table.Entry) (table.MatchID, error) {
	encoded, err := json.Marshal(setup)
	if err != nil {
		return 0, err
	}
	var match table.MatchID
	err = s.commit(func(b batch) error {
		err := b.row(`INSERT INTO matches (game, setup, began, kept) VALUES (?, ?, ?, 0) RETURNING id`,
			setup.Game, string(encoded), time.Now().Unix()).Scan(&match)
		if err != nil {
			return err
		}
		if err := b.seat(match, setup.Game, players); err != nil {
			return err
		}
		return b.step(match, 0, opening)
	})
	if err != nil {
		return 0, err
	}
	return match, nil
}

// currentPlayer is who the id in ?1 is now: a room may remember someone who has since been merged.
const currentPlayer = `coalesce((SELECT player FROM merges WHERE former = ?1), ?1)`

// seat gives no row to someone who has been erased, so she plays unranked.
func (b batch) seat(match table.MatchID, game string, players []player.ID) error {
	for seat, id := range players {
		if id == player.Unranked {
			continue
		}
		err := b.exec(`INSERT INTO seats (match, seat, game, player) SELECT ?2, ?3, ?4, id FROM players WHERE id = `+currentPlayer,
			id, match, seat, game)
		if err != nil {
			return err
		}
	}
	return b.exec(`UPDATE matches SET kept = 1 WHERE id = ?1 AND EXISTS (
		SELECT 1 FROM seats CROSS JOIN players ON players.id = player WHERE match = ?1 AND device = '')`, match)
}

// Append stores the next step of a match, and adds what it earned to the players' totals. A step
// that is already stored is refused, so no score counts twice.
func (s *Store) Append(match table.MatchID, step int, entry table.Entry) error {
	return s.commit(func(b batch) error { return b.step(match, step, entry) })
}

func (b batch) step(match table.MatchID, step int, entry table.Entry) error {
	if err := b.exec(`INSERT INTO steps VALUES (?, ?, ?)`, int64(match), step, string(entry.Events)); err != nil {
		return err
	}
	for _, earning := range entry.Earned {
		if err := b.earn(match, earning); err != nil {
			return err
		}
	}
	if entry.Result == nil {
		return nil
	}
	for _, seat := range entry.Result.Winners {
		if err := b.exec(`UPDATE seats SET won = 1 WHERE match = ? AND seat = ?`, match, seat); err != nil {
			return err
		}
	}
	return b.finish(match)
}

func (b batch) earn(match table.MatchID, earning table.Earning) error {
	if earning.Player == player.Unranked {
		return nil
	}
	return b.exec(`INSERT INTO unsettled VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET points = points + excluded.points`,
		int64(match), int(earning.Seat), earning.Points)
}

func (b batch) finish(match table.MatchID) error {
	if err := b.execAll(settling, match, match); err != nil {
		return err
	}
	if err := b.exec(`UPDATE matches SET ended = ? WHERE id = ?`, time.Now().Unix(), match); err != nil {
		return err
	}
	return b.exec(`INSERT INTO totals (player, game, matches, wins, streak, best_streak)
		SELECT player, game, 1, max(won), max(won), max(won)
		FROM (SELECT player, game, won FROM seats WHERE match = ?1 UNION ALL SELECT player, '', won FROM seats WHERE match = ?1)
		GROUP BY player, game
		ON CONFLICT DO UPDATE SET matches = matches + 1, wins = wins + excluded.wins,
			streak = (streak + 1) * excluded.wins,
			best_streak = max(best_streak, (streak + 1) * excluded.wins)`, match)
}

// Match returns a match's journal, or fails with player.ErrNoMatch.
func (s *Store) Match(id table.MatchID) (table.Saved, error) {
	saved := table.Saved{ID: id}
	err := s.read(func(tx *sql.Tx) error {
		var setup []byte
		err := tx.QueryRow(`SELECT setup FROM matches WHERE id = ?`, id).Scan(&setup)
		if err != nil {
			return missing(err, player.ErrNoMatch.With(int64(id)))
		}
		if err := json.Unmarshal(setup, &saved.Setup); err != nil {
			return err
		}
		saved.Steps, err = collect(tx, func(step *json.RawMessage) []any { return []any{(*[]byte)(step)} },
			`SELECT events FROM steps WHERE match = ? ORDER BY step`, id)
		return err
	})
	return saved, err
}
