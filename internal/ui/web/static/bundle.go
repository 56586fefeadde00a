//go:build !js

package static

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// oldest are the oldest browsers that the site works in. scripts/compat.js holds the sources to
// the same versions, and css/base.css tells an older browser so.
var oldest = []api.Engine{
	{Name: api.EngineSafari, Version: "15.4"},
	{Name: api.EngineIOS, Version: "15.4"},
	{Name: api.EngineChrome, Version: "106"},
	{Name: api.EngineFirefox, Version: "115"},
}

const (
	// tablesModule is the module that lists the games' own tables. js/bundler.d.ts gives its type.
	tablesModule = "suavez:tables"
	// partsSuffix makes a folder of an entry's name, for what the entry loads later. A part's
	// address thus names its entry, and a server that has just restarted can build it.
	partsSuffix = ".parts/"
	// mostInlined is the size of the largest picture that a style sheet carries. A larger one is
	// fetched when it is first shown, and so holds up no page.
	mostInlined = 8 << 10
)

var loaders = map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS, ".svg": api.LoaderDataURL}

// bundle is a source file with all that it imports.
type bundle struct {
	files map[string]*file
	// main names the file that a page is to load.
	main string
}

func newBundle(sources fs.FS, entry string) (*bundle, error) {
	if path.Ext(entry) == ".svg" {
		picture, err := fs.ReadFile(sources, entry)
		return &bundle{map[string]*file{entry: newFile(picture)}, entry}, err
	}
	built, err := build(reader{sources, entry, false}, api.BuildOptions{
		Format: api.FormatESModule, Splitting: true, ChunkNames: entry + partsSuffix + "[hash]", Metafile: true,
	})
	if err != nil {
		return nil, err
	}
	var meta struct {
		Outputs map[string]struct{ Inputs map[string]any }
	}
	if err := json.Unmarshal([]byte(built.Metafile), &meta); err != nil {
		return nil, err
	}
	made := &bundle{map[string]*file{}, entry}
	for at, output := range meta.Outputs {
		name := strings.TrimPrefix(at, "static/")
		// An entry that has parts only imports the one that holds its code: a round trip to be spared.
		if _, holds := output.Inputs["source:"+entry]; holds {
			made.main = name
		}
		for _, written := range built.OutputFiles {
			if strings.HasSuffix(filepath.ToSlash(written.Path), at) {
				made.files[name] = newFile(written.Contents)
			}
		}
	}
	return made, nil
}

// build adds what all bundles have in common to the options, and runs the bundler.
func build(r reader, options api.BuildOptions) (api.BuildResult, error) {
	options.EntryPointsAdvanced = []api.EntryPoint{{InputPath: r.entry, OutputPath: strings.TrimSuffix(r.entry, path.Ext(r.entry))}}
	options.Plugins = []api.Plugin{{Name: "sources", Setup: r.setUp}}
	options.Engines, options.Charset, options.Bundle, options.Outdir = oldest, api.CharsetUTF8, true, "static"
	options.MinifyWhitespace, options.MinifySyntax, options.MinifyIdentifiers = true, true, true
	// They all have \p{L}; esbuild counts only browsers that know the latest scripts of Unicode.
	options.Supported = map[string]bool{"regexp-unicode-property-escapes": true}
	// Otherwise a pattern that they lack is left to throw in the browser.
	options.LogOverride = map[string]api.LogLevel{"unsupported-regexp": api.LogLevelError}
	built := api.Build(options)
	if faults := slices.Concat(built.Errors, built.Warnings); len(faults) > 0 {
		return built, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return built, nil
}

// reader gives esbuild the sources, which are not on disk.
type reader struct {
	sources fs.FS
	entry   string
	// alone is set if the bundle can fetch nothing later, and so holds its parts and all its pictures.
	alone bool
}

func (r reader) setUp(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		name := args.Path
		if args.Kind == api.ResolveCSSURLToken && strings.HasPrefix(name, "#") {
			return api.OnResolveResult{Path: name, External: true}, nil
		}
		if strings.HasPrefix(name, ".") {
			name = path.Join(path.Dir(args.Importer), name)
		}
		if args.Kind == api.ResolveCSSURLToken && !r.alone {
			if picture, err := newBundle(r.sources, name); err == nil && len(picture.files[name].plain) > mostInlined {
				return api.OnResolveResult{Path: picture.url(), External: true}, nil
			}
		}
		if args.Kind == api.ResolveJSDynamicImport && !r.alone {
			return api.OnResolveResult{Path: name, Namespace: "later"}, nil
		}
		return api.OnResolveResult{Path: name, Namespace: "source"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		code, loader, err := r.read(args)
		return api.OnLoadResult{Contents: &code, Loader: loader}, err
	})
}

func (r reader) read(args api.OnLoadArgs) (string, api.Loader, error) {
	switch {
	case args.Namespace == "later":
		// esbuild makes a file of each set of modules that the same parts share. If every part imports
		// the whole entry, there is one such set, and the page starts with one request.
		return fmt.Sprintf("import %q; export * from %q;", r.entry, args.Path), api.LoaderJS, nil
	case args.Path == tablesModule:
		code, err := r.tables()
		return code, api.LoaderJS, err
	}
	code, err := fs.ReadFile(r.sources, args.Path)
	return string(code), loaders[path.Ext(args.Path)], err
}

// tables lists each js/GAME/table.js, with its css/GAME-table.css.
func (r reader) tables() (string, error) {
	found, err := fs.Glob(r.sources, "js/*/table.js")
	code := "export default {"
	for _, script := range found {
		game := path.Base(path.Dir(script))
		style, err := r.address("css/" + game + "-table.css")
		if err != nil {
			return "", err
		}
		code += fmt.Sprintf("%q: {style: %s, load: () => import(%q)},", game, style, script)
	}
	return code + "}", err
}

// address returns the code with which a script finds a source.
func (r reader) address(source string) (string, error) {
	if r.alone {
		return fmt.Sprintf("%s.asset(%q)", surroundings, source), nil
	}
	built, err := newBundle(r.sources, source)
	if err != nil {
		return "", err
	}
	return strconv.Quote(built.url()), nil
}
