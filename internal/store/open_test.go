package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

const insertPreference = `INSERT INTO preferences VALUES (?, zeroblob(?))`

func TestDataSurvivesReopeningInAFolderWithAnOddName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "João #1 100%", "dados")
	s := openAt(t, dir)
	execute(t, s, insertPreference, "k", 1)
	check(t, s.Close())

	if n := count(t, openAt(t, dir), `SELECT count(*) FROM preferences`); n != 1 {
		t.Errorf("%d rows after reopening, want 1", n)
	}
	if _, err := os.Stat(filepath.Join(dir, databaseName+"-wal")); err != nil {
		t.Errorf("no write-ahead log: %v", err)
	}
}

func TestOnlyTheOwnerCanReadTheDataAndItsBackups(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the folder's access list decides")
	}
	s := openAt(t, t.TempDir())
	for _, file := range []string{s.path(), s.path() + "-wal", backupOf(t, s)} {
		info, err := os.Stat(file)
		if check(t, err); info.Mode().Perm() != 0o600 {
			t.Errorf("%s is %v", file, info.Mode())
		}
	}
}

func TestStoresInMemoryAreApart(t *testing.T) {
	for range 2 {
		s, err := InMemory()
		check(t, err)
		t.Cleanup(func() { check(t, s.Close()) })
		execute(t, s, insertPreference, "k", 1)
		if n := count(t, s, `SELECT count(*) FROM preferences`); n != 1 {
			t.Errorf("%d rows, want 1", n)
		}
	}
}

func alterBySQL(query string) func(*testing.T, string) {
	return func(t *testing.T, path string) {
		check(t, using(path, readWrite, func(db *sql.DB) error {
			_, err := db.Exec(query)
			return err
		}))
	}
}

func alterBytes(alter func([]byte) []byte) func(*testing.T, string) {
	return func(t *testing.T, path string) {
		check(t, os.WriteFile(path, alter(contents(t, path)), 0o600))
	}
}

func contents(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func scribble(data []byte) []byte {
	copy(data[3*4096:], bytes.Repeat([]byte{0xab}, 4096))
	return data
}

var spoiledFiles = map[string]struct {
	spoil func(t *testing.T, path string)
	want  Problem
}{
	"text":            {alterBytes(func([]byte) []byte { return []byte("lista de compras: pão, leite") }), Damaged},
	"cut short":       {alterBytes(func(data []byte) []byte { return data[:len(data)/2] }), Damaged},
	"a page of junk":  {alterBytes(scribble), Damaged},
	"no versions":     {alterBySQL(`DROP TABLE goose_db_version`), Damaged},
	"another program": {alterBySQL(`PRAGMA application_id = 0`), Foreign},
	"a later version": {alterBySQL(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`), Newer},
	"large, with a page of junk": {func(t *testing.T, path string) {
		alterBySQL(`INSERT INTO preferences VALUES ('k', zeroblob(2000000))`)(t, path)
		alterBytes(scribble)(t, path)
	}, Damaged},
}

func TestUnusableFileIsNamedAndLeftUntouched(t *testing.T) {
	for name, c := range spoiledFiles {
		t.Run(name, func(t *testing.T) {
			s := openAt(t, t.TempDir())
			check(t, s.Close())
			c.spoil(t, s.path())
			before := contents(t, s.path())

			_, err := Open(s.dir)

			if failure, ok := errors.AsType[*Error](err); !ok || failure.Problem != c.want || failure.Path != s.path() {
				t.Errorf("Open = %v, want %s", err, c.want)
			}
			if !bytes.Equal(before, contents(t, s.path())) {
				t.Error("the file changed")
			}
		})
	}
}

func TestDamageDeepInALargeFileIsNamedWhenReached(t *testing.T) {
	s := openAt(t, t.TempDir())
	check(t, s.SetPreference("a", []byte("sound")))
	check(t, s.SetPreference("k", make([]byte, 2*alwaysCheckedBytes)))
	check(t, s.Close())
	alterBytes(func(data []byte) []byte {
		scribble(data[len(data)/4096/2*4096:])
		return data
	})(t, s.path())

	s = openAt(t, s.dir)
	_, err := s.Preference("k")
	refused(t, err, Damaged)
	_, err = Backup(s.dir, filepath.Join(t.TempDir(), "copy.db"))
	refused(t, err, Damaged)
}

func TestFolderThatCannotBeMadeIsUnwritable(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(filepath.Join(file, "data")); !errors.Is(err, Unwritable) {
		t.Errorf("Open = %v, want %s", err, Unwritable)
	}
}

func TestDefaultFolderFollowsTheSystem(t *testing.T) {
	home, data := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Setenv("LOCALAPPDATA", data)
	for _, c := range []struct{ system, xdg, want string }{
		{"linux", "", filepath.Join(home, ".local", "share")},
		{"linux", "relative", filepath.Join(home, ".local", "share")},
		{"linux", data, data},
		{"darwin", "", filepath.Join(home, "Library", "Application Support")},
		{"windows", "", data},
	} {
		t.Setenv("XDG_DATA_HOME", c.xdg)
		if got, err := dataDir(c.system); err != nil || got != filepath.Join(c.want, "suavez") {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	dir := b.TempDir()
	check(b, openAt(b, dir).Close())
	for b.Loop() {
		s, err := Open(dir)
		check(b, err)
		check(b, s.Close())
	}
}
