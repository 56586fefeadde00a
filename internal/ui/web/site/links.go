package site

import (
	"strconv"

	"suavez/internal/ui/wire"
)

// Links returns the best link to a path first. Only the owner is told the others.
func (v *Visit) Links(path string) []string {
	origins, _ := v.R.Origins()
	if !v.Owner {
		origins = origins[:1]
	}
	links := make([]string, len(origins))
	for i, origin := range origins {
		links[i] = origin + path
	}
	return links
}

// DrawQR answers with the QR code of the best link to a path or, with ?via=N, of the Nth of the others.
func (v *Visit) DrawQR(path string) error {
	links := v.Links(path)
	via, _ := strconv.Atoi(v.R.FormValue("via"))
	if via < 0 || via >= len(links) || v.site.QR == nil {
		return wire.ErrNoPage
	}
	picture, err := v.site.QR(links[via])
	if err == nil {
		v.Send(OK, "image/svg+xml", picture)
	}
	return err
}
