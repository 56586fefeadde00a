package store

import (
	"database/sql"
	"strings"

	"suavez/internal/words"
)

// LoadWords implements [words.Shelf].
func (s *Store) LoadWords(since int64) (revision int64, lists []words.List, err error) {
	err = s.read(func(tx *sql.Tx) (err error) {
		if err := tx.QueryRow(`SELECT revision FROM word_shelf`).Scan(&revision); err != nil || revision == since {
			return err
		}
		lists, err = collect(tx, func(l *words.List) []any { return []any{&l.ID, &l.Name, &l.Own, &l.Revision} },
			`SELECT category, name, own, revision FROM word_lists ORDER BY id`)
		for i := 0; i < len(lists) && err == nil; i++ {
			if lists[i].Revision > since {
				lists[i].Items, err = loadWordItems(tx, lists[i].ID)
			}
		}
		return err
	})
	return revision, lists, err
}

func loadWordItems(tx *sql.Tx, category string) ([]words.Item, error) {
	return collect(tx, func(i *words.Item) []any {
		return []any{&i.ID, &i.Lang, &i.Word, (*otherNames)(&i.Also), &i.Hint, (*int)(&i.Rank), &i.Unfit, &i.Own, &i.Hidden}
	}, `SELECT id, lang, word, also, hint, rank, unfit, own, hidden FROM word_items
		WHERE list = (SELECT id FROM word_lists WHERE category = ?) ORDER BY id`, category)
}

// otherNames is stored one a line: no name holds a control character.
type otherNames []string

func (n *otherNames) Scan(value any) error {
	if text, _ := value.(string); text != "" {
		*n = strings.Split(text, "\n")
	}
	return nil
}

// SaveWords implements [words.Shelf].
func (s *Store) SaveWords(revision int64, changes []words.Change) error {
	return s.write(func(tx *sql.Tx) error {
		advanced, err := collect(tx, column[int64],
			`UPDATE word_shelf SET revision = revision + 1 WHERE revision = ? RETURNING revision`, revision)
		if err != nil {
			return err
		}
		if len(advanced) == 0 {
			return words.ErrStale
		}
		for _, change := range changes {
			if err := saveWordList(tx, advanced[0], change); err != nil {
				return err
			}
		}
		return nil
	})
}

func saveWordList(tx *sql.Tx, revision int64, change words.Change) error {
	var list, last int64
	err := tx.QueryRow(`INSERT INTO word_lists (category, name, own, revision) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT (category) DO UPDATE SET name = ?2, own = ?3, revision = ?4
		RETURNING id, (SELECT coalesce(max(id), 0) FROM word_items WHERE list = word_lists.id)`,
		change.ID, change.Name, change.Own, revision).Scan(&list, &last)
	if err != nil {
		return err
	}
	err = forEach(tx, change.Drop, func(id int64) []any { return []any{list, id} }, `DELETE FROM word_items WHERE list = ? AND id = ?`)
	if err != nil {
		return err
	}
	err = forEach(tx, change.Put, func(i words.Item) []any {
		if i.ID == 0 {
			last++
			i.ID = last
		}
		return []any{i.ID, list, i.Lang, i.Word, strings.Join(i.Also, "\n"), i.Hint, int64(i.Rank), i.Unfit, i.Own, i.Hidden}
	}, `REPLACE INTO word_items (id, list, lang, word, also, hint, rank, unfit, own, hidden)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`DELETE FROM word_lists WHERE id = ?1 AND NOT own AND NOT EXISTS (SELECT 1 FROM word_items WHERE list = ?1)`, list)
	return err
}

// forEach runs one statement for each row, with the arguments that args gives.
func forEach[T any](tx *sql.Tx, rows []T, args func(T) []any, query string) error {
	statement, err := tx.Prepare(query)
	if err != nil {
		return err
	}
	defer statement.Close()
	for _, row := range rows {
		if _, err := statement.Exec(args(row)...); err != nil {
			return err
		}
	}
	return nil
}
