package site

import (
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
	v.answer(Reply{Status: OK, Type: "application/octet-stream", Body: file, File: name})
}
