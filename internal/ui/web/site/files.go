package site

import (
	"mime"
	"net/http"

	"suavez/internal/room"
)

// WithFileInMemory waits its turn, since a file may take a hundred megabytes to read or write.
func (v *Visit) WithFileInMemory(work func() error) error {
	select {
	case v.site.reading <- struct{}{}:
		defer func() { <-v.site.reading }()
		return work()
	case <-v.R.Context().Done():
		return room.ErrBadCommand
	}
}

// Download answers with a file for the browser to save.
func (v *Visit) Download(name string, file []byte) {
	v.W.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.Send(http.StatusOK, "application/octet-stream", file)
}

// AllowBody lets this request's body be longer than MaxBodyBytes.
func (v *Visit) AllowBody(bytes int64) { v.R.Body = http.MaxBytesReader(v.W, v.body, bytes) }
