package store

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"

	"suavez/internal/player"
	"suavez/internal/words"
)

// Players lists the owner's players and then the guests, by name.
func (s *Store) Players() ([]player.Standing, error) {
	return s.players(`ORDER BY device != '', folded, id`)
}

// FindPlayers is Players for those of one name, whatever its case and accents.
func (s *Store) FindPlayers(name string) ([]player.Standing, error) {
	return s.players(`WHERE folded = ? ORDER BY device != '', id`, words.Fold(name))
}

// SearchPlayers returns those whose names have some text: first the very name, then names with a
// word that starts so, and among equals the best.
func (s *Store) SearchPlayers(text string, limit int) ([]player.Standing, error) {
	return s.players(`WHERE ?1 != '' AND instr(folded, ?1)
		ORDER BY folded != ?1, NOT instr(' ' || folded, ' ' || ?1), points DESC, id LIMIT ?2`, words.Fold(text), limit)
}

// OtherPlayers returns whom a player might be merged with, without their places: her namesakes,
// the owner's players, and the newest guests, up to that many of each.
func (s *Store) OtherPlayers(id player.ID, most int) (others []player.Standing, err error) {
	const name = `(SELECT folded FROM players WHERE id = ?1)`
	err = s.readTotals(func(tx *sql.Tx) error {
		for _, which := range []string{
			`id != ?1 AND folded = ` + name + ` ORDER BY id`,
			`device = '' AND folded != ` + name + ` ORDER BY folded`,
			`device != '' AND folded != ` + name + ` ORDER BY id DESC`,
		} {
			some, err := collect(tx, standingFields, everyPlayer+` WHERE `+which+` LIMIT ?2`, id, most)
			if err != nil {
				return err
			}
			slices.SortStableFunc(some, func(a, b player.Standing) int { return cmp.Compare(words.Fold(a.Name), words.Fold(b.Name)) })
			others = append(others, some...)
		}
		return nil
	})
	return others, err
}

func (s *Store) players(which string, args ...any) (found []player.Standing, err error) {
	err = s.readTotals(func(tx *sql.Tx) (err error) {
		if found, err = collect(tx, standingFields, everyPlayer+" "+which, args...); err != nil {
			return err
		}
		return placeAll(tx, found)
	})
	return found, err
}

// RenamePlayer gives a player another name, or fails with a refusal of package player.
func (s *Store) RenamePlayer(id player.ID, typed string) error {
	name, err := player.CleanName(typed)
	if err != nil {
		return err
	}
	return s.commit(func(b batch) error {
		var other string
		err := b.row(`SELECT name FROM players
			WHERE device = (SELECT device FROM players WHERE id = ?1) AND folded = ?2 AND id != ?1`, id, words.Fold(name)).Scan(&other)
		if err == nil {
			return player.ErrNameStored.With(other)
		} else if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := b.exec(rememberName, id); err != nil {
			return err
		}
		return b.change(unknown(id), `UPDATE players SET folded = ?, name = ? WHERE id = ?`, words.Fold(name), name, id)
	})
}

// merging moves all that player ?1 has to player ?2.
var merging = []string{
	`INSERT INTO totals SELECT ?2, game, points, matches, wins, streak, best_streak FROM totals WHERE player = ?1
		ON CONFLICT DO UPDATE SET points = points + excluded.points, matches = matches + excluded.matches,
			wins = wins + excluded.wins, best_streak = max(best_streak, excluded.best_streak)`,
	// A match that both sat in counts once.
	`UPDATE totals SET (matches, wins) = (
		SELECT totals.matches - count(DISTINCT m.id), totals.wins - count(DISTINCT iif(a.won AND b.won, m.id, NULL))
		FROM seats a CROSS JOIN seats b USING (match) CROSS JOIN matches m ON m.id = match
		WHERE a.player = ?1 AND b.player = ?2 AND ended IS NOT NULL AND totals.game IN ('', m.game)
	) WHERE player = ?2`,
	`UPDATE seats SET player = ?2 WHERE player = ?1`,
	`UPDATE matches SET kept = 1 WHERE NOT kept AND id IN (SELECT match FROM seats WHERE player = ?2)
		AND (SELECT device FROM players WHERE id = ?2) = ''`,
	rememberName,
	`UPDATE former_names SET player = ?2 WHERE player = ?1`,
	`UPDATE merges SET player = ?2 WHERE player = ?1`,
	`INSERT INTO merges VALUES (?1, ?2)`,
	`DELETE FROM players WHERE id = ?1 AND id != ?2`,
}

// MergePlayers gives one player's points and matches to another, and removes the first. A match
// that she is playing goes on as the other's.
func (s *Store) MergePlayers(from, into player.ID) error {
	if from == into {
		return player.ErrSame
	}
	return s.commit(func(b batch) error {
		for _, id := range []player.ID{from, into} {
			if err := b.row(`SELECT id FROM players WHERE id = ?`, id).Scan(&id); err != nil {
				return missing(err, unknown(id))
			}
		}
		if err := b.execAll(merging, from, into); err != nil {
			return err
		}
		return b.recountStreaks(into)
	})
}

func (b batch) recountStreaks(id player.ID) error {
	games, err := collect(b, func(g *player.GameStats) []any { return []any{&g.Game, &g.Matches, &g.Streak, &g.BestStreak} },
		`SELECT game, matches, streak, best_streak FROM totals WHERE player = ?`, id)
	if err != nil {
		return err
	}
	for _, g := range games {
		won, err := collect(b, column[bool], `SELECT max(won) FROM seats CROSS JOIN matches ON id = match
			WHERE player = ?1 AND ?2 IN ('', seats.game) AND ended IS NOT NULL GROUP BY match ORDER BY match`, id, g.Game)
		if err == nil {
			now := g.Recount(won, g.Matches)
			err = b.exec(`UPDATE totals SET streak = ?, best_streak = ? WHERE player = ? AND game = ?`, now.Streak, now.BestStreak, id, g.Game)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
