package web_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"testing"

	"suavez/internal/ui/web/webtest"
)

func TestAStaticFileIsCompressedAndSentOnlyOnce(t *testing.T) {
	b := webtest.NewSite(t).Guest()
	const path = "/static/js/connection.js"
	plain := b.Get(path).Is(http.StatusOK)
	webtest.Equal(t, "type", plain.Header().Get("Content-Type"), "text/javascript; charset=utf-8")
	b.Header.Set("Accept-Encoding", "gzip;q=0")
	webtest.Equal(t, "a refused encoding", b.Get(path).Body.String(), plain.Body.String())
	b.Header.Set("Accept-Encoding", "br, gzip")
	packed := b.Get(path)
	webtest.Equal(t, "unpacked", string(webtest.Must(io.ReadAll(webtest.Must(gzip.NewReader(packed.Body))))), plain.Body.String())
	b.Header.Set("If-None-Match", packed.Header().Get("ETag"))
	b.Get(path).Is(http.StatusNotModified)
	for _, other := range []string{"/static/", "/static/js", "/static/none.js", "/static/js/wire.d.ts"} {
		b.Get(other).Is(http.StatusNotFound)
	}
}
