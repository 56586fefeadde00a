package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// NoData is the problem of a folder in which nothing has been stored.
const NoData Problem = "no_data"

// Backup writes the data in dir, as of one moment and in the format that it has, to a new file,
// while play goes on. It returns the rows of the copy that cannot be read. It fails with an
// [*Error], and then leaves no file.
func Backup(dir, file string) (Flaws, error) {
	path := filepath.Join(dir, databaseName)
	if _, err := os.Lstat(file); err == nil {
		return nil, explain(file, Exists)
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return nil, explain(dir, NoData)
	} else if err != nil {
		return nil, explain(path, errors.Join(Unreadable, err))
	}
	defer keepOwner(dir)
	inUse := flock.New(filepath.Join(dir, inUseName))
	defer inUse.Close()
	if err := inUse.RLock(); err != nil {
		return nil, explain(path, err)
	}
	if _, err := inspect(path); err != nil {
		return nil, explain(path, err)
	}
	draft, err := copyInto(path, filepath.Dir(file))
	if err != nil {
		// SQLite's error does not say which of the two files it is about.
		if unsound := using(path, readOnly, checkWhole); unsound != nil {
			return nil, explain(path, unsound)
		}
		return nil, explain(file, errors.Join(Unwritable, err))
	}
	defer removeDatabase(draft) //nolint:errcheck // it is gone unless a step failed
	flaws, err := flawsIn(draft)
	if err == nil {
		err = seal(draft)
	}
	if err == nil {
		err = os.Rename(draft, file)
	}
	return flaws, explain(file, err)
}

// copyInto makes a compact copy of a database under a temporary name in dir, safe on the disk.
func copyInto(path, dir string) (string, error) {
	dir, err := filepath.Abs(dir) // so that SQLite cannot take the name for a URI
	if err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(dir, "suavez-*.partial")
	if err != nil {
		return "", err
	}
	err = using(path, readOnly, func(db *sql.DB) error {
		if _, err := db.Exec(`VACUUM INTO ?`, draft.Name()); err != nil {
			return err
		}
		return draft.Sync()
	})
	if err = errors.Join(err, draft.Close()); err != nil {
		return "", errors.Join(err, removeDatabase(draft.Name()))
	}
	return draft.Name(), nil
}
