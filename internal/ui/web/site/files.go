package site

import (
	"mime"
	"net/http"

	"suavez/internal/room"
)

// AwaitFileTurn waits until no other visit has a file in memory, since one may take most of what
// the program is allowed. The turn lasts until the answer is ready, so a slow reader holds up nobody.
func (v *Visit) AwaitFileTurn() error {
	if v.hasFileTurn {
		return nil
	}
	select {
	case v.site.fileTurn <- struct{}{}:
		v.hasFileTurn = true
		return nil
	case <-v.R.Context().Done():
		return room.ErrBadCommand
	}
}

func (v *Visit) endFileTurn() {
	if v.hasFileTurn {
		v.hasFileTurn = false
		<-v.site.fileTurn
	}
}

// Download answers with a file for the browser to save.
func (v *Visit) Download(name string, file []byte) {
	v.W.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.Send(http.StatusOK, "application/octet-stream", file)
}

// AllowBody lets this request's body be longer than MaxBodyBytes.
func (v *Visit) AllowBody(bytes int64) { v.R.Body = http.MaxBytesReader(v.W, v.body, bytes) }
