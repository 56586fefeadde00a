package store

import (
	"database/sql"
	"time"

	"suavez/internal/room"
)

const insertRoom = `INSERT INTO rooms (code, kind, match, holder, touched, data) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT `

// CreateRoom stores a new room, held by this process, or fails with room.ErrCodeTaken.
func (s *Store) CreateRoom(saved room.Saved) error { return s.putRoom(insertRoom+`DO NOTHING`, saved) }

// SaveRoom stores a room that this process holds, even if creating it had failed. It fails with
// room.ErrCodeTaken if the room is not this process's.
func (s *Store) SaveRoom(saved room.Saved) error {
	return s.putRoom(insertRoom+`DO UPDATE SET match = excluded.match, touched = excluded.touched, data = excluded.data
		WHERE holder = excluded.holder`, saved)
}

func (s *Store) putRoom(query string, saved room.Saved) error {
	if err := s.holder.announce(); err != nil {
		return err
	}
	return s.commit(func(b batch) error {
		return b.change(room.ErrCodeTaken, query, saved.Code, saved.Kind, saved.Match, s.holder.name, time.Now().Unix(), saved.Data)
	})
}

// heldRoom is a room and the name of its holder.
type heldRoom struct {
	room.Saved
	holder string
}

const selectRoom = `SELECT code, kind, match, data, holder FROM rooms `

func roomFields(r *heldRoom) []any { return []any{&r.Code, &r.Kind, &r.Match, &r.Data, &r.holder} }

// ClaimRoom makes this process the holder of a stored room, or fails with room.ErrNotStored.
func (s *Store) ClaimRoom(code string) (room.Saved, error) {
	// Looking first keeps mistyped codes out of the moves' way.
	var found heldRoom
	err := s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(selectRoom+`WHERE code = ?`, code).Scan(roomFields(&found)...)
	})
	if err != nil {
		return room.Saved{}, missing(err, room.ErrNotStored)
	}
	if found.holder != s.holder.name && s.holder.alive(found.holder) {
		return room.Saved{}, room.ErrNotStored
	}
	if err := s.holder.announce(); err != nil {
		return room.Saved{}, err
	}
	err = s.commit(func(b batch) error {
		return b.row(`UPDATE rooms SET holder = ?, touched = ? WHERE code = ? AND holder = ? RETURNING match, data`,
			s.holder.name, time.Now().Unix(), code, found.holder).Scan(&found.Match, &found.Data)
	})
	return found.Saved, missing(err, room.ErrNotStored)
}

// ReleaseRoom lets any process claim a room that this one holds.
func (s *Store) ReleaseRoom(code string) error {
	return s.exec(`UPDATE rooms SET holder = '', touched = ? WHERE code = ? AND holder = ?`, time.Now().Unix(), code, s.holder.name)
}

// DeleteRoom forgets a room that this process holds.
func (s *Store) DeleteRoom(code string) error {
	return s.exec(`DELETE FROM rooms WHERE code = ? AND holder = ?`, code, s.holder.name)
}

// InterruptedRoom returns, without claiming it, the latest terminal room with an unfinished match
// that no live process holds, or fails with room.ErrNotStored.
func (s *Store) InterruptedRoom() (room.Saved, error) {
	var rooms []heldRoom
	err := s.read(func(tx *sql.Tx) (err error) {
		rooms, err = collect(tx, roomFields, selectRoom+`CROSS JOIN matches ON id = match
			WHERE kind = 'terminal' AND ended IS NULL ORDER BY match DESC`)
		return err
	})
	if err != nil {
		return room.Saved{}, err
	}
	for _, found := range rooms {
		if !s.holder.alive(found.holder) {
			return found.Saved, nil
		}
	}
	return room.Saved{}, room.ErrNotStored
}
