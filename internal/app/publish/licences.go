package publish

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice)(\.md|\.txt)?$`)

// licences returns the terms of all that a host of the app hands out: Go, the modules in its two
// programs, this one among them, and the public data in the word lists.
func licences() (File, error) {
	list := exec.Command("go", "list", "-deps", "-tags=workbooks", "-f",
		`{{if .Standard}}Go|{{.Root}}{{else}}{{.Module.Path}}|{{.Module.Dir}}{{end}}`, "suavez/internal/app/wasm", "suavez/internal/app/workbooks")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	printed, err := list.Output()
	if err != nil {
		return File{}, fmt.Errorf("listing modules: %w", err)
	}
	var text []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(printed)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
		entries, err := os.ReadDir(folder)
		if err != nil {
			return File{}, err
		}
		var names []string
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) {
				names = append(names, entry.Name())
			}
		}
		if module == "suavez" {
			names = append(names, "internal/words/packs/CREDITS", "internal/words/everyday/NOTICE")
		}
		for _, name := range names {
			terms, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				return File{}, err
			}
			text = fmt.Appendf(text, "======== %s: %s\n\n%s\n", module, name, terms)
		}
	}
	return File{"suavez-licenses.txt", text}, nil
}
