package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// Backup writes the data as of one moment to a new file, while play goes on. It fails with an
// [*Error], and then leaves no file.
func (s *Store) Backup(file string) error {
	if _, err := os.Lstat(file); err == nil {
		return explain(file, Exists)
	}
	draft, err := copyInto(s.reader, filepath.Dir(file))
	if errors.Is(problemOf(err), Damaged) {
		return explain(s.path(), err)
	} else if err != nil {
		return explain(file, err)
	}
	defer removeDatabase(draft) //nolint:errcheck // it is gone unless the renaming failed
	return explain(file, os.Rename(draft, file))
}

// copyInto makes a compact copy of a database under a temporary name in dir, safe on the disk.
func copyInto(db *sql.DB, dir string) (string, error) {
	dir, err := filepath.Abs(dir) // so that SQLite cannot take the name for a URI
	if err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(dir, "suavez-*.partial")
	if err != nil {
		return "", err
	}
	if _, err = db.Exec(`VACUUM INTO ?`, draft.Name()); err == nil {
		err = draft.Sync()
	}
	if err = errors.Join(err, draft.Close()); err != nil {
		return "", errors.Join(err, removeDatabase(draft.Name()))
	}
	return draft.Name(), nil
}

// Restore makes a backup the data in dir, and returns where the data that it replaced now is, or
// "" if there was none. It fails with an [*Error] if the backup is unsound or a store is open on dir.
func Restore(dir, file string) (replaced string, err error) {
	if err := checkBackup(file); err != nil {
		return "", explain(file, err)
	}
	path := filepath.Join(dir, databaseName)
	replaced, err = restore(path, file)
	return replaced, explain(path, err)
}

func checkBackup(file string) error {
	probe, err := os.Open(file)
	if err != nil {
		return errors.Join(Unreadable, err)
	}
	info, err := probe.Stat()
	if err = errors.Join(err, probe.Close()); err != nil || !info.Mode().IsRegular() {
		return errors.Join(Unreadable, err)
	}
	return using(file, readOnly, func(db *sql.DB) error {
		if _, err := versionOf(db); err != nil {
			return err
		}
		return verdictOf(db, `PRAGMA integrity_check(1)`)
	})
}

func restore(path, file string) (replaced string, err error) {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	inUse := flock.New(filepath.Join(dir, inUseName))
	defer inUse.Close()
	if alone, err := inUse.TryLock(); err != nil {
		return "", err
	} else if !alone {
		return "", InUse
	}

	var draft string
	err = using(file, readOnly, func(db *sql.DB) (err error) {
		draft, err = copyInto(db, dir)
		return err
	})
	if err != nil {
		return "", err
	}
	defer removeDatabase(draft) //nolint:errcheck // it is gone unless a step failed
	if err := using(draft, creating, migrate); err != nil {
		return "", err
	}
	if replaced, err = setAside(path); err != nil {
		return "", err
	}
	return replaced, os.Rename(draft, path)
}

// setAside moves a database, sound or not, into a new folder beside it, and returns its new path.
func setAside(path string) (string, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return "", removeDatabase(path)
	}
	dir, err := os.MkdirTemp(filepath.Dir(path), time.Now().Format("replaced-2006-01-02-"))
	if err != nil {
		return "", err
	}
	aside := filepath.Join(dir, databaseName)
	for _, suffix := range databaseSuffixes {
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}
