package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

const (
	applicationID = 0x5356657a // the first migration writes it in the file's header
	// A file up to this size is checked whole at every start. A larger one would
	// delay the start, so only the way into each table is checked.
	alwaysCheckedBytes = 1 << 20
)

func latestVersion() int64 {
	files, _ := migrations.ReadDir("migrations")
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

// makeCurrent leaves at path a sound database of the latest version.
func makeCurrent(path string) error {
	if version, err := inspect(path); err != nil || version == latestVersion() {
		return err
	}
	upgrade := flock.New(filepath.Join(filepath.Dir(path), upgradeName))
	if err := upgrade.Lock(); err != nil {
		return err
	}
	defer upgrade.Close()
	// Another copy of the program may have done the work while this one waited.
	version, err := inspect(path)
	switch {
	case err != nil || version == latestVersion():
		return err
	case version == 0:
		return create(path)
	}
	if err := using(path, readOnly, checkWhole); err != nil {
		return err
	}
	return using(path, readWrite, migrate)
}

// inspect returns the version of the database at path, or 0 if there is none.
// It connects read-only, so a file that it refuses stays as it was.
func inspect(path string) (version int64, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return 0, nil
	} else if err != nil {
		return 0, err
	}
	err = using(path, readOnly, func(db *sql.DB) (err error) {
		if version, err = versionOf(db); err != nil {
			return err
		}
		if info.Size() <= alwaysCheckedBytes {
			return checkWhole(db)
		}
		return transact(db, checkTableEntrances)
	})
	return version, err
}

func versionOf(db *sql.DB) (version int64, err error) {
	var id int64
	if err := db.QueryRow(`PRAGMA application_id`).Scan(&id); err != nil {
		return 0, err
	}
	if id != applicationID {
		return 0, Foreign
	}
	if err := db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, err
	}
	switch {
	case version == 0:
		return 0, Damaged
	case version > latestVersion():
		return 0, Newer
	}
	return version, nil
}

func checkWhole(db *sql.DB) error { return verdictOf(db, `PRAGMA quick_check(1)`) }

func verdictOf(db *sql.DB, check string) error {
	var verdict string
	if err := db.QueryRow(check).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w: %s", Damaged, verdict)
	}
	return nil
}

func checkTableEntrances(tx *sql.Tx) error {
	tables, err := collect(tx, column[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if err != nil {
		return err
	}
	for _, table := range tables {
		if _, err := tx.Exec(fmt.Sprintf(`SELECT * FROM %q LIMIT 1`, table)); err != nil {
			return err
		}
	}
	return nil
}

// create builds the database aside, so that nobody ever sees half of one.
func create(path string) error {
	draft := path + ".new"
	if err := removeDatabase(draft); err != nil {
		return err
	}
	// SQLite would let every user read the file, and gives its log the same permissions.
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return err
	}
	if err := using(draft, creating, migrate); err != nil {
		return errors.Join(err, removeDatabase(draft))
	}
	if err := removeDatabase(path); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// databaseSuffixes name the files of one database. A log left beside another
// database of the same name would be replayed into it.
var databaseSuffixes = []string{"", "-wal", "-shm", "-journal"}

func removeDatabase(path string) error {
	for _, suffix := range databaseSuffixes {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func migrate(db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(context.Background())
	return err
}
