package store

import (
	"bytes"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"suavez/internal/table"
)

func backupOf(t *testing.T, s *Store) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "cópia #1.db")
	check(t, s.Backup(file))
	return file
}

func TestABackupTakenUnderLoadRestoresWhole(t *testing.T) {
	s := openAt(t, t.TempDir())
	var moves atomic.Int64
	var stop atomic.Bool
	defer stop.Store(true)
	busy, done := make(chan struct{}), make(chan error, 1)
	go func() {
		done <- load(s, func(table.MatchID, int) bool {
			if moves.Add(1) == 300 {
				close(busy)
			}
			return !stop.Load()
		})
	}()
	select {
	case <-busy:
	case err := <-done:
		t.Fatal(err)
	}
	file := backupOf(t, openAt(t, s.dir))
	stop.Store(true)
	check(t, <-done)

	dir := filepath.Join(t.TempDir(), "new")
	if replaced, err := Restore(dir, file); err != nil || replaced != "" {
		t.Fatalf("Restore = %q, %v", replaced, err)
	}
	restored := openAt(t, dir)
	if n := expectWhole(t, restored); n < 300 {
		t.Errorf("%d moves, though 300 were acknowledged before the backup", n)
	}
	if count(t, restored, `SELECT journal_mode = 'wal' FROM pragma_journal_mode`) != 1 {
		t.Error("the restored file has no write-ahead log")
	}
	if files, _ := os.ReadDir(filepath.Dir(file)); len(files) != 1 {
		t.Errorf("the backup is not one file: %v", files)
	}
}

func TestABackupReplacesNoFileAndNeedsAFolder(t *testing.T) {
	s := openAt(t, t.TempDir())
	refused(t, s.Backup(s.path()), Exists)
	refused(t, s.Backup(filepath.Join(t.TempDir(), "absent", "copy.db")), Unwritable)
}

func TestRestoringWaitsForOtherCopiesAndCanBeUndone(t *testing.T) {
	s := openAt(t, t.TempDir())
	file := backupOf(t, s)
	local(t, s, "Ana")
	_, err := Restore(s.dir, file)
	refused(t, err, InUse)
	check(t, s.Close())

	for _, want := range []int{0, 1} {
		file, err = Restore(s.dir, file)
		check(t, err)
		restored := openAt(t, s.dir)
		if n := count(t, restored, `SELECT count(*) FROM players`); n != want {
			t.Errorf("%d players, want %d", n, want)
		}
		check(t, restored.Close())
	}
}

func TestAnUnsoundBackupIsRefusedAndASoundOneMendsUnsoundData(t *testing.T) {
	for name, c := range spoiledFiles {
		t.Run(name, func(t *testing.T) {
			s := openAt(t, t.TempDir())
			good, bad := backupOf(t, s), backupOf(t, s)
			check(t, s.Close())
			c.spoil(t, bad)
			c.spoil(t, s.path())
			before := contents(t, s.path())

			_, err := Restore(s.dir, bad)
			refused(t, err, c.want)
			replaced, err := Restore(s.dir, good)
			check(t, err)
			if !bytes.Equal(before, contents(t, replaced)) {
				t.Error("the replaced file was not kept as it was")
			}
			openAt(t, s.dir)
		})
	}
	for _, file := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent")} {
		_, err := Restore(t.TempDir(), file)
		refused(t, err, Unreadable)
	}
}
