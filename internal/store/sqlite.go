package store

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // registers the driver
)

// The ways of connecting. Three seconds is how long a write waits for another
// process before it fails.
const (
	patient   = "_pragma=busy_timeout(3000)&"
	writing   = patient + "_txlock=immediate&_pragma=foreign_keys(1)&_pragma=synchronous(NORMAL)&"
	readOnly  = patient + "mode=ro"
	readWrite = writing + "mode=rw&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(16000)&_pragma=journal_size_limit(67108864)"
	creating  = writing + "mode=rwc&_pragma=journal_mode(WAL)"
	inMemory  = writing + "mode=memory"
)

func connect(path, how string, connections int) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// Escaping keeps a "?", "#" or "%" in a folder's name out of the options.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: how}
	db, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// using runs fn on a connection of its own.
func using(path, how string, fn func(*sql.DB) error) error {
	db, err := connect(path, how, 1)
	if err != nil {
		return err
	}
	if err := fn(db); err != nil {
		_ = db.Close()
		return err
	}
	return db.Close()
}
