package store

import (
	"cmp"
	"database/sql"

	"suavez/internal/room"
)

// heldRoom is a room, with the name of its holder and the epoch of its latest claim.
type heldRoom struct {
	room.Saved
	holder string
	epoch  int64
}

const selectRoom = `SELECT code, kind, match, data, holder, epoch FROM rooms `

func roomFields(r *heldRoom) []any {
	return []any{&r.Code, &r.Kind, &r.Match, &r.Data, &r.holder, &r.epoch}
}

func (s *Store) room(code string) (found heldRoom, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return tx.QueryRow(selectRoom+`WHERE code = ?`, code).Scan(roomFields(&found)...)
	})
	return found, missing(err, room.ErrNotStored)
}

// CreateRoom implements room.Store. It looks for the code now, and takes it in its turn: if another
// process is quicker, the lease fails with room.ErrTakenOver.
func (s *Store) CreateRoom(code string, kind room.Kind, data []byte) (room.Lease, error) {
	if last := s.leaseOf(code); last == nil {
		// A file that cannot be read is no reason not to play.
		if _, err := s.room(code); err == nil {
			return nil, room.ErrCodeTaken
		}
	} else if !last.deleted.Load() {
		return nil, room.ErrCodeTaken
	}
	l := s.newLease(code, 0)
	l.take(&write{size: len(data)}, `INSERT INTO rooms (holder, epoch, touched, code, kind, match, data)
		VALUES (?, ?, ?, ?, ?, 0, ?) ON CONFLICT DO NOTHING`, kind, data)
	return l, nil
}

// ClaimRoom implements room.Store. Like CreateRoom, it does not wait to learn whether it has won.
func (s *Store) ClaimRoom(code string) (room.Saved, room.Lease, error) {
	if last := s.leaseOf(code); last != nil && !last.releasedWhole() {
		return room.Saved{}, nil, room.ErrNotStored
	}
	seen, err := s.room(code)
	if err != nil {
		return room.Saved{}, nil, err
	}
	if seen.holder != s.holder.name && s.holder.alive(seen.holder) {
		return room.Saved{}, nil, room.ErrNotStored
	}
	// Its holder may have written once more before it went.
	found, err := s.room(code)
	if err != nil || found.epoch != seen.epoch {
		return room.Saved{}, nil, cmp.Or(err, room.ErrNotStored)
	}
	l := s.newLease(code, found.Match)
	// A claim of ours that is still waiting gives the room another epoch first.
	l.take(&write{minor: true}, `UPDATE rooms SET holder = ?1, epoch = ?2, touched = ?3
		WHERE code = ?4 AND epoch IN (?5, ?6)`, found.epoch, cmp.Or(l.follows, found.epoch))
	return found.Saved, l, nil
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

// FreeRoom implements room.Store.
func (s *Store) FreeRoom(code string) (room.Saved, error) {
	found, err := s.room(code)
	if err == nil && found.holder != s.holder.name && s.holder.alive(found.holder) {
		err = room.ErrNotStored
	}
	return found.Saved, err
}
