//go:build !js

package static

import (
	"io/fs"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// surroundings is what a script of the app's screens calls the Surroundings of js/app/surroundings.js.
const surroundings = "suavezSurroundings"

// replaced are the globals that a screen gets from the app, since its frame has no address and no server.
var replaced = []string{"location", "history", "fetch", "WebSocket", "localStorage", "visualViewport", "print"}

// Text returns a source with all that it imports, for a document that must stand alone. A script is no module.
func Text(source string) (string, error) {
	return alone(source, api.BuildOptions{Format: api.FormatIIFE})
}

// Framed is Text for a screen of the app.
func Framed(source string) (string, error) {
	options := api.BuildOptions{
		Format: api.FormatESModule, Define: map[string]string{},
		Banner: map[string]string{"js": "const " + surroundings + "=frameElement.surroundings;"},
		// A stack trace would otherwise spell out the script's whole data: address.
		Footer: map[string]string{"js": "//# sourceURL=" + source},
	}
	for _, name := range replaced {
		for _, holder := range []string{"", "window.", "globalThis."} {
			options.Define[holder+name] = surroundings + "." + name
		}
	}
	return alone(source, options)
}

func alone(source string, options api.BuildOptions) (string, error) {
	if path.Ext(source) == ".svg" {
		picture, err := fs.ReadFile(sources, source)
		return string(picture), err
	}
	built, err := build(reader{sources, source, true}, options)
	if err != nil {
		return "", err
	}
	return string(built.OutputFiles[0].Contents), nil
}

// Sources returns the names of the sources that match a pattern of path.Match.
func Sources(pattern string) ([]string, error) { return fs.Glob(sources, pattern) }
