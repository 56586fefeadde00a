package store

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Problem is why a file cannot be used. errors.Is finds it in an [*Error].
type Problem string

// The problems. Their values are part of text keys.
const (
	Unwritable Problem = "unwritable" // no permission, no space, or no such folder
	Damaged    Problem = "damaged"
	Foreign    Problem = "foreign" // a database of another program
	Newer      Problem = "newer"   // written by a later version of this one
	InUse      Problem = "in_use"
	Unreadable Problem = "unreadable"
	Exists     Problem = "exists"  // a backup never replaces a file
	Altered    Problem = "altered" // a backup that does not match its checksum
)

func (p Problem) Error() string { return string(p) }

// Error says which file cannot be used, and why.
type Error struct {
	Problem Problem
	Path    string
	Cause   error
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Cause) }

func (e *Error) Unwrap() []error { return []error{e.Problem, e.Cause} }

func explain(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return &Error{Problem: problemOf(cause), Path: path, Cause: cause}
}

// fileFault explains an error if the file or its disk is to blame, and leaves any other as it is.
func fileFault(path string, err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_BUSY,
			sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN:
			return explain(path, err)
		}
	}
	return err
}

// passes reports whether a write that failed so may work later, unchanged.
func passes(err error) bool { return errors.Is(err, Unwritable) || errors.Is(err, InUse) }

func problemOf(err error) Problem {
	if problem, ok := errors.AsType[Problem](err); ok {
		return problem
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
			return Damaged
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return InUse
		}
	}
	return Unwritable
}

// TextKey names the sentence that tells a person of the problem. Its one blank is "path".
func (e *Error) TextKey() string { return "store.problem." + string(e.Problem) }
