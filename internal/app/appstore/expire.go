package appstore

import (
	"strings"
	"time"

	"suavez/internal/table"
)

// life is how long an untouched room is kept, a match that nobody signed, and what a backup replaced.
const life = 30 * 24 * time.Hour

// Expire removes what has outlived its use. Her ranked matches are kept for good.
func (s *Store) Expire() error {
	before := time.Now().Add(-life).Unix()
	return s.edit(0, func(t *tx) error {
		inRoom := map[table.MatchID]bool{}
		for key, record := range t.all(holds) {
			var held hold
			if t.decode(key, record, &held) && held.Touched < before {
				t.removeRoom(strings.TrimPrefix(key, holds))
			} else {
				inRoom[held.Match] = true
			}
		}
		for key, record := range t.all(unranked) {
			var began int64
			if id := table.MatchID(idOf(key)); t.decode(key, record, &began) && began < before && !inRoom[id] {
				t.removeMatch(id)
			}
		}
		if at := t.replacedAt(); !at.IsZero() && at.Unix() < before {
			t.removeAll(replacedKey)
		}
		return nil
	})
}
