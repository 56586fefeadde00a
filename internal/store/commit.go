package store

import (
	"database/sql"
	"errors"
	"sync"
)

// committer lets the writes of many tables share one commit. It has no goroutine: a caller that
// finds nobody writing commits for all who wait, so a lone write is never delayed.
type committer struct {
	db      *sql.DB
	file    string
	flusher flusher

	mu      sync.Mutex
	waiting []*job
	busy    bool

	// prepared belongs to the caller that is writing. A nil statement is yet to be prepared.
	prepared map[string]*sql.Stmt
}

type job struct {
	work func(batch) error
	err  error
	// lead gets true if it is this job's turn to write, and false if another has done it.
	lead chan bool
}

// errAbandoned is what the other jobs of a batch get if one of them panics.
var errAbandoned = errors.New("the shared commit was abandoned")

// commit returns once work is committed, or has failed and left nothing. work may run twice.
func (c *committer) commit(work func(batch) error) error {
	own := &job{work: work, err: errAbandoned, lead: make(chan bool, 1)}
	c.mu.Lock()
	c.waiting = append(c.waiting, own)
	follow := c.busy
	c.busy = true
	c.mu.Unlock()
	if follow && !<-own.lead {
		return own.err
	}

	c.mu.Lock()
	jobs := c.waiting
	c.waiting = nil
	c.mu.Unlock()
	defer c.handOver(jobs)
	c.run(jobs)
	return own.err
}

func (c *committer) handOver(done []*job) {
	for _, j := range done {
		j.lead <- false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.busy = len(c.waiting) > 0; c.busy {
		c.waiting[0].lead <- true
	}
}

func (c *committer) run(jobs []*job) {
	refused := false
	err := transact(c.db, func(tx *sql.Tx) error {
		for _, j := range jobs {
			if err := j.work(batch{tx, c}); err != nil {
				refused = true
				return err
			}
		}
		return nil
	})
	if refused && len(jobs) > 1 {
		// One job's failure is not the others'. It is rare, and savepoints would cost every move.
		c.run(jobs[:len(jobs)/2])
		c.run(jobs[len(jobs)/2:])
		return
	}
	for _, j := range jobs {
		j.err = fileFault(c.file, err)
	}
	c.flusher.soon()
	c.prepare()
}

// prepare runs between transactions, as it needs the one connection that they hold.
func (c *committer) prepare() {
	for query, statement := range c.prepared {
		if statement == nil {
			if c.prepared[query], _ = c.db.Prepare(query); c.prepared[query] == nil {
				delete(c.prepared, query)
			}
		}
	}
}

// batch is a shared transaction, which parses each query once in the life of the store.
type batch struct {
	tx *sql.Tx
	c  *committer
}

func (b batch) statement(query string) *sql.Stmt {
	statement := b.c.prepared[query]
	if statement == nil {
		b.c.prepared[query] = nil
		return nil
	}
	return b.tx.Stmt(statement)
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

func (b batch) result(query string, args ...any) (sql.Result, error) {
	if statement := b.statement(query); statement != nil {
		return statement.Exec(args...)
	}
	return b.tx.Exec(query, args...)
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
	if statement := b.statement(query); statement != nil {
		return statement.QueryRow(args...)
	}
	return b.tx.QueryRow(query, args...)
}

// exec commits one statement.
func (c *committer) exec(query string, args ...any) error {
	return c.commit(func(b batch) error { return b.exec(query, args...) })
}
