//go:build unix

package store

import (
	"io/fs"
	"os"
	"strings"
	"syscall"
)

// keepOwner gives what root has made in another user's data folder to that user, whose service
// could not open it otherwise. It does what it can: some file systems have no owners.
func keepOwner(dir string) {
	if os.Geteuid() != 0 {
		return
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return
	}
	defer root.Close()
	folder, err := root.Stat(".")
	if err != nil {
		return
	}
	owner := folder.Sys().(*syscall.Stat_t)
	if owner.Uid == 0 {
		return
	}
	_ = fs.WalkDir(root.FS(), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case isOurs(path) && (entry.IsDir() || entry.Type().IsRegular()):
			give(root, path, owner)
		case entry.IsDir():
			return fs.SkipDir
		}
		return nil
	})
}

func isOurs(path string) bool {
	for _, start := range []string{databaseName, inUseName, upgradeName, holdersName, replacedPrefix} {
		if strings.HasPrefix(path, start) {
			return true
		}
	}
	return false
}

// give leaves alone a file with a second name, which may be one of root's own.
func give(root *os.Root, path string, owner *syscall.Stat_t) {
	if info, err := root.Lstat(path); err == nil {
		if now := info.Sys().(*syscall.Stat_t); now.Uid == 0 && (info.IsDir() || now.Nlink == 1) {
			_ = root.Lchown(path, int(owner.Uid), int(owner.Gid))
		}
	}
}
