package publish

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ErrForeign refuses a folder that has something else in it.
var ErrForeign = errors.New("is neither empty nor an earlier build of the app")

var packName = regexp.MustCompile("^" + packPrefix + "[0-9a-f]{16}" + regexp.QuoteMeta(packSuffix) + "$")

// Check refuses a folder unless it is missing, has only hidden files such as .git, or holds an earlier build.
func Check(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == manifestName }) {
		return nil
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s %w: it has %s", folder, ErrForeign, entry.Name())
		}
	}
	return nil
}

// Write puts a site in a folder, and takes out the packs of earlier builds. It leaves any other
// file alone. A host may be serving the folder meanwhile.
func Write(folder string, site []File) error {
	if err := Check(folder); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	earlier, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	partial := filepath.Join(folder, ".suavez-partial")
	defer os.Remove(partial)
	for _, file := range site {
		if err := os.WriteFile(partial, file.Data, 0o644); err != nil {
			return err
		}
		if err := os.Rename(partial, filepath.Join(folder, file.Name)); err != nil {
			return err
		}
	}
	for _, entry := range earlier {
		if packName.MatchString(entry.Name()) && !slices.ContainsFunc(site, func(file File) bool { return file.Name == entry.Name() }) {
			err = errors.Join(err, os.Remove(filepath.Join(folder, entry.Name())))
		}
	}
	return err
}
