package serve

import (
	"net/http"

	"suavez/internal/ui/web/listen"
)

var MachineName = machineName

func OwnerCookie(key string) string { return New(Config{OwnerKey: key}).ownerCookie() }

func AddressOf(l *listen.Listener, r *http.Request) string {
	return New(Config{Listener: l}).addressOf(r)
}
