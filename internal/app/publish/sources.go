package publish

import (
	"io/fs"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"

	"suavez/internal/app/compile"
	"suavez/internal/ui/web/static"
	"suavez/internal/ui/web/templates"
)

var (
	// asked finds what a template loads, and linked what a page that the engine has made loads.
	asked  = regexp.MustCompile(`(?:asset "|"` + static.Prefix + `)([\w./-]+)"`)
	linked = regexp.MustCompile(`"` + static.Prefix + `([\w./-]+)"`)
	// served is a source's address on a server, which tells its version.
	served = regexp.MustCompile(`("` + static.Prefix + `[\w./-]+?)(?:\?v=\w+|\.parts/[\w.]+)"`)
	// serverOnly has the templates whose routes the app lacks, and whose sources would weigh on a first visit.
	serverOnly = regexp.MustCompile(`^(parts/)?(class|tv)[\w-]*\.html$`)
)

// unlisted are the sources that no template names, since they are found by a game's name.
var unlisted = []string{"css/*-table.css", "img/home/*.svg"}

// allSources bundles all that a screen may load.
func allSources() (map[string]string, error) {
	var names []string
	for _, pattern := range unlisted {
		found, err := static.Sources(pattern)
		if err != nil {
			return nil, err
		}
		names = append(names, found...)
	}
	err := fs.WalkDir(templates.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || serverOnly.MatchString(name) {
			return err
		}
		text, err := fs.ReadFile(templates.Files, name)
		names = append(names, namesIn(string(text), asked)...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return bundled(names)
}

func namesIn(text string, pattern *regexp.Regexp) (names []string) {
	for _, found := range pattern.FindAllStringSubmatch(text, -1) {
		names = append(names, found[1])
	}
	return names
}

func bundled(names []string) (sources map[string]string, err error) {
	sources = map[string]string{}
	for _, name := range names {
		if _, done := sources[name]; done {
			continue
		}
		if sources[name], err = static.Framed(name); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// workerScript returns js/app/worker.js, after the support that this Go's programs need.
func workerScript() (string, error) {
	support, err := compile.Runtime()
	if err != nil {
		return "", err
	}
	worker, err := static.Text("js/app/worker.js")
	return string(api.Transform(string(support), api.TransformOptions{MinifyWhitespace: true}).Code) + worker, err
}
