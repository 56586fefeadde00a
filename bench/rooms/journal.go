package main

import (
	"database/sql"
	"time"

	_ "modernc.org/sqlite" // the product's driver
)

// openJournal returns the least that stores a move as safely as the product does: one row, committed
// to SQLite's log, which is flushed to the disk every two seconds.
func openJournal(path string) (store func(room string, step int, move []byte) error, err error) {
	source := "file:" + path + "?_pragma=busy_timeout(3000)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=wal_autocheckpoint(16000)"
	writer, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	writer.SetMaxOpenConns(1)
	if _, err := writer.Exec(`CREATE TABLE steps (room TEXT, step INTEGER, move BLOB, PRIMARY KEY (room, step)) WITHOUT ROWID`); err != nil {
		return nil, err
	}
	flusher, err := sql.Open("sqlite", source)
	if err != nil {
		return nil, err
	}
	go func() {
		for range time.Tick(2 * time.Second) {
			_, _ = flusher.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
		}
	}()
	insert, err := writer.Prepare(`INSERT INTO steps VALUES (?, ?, ?)`)
	return func(room string, step int, move []byte) error {
		_, err := insert.Exec(room, step, move)
		return err
	}, err
}
