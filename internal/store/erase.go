package store

import (
	"database/sql"

	"suavez/internal/player"
)

// herRooms selects the rooms that name player ?1, or whose match she sat in.
const herRooms = `(match IN (SELECT match FROM seats WHERE player = ?1) OR json_valid(CAST(data AS TEXT)) AND EXISTS (
	SELECT 1 FROM json_tree(CAST(data AS TEXT))
	WHERE key = 'player' AND atom IN (SELECT former FROM merges WHERE player = ?1 UNION SELECT ?1)))`

// herOwnMatches selects those that player ?1 shared with no other.
const herOwnMatches = `id IN (SELECT match FROM seats WHERE player = ?1)
	AND NOT EXISTS (SELECT 1 FROM seats WHERE match = matches.id AND player != ?1)`

// erasing removes the points and matches of player ?1. A match that an open room has is left to expire.
var erasing = []string{
	`DELETE FROM unsettled WHERE (match, seat) IN (SELECT match, seat FROM seats WHERE player = ?1)`,
	`DELETE FROM matches WHERE ` + herOwnMatches + ` AND NOT EXISTS (SELECT 1 FROM rooms WHERE match = id)`,
	`UPDATE matches SET kept = 0 WHERE ` + herOwnMatches,
}

// ErasePlayer removes a player, her points, the stored rooms that name her and the matches that
// she shared with no other player. In the others, her seat is left with no name. A room that is open
// plays on, and expires as soon as it is put away unless it has changed since.
func (s *Store) ErasePlayer(id player.ID) error {
	var holders []string
	err := s.read(func(tx *sql.Tx) (err error) {
		holders, err = collect(tx, column[string], `SELECT DISTINCT holder FROM rooms WHERE holder != ''`)
		return err
	})
	if err != nil {
		return err
	}
	gone := []string{""}
	for _, holder := range holders {
		if !s.holder.alive(holder) {
			gone = append(gone, holder)
		}
	}
	return s.scrub(s.commit(func(b batch) error {
		if err := b.exec(`UPDATE rooms SET touched = 0 WHERE `+herRooms, id); err != nil {
			return err
		}
		for _, holder := range gone {
			if err := b.exec(`DELETE FROM rooms WHERE touched = 0 AND holder = ?`, holder); err != nil {
				return err
			}
		}
		if err := b.execAll(erasing, id); err != nil {
			return err
		}
		return b.change(unknown(id), `DELETE FROM players WHERE id = ?`, id)
	}))
}

// scrub follows the erasing of a name, and returns its error.
func (s *Store) scrub(err error) error {
	if err == nil && s.flusher.db != nil {
		// The name is still in the log's old pages. If a reader is in the way, later moves overwrite them.
		_, _ = s.flusher.db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	}
	return err
}
