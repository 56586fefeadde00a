package static

import (
	"embed"
	"errors"
	"io/fs"
	"strings"
)

// The app's engine holds no bundler and no sources: its shell has them. Only a game's picture may be missing.
//
//go:embed img/home
var pictures embed.FS

// URL returns the address by which the app's shell knows a source.
func URL(source string) (string, error) {
	if !strings.HasPrefix(source, "img/home/") {
		return Prefix + source, nil
	}
	_, err := fs.Stat(pictures, source)
	return Prefix + source, err
}

// Text is for files that only the command line writes.
func Text(string) (string, error) { return "", errors.ErrUnsupported }
