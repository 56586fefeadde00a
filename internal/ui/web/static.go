package web

import (
	"bytes"
	"embed"
	"net/http"
	"path"
	"sync"
	"time"

	"suavez/internal/ui/web/site"
)

//go:embed static
var staticFiles embed.FS

// The system's own table is not to be trusted: Windows may call a script plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".png": "image/png",
}

type asset struct {
	plain, packed []byte
	digest        string
}

var assets sync.Map

func loadAsset(name string) (*asset, bool) {
	if loaded, ok := assets.Load(name); ok {
		return loaded.(*asset), true
	}
	data, err := staticFiles.ReadFile(name)
	if err != nil {
		return nil, false
	}
	loaded := &asset{data, site.Compress(data), site.Digest(string(data))}
	assets.Store(name, loaded)
	return loaded, true
}

// serveStatic has browsers ask again each time, so that no page mixes modules of two releases.
func serveStatic(w http.ResponseWriter, r *http.Request) {
	contentType, served := contentTypes[path.Ext(r.URL.Path)]
	file, found := loadAsset(r.URL.Path[1:])
	if !served || !found {
		http.NotFound(w, r)
		return
	}
	header, body, tag := w.Header(), file.plain, file.digest
	if site.AcceptsGzip(r) && len(file.packed) < len(body) {
		body, tag = file.packed, tag+"-gzip"
		header.Set("Content-Encoding", "gzip")
	}
	// A page's policy, sent with each of its modules, would weigh on a first load.
	header.Set("Content-Security-Policy", "default-src 'none';")
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", "no-cache")
	header.Set("Vary", "Accept-Encoding")
	header.Set("ETag", `"`+tag+`"`)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
}
