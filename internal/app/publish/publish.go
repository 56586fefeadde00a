// Package publish writes the app as a static site: the shell's page, the pack that holds all else, a
// service worker, a manifest with its icons, and the same app in one file. It runs in a checkout,
// since it compiles the engine.
package publish

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"slices"

	"golang.org/x/sync/errgroup"

	"suavez/internal/app/compile"
	"suavez/internal/app/lzma"
	"suavez/internal/ui/web/static"
)

// File is one of a site's.
type File struct {
	Name string
	Data []byte
}

// release names a pack, as js/app/release.js reads it.
type release struct {
	File   string `json:"file"`
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
	// Pack is set in the one file.
	Pack []byte `json:"pack,omitempty"`
}

// contents is a pack's first line. The engine follows it.
type contents struct {
	Sources map[string]string `json:"sources"`
	Worker  string            `json:"worker"`
	Pages   pages             `json:"pages"`
	// Workbooks is the second program's own pack.
	Workbooks release `json:"workbooks"`
}

const packPrefix, packSuffix = "suavez-", ".bin"

// pack spoils data.
func pack(data []byte, effort lzma.Effort) (File, release) {
	evenCalls(data)
	packed := lzma.Compress(data, effort)
	sum := sha256.Sum256(packed)
	name := packPrefix + hex.EncodeToString(sum[:8]) + packSuffix
	return File{name, packed}, release{File: name, Size: len(packed), SHA256: base64.StdEncoding.EncodeToString(sum[:])}
}

// Site returns the app's files, each before those that name it.
func Site(effort lzma.Effort) ([]File, error) {
	var (
		inside        contents
		engine        []byte
		workbooksPack File
		terms         File
		jobs          errgroup.Group
	)
	jobs.Go(func() error {
		program, err := compile.Workbooks()
		workbooksPack, inside.Workbooks = pack(program, lzma.Quick)
		return err
	})
	jobs.Go(func() (err error) { engine, err = compile.Engine(); return err })
	jobs.Go(func() (err error) { inside.Worker, err = workerScript(); return err })
	jobs.Go(func() (err error) { inside.Sources, err = allSources(); return err })
	jobs.Go(func() (err error) { inside.Pages, err = shellPages(); return err })
	jobs.Go(func() (err error) { terms, err = licences(); return err })
	if err := jobs.Wait(); err != nil {
		return nil, err
	}
	enginePack, named := pack(slices.Concat(jsonOf(inside), []byte("\n"), engine), effort)
	carried := named
	carried.Pack = enginePack.Data

	files, err := installable()
	if err != nil {
		return nil, err
	}
	service, err := static.Text("js/app/service.js")
	return append(files, terms, workbooksPack, enginePack,
		File{"suavez.html", []byte(inside.Pages.File + ending(carried))},
		File{"index.html", []byte(inside.Pages.Hosted + ending(named))},
		File{"sw.js", []byte("self.release=" + string(jsonOf(named)) + ";" + service)},
	), err
}

func ending(of release) string {
	return `<script type="application/json" id="release">` + string(jsonOf(of)) + "</script>\n"
}
