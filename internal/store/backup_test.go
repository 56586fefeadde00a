package store

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"suavez/internal/table"
)

func backupOf(t *testing.T, s *Store) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "cópia #1.db")
	_, err := Backup(s.dir, file)
	check(t, err)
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
	file := backupOf(t, s)
	stop.Store(true)
	check(t, <-done)

	dir := filepath.Join(t.TempDir(), "new")
	if replaced, err := Restore(dir, file, false); err != nil || replaced != "" {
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
	_, err := Backup(s.dir, s.path())
	refused(t, err, Exists)
	_, err = Backup(s.dir, filepath.Join(t.TempDir(), "absent", "copy.db"))
	refused(t, err, Unwritable)
}

func TestAFolderWithNoDataHasNoBackupAndGainsNoFile(t *testing.T) {
	dir := t.TempDir()
	for _, from := range []string{dir, filepath.Join(dir, "misspelt")} {
		_, err := Backup(from, filepath.Join(dir, "copy.db"))
		refused(t, err, NoData)
	}
	if files, _ := os.ReadDir(dir); len(files) > 0 {
		t.Errorf("there is now %v", files)
	}
}

// released returns a copy of what the first release stored, which has some of everything.
func released(t *testing.T) (dir string) {
	dir = t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("../../e2e/compat/testdata/2/data")))
	return dir
}

func TestABackupWithZeroedBytesInAnyStoredValueIsRefused(t *testing.T) {
	for stored, table := range map[string]string{
		`"title":"Rios"`: "classes", `"seating":{"bots":[""]},"seed":0`: "matches", `"kind":"accepted"`: "steps", `"enrolment":{"cou`: "rooms",
		`"botLevel":"m`: "preferences", `"finished":"2`: "preferences", `["category/do`: "preferences",
		"[1,0]": "pupils", "Amarelo": "word_items", "Gilberto": "players",
	} {
		dir := released(t)
		file := filepath.Join(dir, databaseName)
		alterBytes(func(data []byte) []byte {
			return bytes.ReplaceAll(data, []byte(stored), make([]byte, len(stored)))
		})(t, file)
		target := t.TempDir()
		_, err := Restore(target, file, false)
		if flaws, _ := errors.AsType[Flaws](err); len(flaws) != 1 || flaws[table] == 0 {
			t.Errorf("without %s, got %v, want a flaw in %s", stored, err, table)
		}
		if files, _ := os.ReadDir(target); len(files) > 0 {
			t.Errorf("without %s, the refusal left %v", stored, files)
		}
	}
}

func TestABackupWithOneLetterChangedIsRestoredOnlyByForce(t *testing.T) {
	s := openAt(t, released(t))
	for name, alter := range map[string]func(*testing.T, string){
		"on the disk": alterBytes(func(data []byte) []byte { return bytes.Replace(data, []byte("Gilberto"), []byte("Gilberta"), 1) }),
		"by SQLite":   alterBySQL(`UPDATE players SET name = replace(name, 'Gilberto', 'Gilberta')`),
	} {
		t.Run(name, func(t *testing.T) {
			file, dir := backupOf(t, s), t.TempDir()
			alter(t, file)
			_, err := Restore(dir, file, false)
			refused(t, err, Altered)
			_, err = Restore(dir, file, true)
			check(t, err)
		})
	}
}

func TestABackupPutInPlaceByHandCanBePlayedOnAndSetAside(t *testing.T) {
	file, dir := backupOf(t, openAt(t, t.TempDir())), t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, databaseName), contents(t, file), 0o600))
	s := openAt(t, dir)
	local(t, s, "Ana")
	again := backupOf(t, s)
	check(t, s.Close())
	replaced, err := Restore(dir, file, false)
	check(t, err)
	for _, file := range []string{replaced, again} {
		dir := t.TempDir()
		_, err = Restore(dir, file, false)
		check(t, err)
		if n := count(t, openAt(t, dir), `SELECT count(*) FROM players`); n != 1 {
			t.Errorf("%s has %d players, want 1", file, n)
		}
	}
}

func TestABackupTellsOfItsFlawsAndCanBeRestoredInSpiteOfThem(t *testing.T) {
	s := openAt(t, released(t))
	_, err := Restore(t.TempDir(), backupOf(t, s), false)
	check(t, err)

	execute(t, s, `UPDATE lessons SET plan = '{"words":7}'`)
	execute(t, s, `UPDATE steps SET events = '[{"kind"' WHERE match = 1 AND step = 1`)
	file := filepath.Join(t.TempDir(), "copy.db")
	if flaws, err := Backup(s.dir, file); err != nil || !maps.Equal(flaws, Flaws{"lessons": 2, "steps": 1}) {
		t.Fatalf("Backup = %v, %v", flaws, err)
	}
	dir := t.TempDir()
	_, err = Restore(dir, file, true)
	check(t, err)
	if got, want := count(t, openAt(t, dir), `SELECT count(*) FROM players`), count(t, s, `SELECT count(*) FROM players`); got != want {
		t.Errorf("%d players, want %d", got, want)
	}
}

func TestRestoringWaitsForOtherCopiesAndCanBeUndone(t *testing.T) {
	s := openAt(t, t.TempDir())
	file := backupOf(t, s)
	local(t, s, "Ana")
	_, err := Restore(s.dir, file, false)
	refused(t, err, InUse)
	check(t, s.Close())

	for _, want := range []int{0, 1} {
		file, err = Restore(s.dir, file, false)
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

			_, err := Restore(s.dir, bad, false)
			refused(t, err, c.want)
			replaced, err := Restore(s.dir, good, false)
			check(t, err)
			if !bytes.Equal(before, contents(t, replaced)) {
				t.Error("the replaced file was not kept as it was")
			}
			openAt(t, s.dir)
		})
	}
	for _, file := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent")} {
		_, err := Restore(t.TempDir(), file, false)
		refused(t, err, Unreadable)
	}
}
