package store

import (
	"database/sql"
	"errors"

	"suavez/internal/player"
	"suavez/internal/words"
)

// currentPlayer is who the id in ?1 is now: a room may remember someone who has since been merged.
const currentPlayer = `coalesce((SELECT player FROM merges WHERE former = ?1), ?1)`

// identify settles a claim, making a player if need be, and tells whether she is the owner's.
func (b batch) identify(claim player.Claim) (id player.ID, owners bool, err error) {
	found := func(query string, args ...any) bool {
		err = b.row(query, args...).Scan(&id, &owners)
		return !errors.Is(err, sql.ErrNoRows)
	}
	const who = `SELECT id, device = '' FROM players WHERE `
	device, folded := claim.Device, words.Fold(claim.Name)
	switch {
	case claim.Known != player.Unranked && found(who+`id = `+currentPlayer, claim.Known):
	case device != "" && found(who+`id = (SELECT player FROM former_names WHERE device = ? AND folded = ?)`, device, folded):
	case claim.Personal && found(`UPDATE players SET folded = ?2, name = ?3
		WHERE device = ?1 AND (SELECT count(*) FROM players WHERE device = ?1) = 1 RETURNING id, false`, device, folded, claim.Name):
	case found(who+`device = ? AND folded = ?`, device, folded):
	// A phone whose one player was merged into somebody is that somebody's, under any name.
	case claim.Personal && found(who+`id = (SELECT min(player) FROM former_names WHERE device = ?1 HAVING min(player) = max(player))
		AND NOT EXISTS (SELECT 1 FROM players WHERE device = ?1)`, device):
	default:
		found(`INSERT INTO players (device, folded, name) VALUES (?, ?, ?) RETURNING id, device = ''`, device, folded, claim.Name)
	}
	return id, owners, err
}

// rememberName comes before the owner renames or merges player ?1. If she is a guest, the name that
// she has been typing goes on leading to her.
const rememberName = `INSERT OR IGNORE INTO former_names SELECT device, folded, id FROM players WHERE id = ?1 AND device != ''`

// DevicePlayers returns the guests that a device has played as.
func (s *Store) DevicePlayers(device string) (ids []player.ID, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		ids, err = collect(tx, func(id *player.ID) []any { return []any{id} },
			`SELECT id FROM players WHERE device = ? AND device != ''`, device)
		return err
	})
	return ids, err
}
