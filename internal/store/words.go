package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"suavez/internal/words"
)

// item is a words.Item as it is stored.
type item struct {
	ID   int64  `json:"id"`
	Lang string `json:"lang,omitempty"`
	Word string `json:"word"`
	// Also has the other names, one a line: no name holds a control character.
	Also   string     `json:"also,omitempty"`
	Hint   string     `json:"hint,omitempty"`
	Rank   words.Rank `json:"rank,omitempty"`
	Unfit  bool       `json:"unfit,omitempty"`
	Own    bool       `json:"own,omitempty"`
	Hidden bool       `json:"hidden,omitempty"`
}

func (i item) loaded() words.Item {
	entry := words.Entry{Word: i.Word, Hint: i.Hint, Rank: i.Rank, Unfit: i.Unfit, Own: i.Own}
	if i.Also != "" {
		entry.Also = strings.Split(i.Also, "\n")
	}
	return words.Item{ID: i.ID, Lang: i.Lang, Entry: entry, Hidden: i.Hidden}
}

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
				var items []item
				items, list.Fault = s.loadItems(tx, list.ID)
				list.Items = slices.Grow(list.Items, len(items))
				for _, stored := range items {
					list.Items = append(list.Items, stored.loaded())
				}
			}
		}
		return err
	})
	return revision, lists, err
}

func (s *Store) loadItems(tx *sql.Tx, category string) (items []item, err error) {
	var encoded []byte
	if err := tx.QueryRow(`SELECT items FROM word_lists WHERE category = ?`, category).Scan(&encoded); err != nil {
		return nil, fileFault(s.path(), missing(err, nil))
	}
	if err := json.Unmarshal(encoded, &items); err != nil {
		return nil, explain(s.path(), fmt.Errorf("%w: the list %q: %w", Damaged, category, err))
	}
	return items, nil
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
			if items = changed(items, change); len(items) > 0 || change.Own {
				encoded[i] = encodeItems(items)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(encoded, func(list string) bool { return len(list) > 8<<20 }) {
		debug.FreeOSMemory() // SQLite's copies are outside Go's heap, and cannot use what it has spare
	}
	return s.commit(func(b batch) error {
		err := b.change(words.ErrStale, `UPDATE word_shelf SET revision = revision + 1 WHERE revision = ?`, revision)
		for i, change := range changes {
			switch {
			case err != nil:
			case encoded[i] == "":
				err = b.exec(`DELETE FROM word_lists WHERE category = ?`, change.ID)
			default:
				err = b.exec(`INSERT INTO word_lists (category, name, own, revision, items) VALUES (?, ?, ?, ?, ?)
					ON CONFLICT (category) DO UPDATE SET name = excluded.name, own = excluded.own,
						revision = excluded.revision, items = excluded.items`, change.ID, change.Name, change.Own, revision+1, encoded[i])
			}
		}
		return err
	})
}

// encodeItems writes an item at a time: marshalling the whole would hold three copies of a large list.
func encodeItems(items []item) string {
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

// changed returns a list's items after a change, by id.
func changed(items []item, change words.Change) []item {
	var last int64
	if len(items) > 0 {
		last = items[len(items)-1].ID
	}
	gone := map[int64]bool{}
	for _, id := range change.Drop {
		gone[id] = true
	}
	for _, put := range change.Put {
		gone[put.ID] = true
	}
	kept := make([]item, 0, len(items)+len(change.Put))
	kept = append(kept, slices.DeleteFunc(items, func(i item) bool { return gone[i.ID] })...)
	for _, i := range change.Put {
		if i.ID == 0 {
			last++
			i.ID = last
		}
		kept = append(kept, item{i.ID, i.Lang, i.Word, strings.Join(i.Also, "\n"), i.Hint, i.Rank, i.Unfit, i.Own, i.Hidden})
	}
	slices.SortFunc(kept, func(a, b item) int { return cmp.Compare(a.ID, b.ID) })
	return kept
}
