package homework

import (
	"encoding/json"
	"maps"
	"slices"

	"suavez/internal/game"
)

// MaxKept is how many homeworks a device keeps of those that it received, and of those that it made.
const MaxKept = 200

// Refusals of a device that keeps homework.
var (
	ErrNotFound = game.Refuse("homework_not_found")
	ErrTooMany  = game.Refuse("homework_too_many")
)

// Store keeps the app's homework, as documents of JSON.
type Store interface {
	Preference(key string) ([]byte, error)
	// Preferences returns those whose keys begin with a prefix.
	Preferences(prefix string) (map[string][]byte, error)
	// SetPreference waits for the disk, so that what a page shows outlives its tab. An empty value removes the key.
	SetPreference(key string, value []byte) error
	// PostPreference is read back at once, and stored with the move that a room is making.
	PostPreference(room, key string, value []byte)
	DeleteRoom(code string) error
}

func load[T any](store Store, key string) (kept T, err error) {
	data, err := store.Preference(key)
	if err != nil {
		return kept, err
	} else if data == nil {
		return kept, ErrNotFound
	}
	return kept, json.Unmarshal(data, &kept)
}

func loadAll[T any](store Store, prefix string) ([]T, error) {
	documents, err := store.Preferences(prefix)
	all := make([]T, len(documents))
	for at, key := range slices.Sorted(maps.Keys(documents)) {
		if err := json.Unmarshal(documents[key], &all[at]); err != nil {
			return nil, err
		}
	}
	return all, err
}

func encode(document any) []byte {
	data, _ := json.Marshal(document) // plain structs cannot fail
	return data
}

func roomFor(store Store, prefix string) error {
	kept, err := store.Preferences(prefix)
	if len(kept) >= MaxKept {
		return ErrTooMany.With(MaxKept)
	}
	return err
}
