//go:build !js

package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed css js img icon.svg
var sources embed.FS

// The system's own table is not to be trusted: Windows may call a script plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// bundles has a function for each source that can be asked for. Nothing is built until then, so a
// game at the terminal pays for none.
var bundles = sync.OnceValue(func() map[string]func() (*bundle, error) {
	all := map[string]func() (*bundle, error){}
	_ = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error { // embedded files cannot fail
		if contentTypes[path.Ext(name)] != "" {
			all[name] = sync.OnceValues(func() (*bundle, error) { return newBundle(sources, name) })
		}
		return nil
	})
	return all
})

func bundleOf(entry string) (*bundle, error) {
	if build, found := bundles()[entry]; found {
		return build()
	}
	return nil, &fs.PathError{Op: "bundle", Path: entry, Err: fs.ErrNotExist}
}

type file struct {
	plain, packed []byte
	digest        string
}

func newFile(plain []byte) *file {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a buffer cannot fail
	_, _ = packer.Write(plain)
	_ = packer.Close()
	sum := sha256.Sum256(plain)
	return &file{plain, packed.Bytes(), hex.EncodeToString(sum[:8])}
}

// URL returns the address of a source, such as "css/site.css", with all that it imports. The
// address changes with the contents, so a browser keeps them for good.
func URL(source string) (string, error) {
	built, err := bundleOf(source)
	if err != nil {
		return "", err
	}
	return built.url(), nil
}

func (b *bundle) url() string {
	// A module is known by its whole address, and the other parts import this one by its bare name.
	if strings.Contains(b.main, partsSuffix) {
		return Prefix + b.main
	}
	return Prefix + b.main + "?v=" + b.files[b.main].digest
}

// Serve answers a request under Prefix, compressed if the browser takes gzip.
func Serve(w http.ResponseWriter, r *http.Request, gzipped bool) {
	name := strings.TrimPrefix(r.URL.Path, Prefix)
	entry, _, isPart := strings.Cut(name, partsSuffix)
	built, err := bundleOf(entry)
	if err != nil || built.files[name] == nil {
		http.NotFound(w, r)
		return
	}
	file := built.files[name]
	header, body, tag := w.Header(), file.plain, file.digest
	if gzipped && len(file.packed) < len(body) {
		body, tag = file.packed, tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	header.Set("Cache-Control", "no-cache")
	if isPart || r.URL.Query().Get("v") == file.digest {
		header.Set("Cache-Control", "max-age=31536000, immutable")
	}
	// A page's policy, sent with each of its files, would weigh on a first load.
	header.Set("Content-Security-Policy", "default-src 'none';")
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}
