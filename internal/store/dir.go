package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// DefaultDir returns the program's folder in the system's place for user data.
func DefaultDir() (string, error) { return dataDir(runtime.GOOS) }

func dataDir(system string) (string, error) {
	variable, underHome := "XDG_DATA_HOME", ".local/share"
	switch system {
	case "windows":
		// Not the roaming folder: SQLite must not be synchronised behind its back.
		variable, underHome = "LOCALAPPDATA", "AppData/Local"
	case "darwin":
		underHome = "Library/Application Support"
	}
	if base := os.Getenv(variable); filepath.IsAbs(base) {
		return filepath.Join(base, "suavez"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", explain(filepath.Join("~", underHome), err)
	}
	return filepath.Join(home, underHome, "suavez"), nil
}
