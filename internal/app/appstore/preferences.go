package appstore

import (
	"strings"
)

// Preference returns nil for a key that was never set.
func (s *Store) Preference(key string) (value []byte, err error) {
	err = s.read(func(t *tx) error { value = nil; t.get(preferences+key, &value); return nil })
	return value, err
}

// Preferences returns the values whose keys have a prefix, by their whole keys.
func (s *Store) Preferences(prefix string) (found map[string][]byte, err error) {
	err = s.read(func(t *tx) error {
		found = map[string][]byte{}
		for key, record := range t.all(preferences + prefix) {
			var value []byte
			t.decode(key, record, &value)
			found[strings.TrimPrefix(key, preferences)] = value
		}
		return nil
	})
	return found, err
}

// SetPreference keeps a value under a key. An empty value removes the key.
func (s *Store) SetPreference(key string, value []byte) error {
	return s.edit(len(value), func(t *tx) error { t.prefer(key, value); return nil })
}

// PostPreference is SetPreference among the writes of a room, whose lock the caller holds, and does
// not wait. With no such room, it is stored alone.
func (s *Store) PostPreference(room, key string, value []byte) {
	if l := s.leaseOf(room); l != nil {
		l.SetPreference(key, value)
		return
	}
	s.post(&write{size: len(value), work: func(t *tx) error { t.prefer(key, value); return nil }})
	s.wake()
}

// SetPreference implements room.Lease.
func (l *lease) SetPreference(key string, value []byte) {
	l.post(len(value), func(t *tx, _ *hold) error { t.prefer(key, value); return nil })
}

func (t *tx) prefer(key string, value []byte) {
	if len(value) == 0 {
		t.remove(preferences + key)
	} else {
		t.put(preferences+key, value)
	}
}
