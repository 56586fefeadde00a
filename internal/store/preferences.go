package store

import (
	"database/sql"

	"suavez/internal/room"
)

// Preference returns nil for a key that was never set. A value that is waiting to be stored counts.
func (s *Store) Preference(key string) (value []byte, err error) {
	if late := waiting[[]byte](&s.queue, "preference/"+key); len(late) > 0 {
		return late[len(late)-1], nil
	}
	err = s.read(func(tx *sql.Tx) error {
		return missing(tx.QueryRow(`SELECT value FROM preferences WHERE key = ?`, key).Scan(&value), nil)
	})
	return value, err
}

// SetPreference stores a small value under a key. An empty value removes the key. If it fails with
// room.ErrWaiting, the value is stored when the store answers.
func (s *Store) SetPreference(key string, value []byte) error {
	return s.await(s.post(preference(key, value)), room.Patience)
}

// PostPreference is SetPreference among the writes of a room, and does not wait.
func (s *Store) PostPreference(room, key string, value []byte) {
	s.postFor(room, preference(key, value))
}

func preference(key string, value []byte) *write {
	work := statement(`INSERT OR REPLACE INTO preferences VALUES (?, ?)`, key, value)
	if len(value) == 0 {
		value, work = nil, statement(`DELETE FROM preferences WHERE key = ?`, key)
	}
	return &write{work: work, size: len(value), key: "preference/" + key, value: value}
}
