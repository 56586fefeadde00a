package cli

import "runtime/debug"

// version is what the Go toolchain stamped from the repository: a tag, or else the commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
