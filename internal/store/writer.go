package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"sync"
)

// writer is the one connection that changes the data. It is kept out of its pool, so that a
// statement is parsed once in the life of the store.
type writer struct {
	pool *sql.DB
	// disk, if set, is asked before each commit, and may delay or fail it.
	disk func() error

	mu       sync.Mutex
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	// transactions counts those begun, so it names the current one.
	transactions uint64
}

// open takes a pool of one connection, which close frees even if open fails.
func (w *writer) open(pool *sql.DB) (err error) {
	w.pool = pool
	if w.conn, err = w.pool.Conn(context.Background()); err != nil {
		return err
	}
	w.prepared = map[string]*sql.Stmt{}
	// The queue waits for another process's lock, and can tell others that it is waiting.
	if _, err := w.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = 0`); err != nil {
		return err
	}
	// SQLite opens a write-protected file for reading without a word.
	return w.conn.Raw(func(raw any) error {
		protected, err := raw.(interface{ IsReadOnly(string) (bool, error) }).IsReadOnly("main")
		if protected {
			return fs.ErrPermission
		}
		return err
	})
}

func (w *writer) close() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	var errs []error
	for _, statement := range w.prepared {
		errs = append(errs, statement.Close())
	}
	if clear(w.prepared); w.conn != nil {
		_ = w.conn.Close() // it fails only if it is closed already
	}
	if w.pool != nil {
		errs = append(errs, w.pool.Close())
	}
	return errors.Join(errs...)
}

// transact is for reading a store in memory, which has no other connection.
func (w *writer) transact(fn func(*sql.Tx) error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	return transact(w.conn, fn)
}

// batch runs fn in a transaction that is committed if fn returns nil. A sql.Tx would start a
// goroutine and parse two statements for each move.
func (w *writer) batch(fn func(batch) error) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.transactions++
	b, committed := batch{w}, false
	if err := b.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	defer func() {
		if !committed {
			_ = b.exec(`ROLLBACK`) // after some failures SQLite has done it already
		}
	}()
	err := fn(b)
	if err == nil && w.disk != nil {
		err = w.disk()
	}
	if err == nil {
		err = b.exec(`COMMIT`)
	}
	committed = err == nil
	return err
}

// batch is an open transaction of the writer.
type batch struct{ w *writer }

func (b batch) statement(query string) (statement *sql.Stmt, err error) {
	if statement = b.w.prepared[query]; statement == nil {
		if statement, err = b.w.conn.PrepareContext(context.Background(), query); err == nil {
			b.w.prepared[query] = statement
		}
	}
	return statement, err
}

func (b batch) result(query string, args ...any) (sql.Result, error) {
	statement, err := b.statement(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

func (b batch) Query(query string, args ...any) (*sql.Rows, error) {
	return b.w.conn.QueryContext(context.Background(), query, args...)
}

func (b batch) exec(query string, args ...any) error {
	_, err := b.result(query, args...)
	return err
}

func (b batch) execAll(queries []string, args ...any) error {
	for _, query := range queries {
		if err := b.exec(query, args...); err != nil {
			return err
		}
	}
	return nil
}

// change is exec for a statement that must touch a row. It fails with otherwise if it does not.
func (b batch) change(otherwise error, query string, args ...any) error {
	result, err := b.result(query, args...)
	if err != nil {
		return err
	}
	if n, err := result.RowsAffected(); err != nil || n > 0 {
		return err
	}
	return otherwise
}

func (b batch) row(query string, args ...any) *sql.Row {
	if statement, err := b.statement(query); err == nil {
		return statement.QueryRow(args...)
	}
	// Only database/sql can make a row that carries the failure.
	return b.w.conn.QueryRowContext(context.Background(), query, args...)
}
