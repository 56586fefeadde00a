package site

import (
	"net/http"
	"slices"
	"strconv"

	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/web/listen"
	"suavez/internal/ui/wire"
)

// Links returns the best link to a path first. An address that has just worked for another device
// is better than any guess.
func (v *Visit) Links(path string) []string {
	origins, used := v.site.Listener.Origins(), "http://"+v.R.Host
	if v.site.Listener.PublicURL == nil && !listen.IsLoopback(used) {
		origins = withFirst(used, origins)
	}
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
	if via < 0 || via >= len(links) {
		return wire.ErrNoPage
	}
	picture, err := qrcode.SVG(links[via])
	if err == nil {
		v.Send(http.StatusOK, "image/svg+xml", picture)
	}
	return err
}

func withFirst(first string, all []string) []string {
	return append([]string{first}, slices.DeleteFunc(all, func(other string) bool { return other == first })...)
}
