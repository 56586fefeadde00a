package store

import (
	"database/sql"
	"testing"
)

// openAt opens a real store in dir and closes it when the test ends.
func openAt(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func execute(t testing.TB, s *Store, query string, args ...any) {
	t.Helper()
	check(t, s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	}))
}

func count(t testing.TB, s *Store, query string, args ...any) (n int) {
	t.Helper()
	check(t, s.read(func(tx *sql.Tx) error { return tx.QueryRow(query, args...).Scan(&n) }))
	return n
}
