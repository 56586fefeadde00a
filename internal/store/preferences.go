package store

import "database/sql"

// Preference returns nil for a key that was never set.
func (s *Store) Preference(key string) (value []byte, err error) {
	err = s.read(func(tx *sql.Tx) error {
		return missing(tx.QueryRow(`SELECT value FROM preferences WHERE key = ?`, key).Scan(&value), nil)
	})
	return value, err
}

// SetPreference stores a small value under a key. An empty value removes the key.
func (s *Store) SetPreference(key string, value []byte) error {
	if len(value) == 0 {
		return s.exec(`DELETE FROM preferences WHERE key = ?`, key)
	}
	return s.exec(`INSERT OR REPLACE INTO preferences VALUES (?, ?)`, key, value)
}
