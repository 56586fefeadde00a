package store

import (
	"database/sql"
	"testing"
	"time"

	"suavez/internal/room"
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
	check(t, s.exec(query, args...))
}

// stored waits for all of a room's writes.
func stored(lease room.Lease) error { return lease.Await(time.Minute) }

// hold stores a room that s holds.
func hold(t testing.TB, s *Store, saved room.Saved) room.Lease {
	t.Helper()
	held, err := s.CreateRoom(saved.Code, saved.Kind, saved.Data)
	check(t, err)
	held.(*lease).match.id = saved.Match
	held.Save(saved.Data, true)
	check(t, stored(held))
	return held
}

func release(t testing.TB, held room.Lease) {
	t.Helper()
	held.Release()
	check(t, stored(held))
}

// claim takes a stored room, and waits to learn whether it has won.
func claim(s *Store, code string) (room.Saved, room.Lease, error) {
	saved, held, err := s.ClaimRoom(code)
	if err == nil {
		err = stored(held)
	}
	return saved, held, err
}

func count(t testing.TB, s *Store, query string, args ...any) (n int) {
	t.Helper()
	check(t, s.read(func(tx *sql.Tx) error { return tx.QueryRow(query, args...).Scan(&n) }))
	return n
}
