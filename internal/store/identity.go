package store

import (
	"database/sql"
	"errors"

	"suavez/internal/player"
	"suavez/internal/words"
)

var errNoDevice = errors.New("a guest needs a device")

// LocalPlayer returns the owner's player of that name, whatever its case and accents, creating
// her if need be.
func (s *Store) LocalPlayer(name string) (player.ID, error) { return s.identify("", name, false) }

// GuestPlayer returns the player of that name on that device, creating her if need be. If
// personal is set and the device has just one player, it is that one, renamed.
func (s *Store) GuestPlayer(device, name string, personal bool) (player.ID, error) {
	if device == "" {
		return player.Unranked, errNoDevice // she would be taken for the owner's player
	}
	return s.identify(device, name, personal)
}

func (s *Store) identify(device, name string, personal bool) (player.ID, error) {
	var id player.ID
	folded := words.Fold(name)
	err := s.commit(func(b batch) error {
		if personal {
			err := b.exec(`UPDATE players SET folded = ?2, name = ?3
				WHERE device = ?1 AND name != ?3 AND (SELECT count(*) FROM players WHERE device = ?1) = 1`, device, folded, name)
			if err != nil {
				return err
			}
		}
		err := b.row(`SELECT id FROM players WHERE device = ? AND folded = ?`, device, folded).Scan(&id)
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		return b.row(`INSERT INTO players (device, folded, name) VALUES (?, ?, ?) RETURNING id`, device, folded, name).Scan(&id)
	})
	if err != nil {
		return player.Unranked, err
	}
	return id, nil
}

// DevicePlayers returns the guests that a device has played as.
func (s *Store) DevicePlayers(device string) (ids []player.ID, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		ids, err = collect(tx, func(id *player.ID) []any { return []any{id} },
			`SELECT id FROM players WHERE device = ? AND device != ''`, device)
		return err
	})
	return ids, err
}
