package store

import (
	"context"
	"database/sql"
	"errors"
)

// read runs fn on one snapshot of the data. In memory there is a single
// connection, so fn must not call read or commit.
func (s *Store) read(fn func(*sql.Tx) error) error {
	if s.reader == nil {
		return s.writer.transact(fn)
	}
	return fileFault(s.path(), transact(s.reader, fn))
}

// beginner is a pool, or one connection.
type beginner interface {
	BeginTx(context.Context, *sql.TxOptions) (*sql.Tx, error)
}

func transact(db beginner, fn func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := fn(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is a transaction that reads, or a batch.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// collect returns one T for each row of a query. fields lists where the
// columns go.
func collect[T any](tx querier, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(fields(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// column is the fields function of a query with one column.
func column[T any](value *T) []any { return []any{value} }

// missing returns instead if err says that there was no row.
func missing(err, instead error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return instead
	}
	return err
}
