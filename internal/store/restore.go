package store

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const replacedPrefix = "replaced-"

// Restore makes a backup the data in dir, and returns where the data that it replaced now is, or
// "" if there was none. It fails with an [*Error] if the backup is unsound or a store is open on
// dir. Unless it is lenient, it also fails with the backup's [Flaws], or as [Altered].
func Restore(dir, file string, lenient bool) (replaced string, err error) {
	if err := checkBackup(file); err != nil {
		return "", explain(file, err)
	}
	if flaws, err := flawsIn(file); err != nil {
		return "", explain(file, err)
	} else if len(flaws) > 0 && !lenient {
		return "", flaws
	}
	// Data that was set aside may be a backup that someone put in place by hand, and then played on.
	if !lenient && !strings.HasPrefix(filepath.Base(filepath.Dir(file)), replacedPrefix) {
		if err := checkSeal(file); err != nil {
			return "", explain(file, err)
		}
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
	defer keepOwner(dir)
	inUse := flock.New(filepath.Join(dir, inUseName))
	defer inUse.Close()
	if alone, err := inUse.TryLock(); err != nil {
		return "", err
	} else if !alone {
		return "", InUse
	}

	draft, err := copyInto(file, dir)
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
	dir, err := os.MkdirTemp(filepath.Dir(path), replacedPrefix+time.Now().Format("2006-01-02-"))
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
