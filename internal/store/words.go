package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"suavez/internal/words"
)

const selectRevision = `SELECT revision FROM word_shelf`

// WordsRevision implements [words.Shelf].
func (s *Store) WordsRevision() (revision int64, err error) {
	err = s.read(func(tx *sql.Tx) error { return tx.QueryRow(selectRevision).Scan(&revision) })
	return revision, err
}

// LoadWords implements [words.Shelf].
func (s *Store) LoadWords(since int64) (revision int64, lists []words.List, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if err := tx.QueryRow(selectRevision).Scan(&revision); err != nil || revision == since {
			return err
		}
		lists, err = collect(tx, func(l *words.List) []any { return []any{&l.ID, &l.Name, &l.Own, &l.Revision} },
			`SELECT category, name, own, revision FROM word_lists ORDER BY id`)
		for i := range lists {
			if list := &lists[i]; list.Revision > since {
				var items []words.StoredItem
				items, list.Fault = s.loadItems(tx, list.ID)
				list.Items = words.Loaded(items)
			}
		}
		return err
	})
	return revision, lists, err
}

func (s *Store) loadItems(tx *sql.Tx, category string) (items []words.StoredItem, err error) {
	var size int
	var encoded []byte
	if err = tx.QueryRow(`SELECT octet_length(items) FROM word_lists WHERE category = ?`, category).Scan(&size); err == nil {
		makeRoomFor(size)
		err = tx.QueryRow(`SELECT items FROM word_lists WHERE category = ?`, category).Scan(&encoded)
	}
	if err != nil {
		return nil, fileFault(s.path(), missing(err, nil))
	}
	items = make([]words.StoredItem, 0, bytes.Count(encoded, []byte(`{"id":`)))
	if err := json.Unmarshal(encoded, &items); err != nil {
		return nil, explain(s.path(), fmt.Errorf("%w: the list %q: %w", Damaged, category, err))
	}
	return items, nil
}

// makeRoomFor gives spare memory back before a large list passes through SQLite, whose copies are outside Go's heap.
func makeRoomFor(size int) {
	if size > 8<<20 {
		debug.FreeOSMemory()
	}
}

// SaveWords implements [words.Shelf]. It builds each list first, so that moves wait only for the
// bytes to be written.
func (s *Store) SaveWords(revision int64, changes []words.Change) error {
	encoded := make([]string, len(changes))
	err := s.read(func(tx *sql.Tx) error {
		for i, change := range changes {
			items, err := s.loadItems(tx, change.ID)
			if err != nil && (change.Own || len(change.Put) > 0) { // a damaged list can only be deleted
				return err
			}
			if items = change.Onto(items); len(items) > 0 || change.Own {
				encoded[i] = encodeItems(items)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	// Their words are in encoded, and need not stay in memory beside SQLite's copies.
	lists, largest := make([]words.List, len(changes)), 0
	for i, change := range changes {
		lists[i] = words.List{ID: change.ID, Name: change.Name, Own: change.Own}
		largest = max(largest, len(encoded[i]))
	}
	makeRoomFor(largest)
	return s.commit(func(b batch) error {
		err := b.change(words.ErrStale, `UPDATE word_shelf SET revision = revision + 1 WHERE revision = ?`, revision)
		for i, list := range lists {
			switch {
			case err != nil:
			case encoded[i] == "":
				err = b.exec(`DELETE FROM word_lists WHERE category = ?`, list.ID)
			default:
				err = b.exec(`INSERT INTO word_lists (category, name, own, revision, items) VALUES (?, ?, ?, ?, ?)
					ON CONFLICT (category) DO UPDATE SET name = excluded.name, own = excluded.own,
						revision = excluded.revision, items = excluded.items`, list.ID, list.Name, list.Own, revision+1, encoded[i])
			}
		}
		return err
	})
}

// encodeItems writes an item at a time: marshalling the whole would hold three copies of a large list.
func encodeItems(items []words.StoredItem) string {
	var text strings.Builder
	size := 0
	for _, i := range items {
		size += len(i.Word) + len(i.Also) + len(i.Hint) + len(`{"id":200000,"word":"","also":"","hint":"","rank":2,"own":true},`)
	}
	text.Grow(size)
	text.WriteByte('[')
	for i := range items {
		if i > 0 {
			text.WriteByte(',')
		}
		data, _ := json.Marshal(&items[i]) // plain structs cannot fail
		text.Write(data)
	}
	text.WriteByte(']')
	return text.String()
}
