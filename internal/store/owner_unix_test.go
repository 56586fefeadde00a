//go:build unix

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestWhatRootMakesInAServicesFolderIsTheServices(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const service = 65532
	file := backupOf(t, openAt(t, t.TempDir()))
	for name, work := range map[string]func(dir string){
		"restoring twice": func(dir string) {
			for range 2 {
				_, err := Restore(dir, file, false)
				check(t, err)
			}
		},
		"holding a room": func(dir string) { check(t, openAt(t, dir).holder.announce()) },
	} {
		dir := t.TempDir()
		check(t, os.Chown(dir, service, service))
		check(t, os.WriteFile(filepath.Join(dir, "notes.txt"), nil, 0o600))
		work(dir)
		check(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
			if owner := info.Sys().(*syscall.Stat_t); (owner.Uid == service && owner.Gid == service) == (info.Name() == "notes.txt") {
				t.Errorf("after %s, %s belongs to %d:%d", name, path, owner.Uid, owner.Gid)
			}
			return err
		}))
	}
}
