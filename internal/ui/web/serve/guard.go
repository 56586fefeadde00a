package serve

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"

	"suavez/internal/game"
	"suavez/internal/ui/wire"
)

// earlySocket is the hash of the one inline script, in templates/parts/early-socket.html.
const earlySocket = "'sha256-7hW2nfTUl+n6qbaY+ThMbQLMx7aginrKnrMzKipX9cU='"

const contentPolicy = "default-src 'none'; script-src 'self' " + earlySocket + "; style-src 'self'; img-src 'self' data:; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"

// guard turns away requests that another site has caused, and sets the headers of every answer.
func (s *Site) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		acts := r.Method != http.MethodGet && r.Method != http.MethodHead || r.Header.Get("Upgrade") != ""
		switch {
		case r.URL.Path == "/healthz" && !acts:
			next.ServeHTTP(w, r)
		case !s.answersTo(hostName(r.Host)):
			s.newVisit(w, r).Refuse(wire.ErrUnknownHost.With(game.Printable(r.Host)))
		case acts && !s.fromThisSite(r):
			s.newVisit(w, r).Refuse(wire.ErrOtherOrigin)
		default:
			// Safari before 15.4 does not count a socket as 'self'.
			header.Set("Content-Security-Policy", contentPolicy+socketSources(r.Host))
			next.ServeHTTP(w, r)
		}
	})
}

func socketSources(host string) string {
	if strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-:") != "" {
		return ""
	}
	return " ws://" + host + " wss://" + host
}

// answersTo defeats DNS rebinding, which needs a name that a stranger controls.
func (s *Site) answersTo(name string) bool {
	return isLocalName(name) || s.Listener.PublicURL != nil && name == hostName(s.Listener.PublicURL.Host)
}

var machineName = sync.OnceValue(func() string {
	name, _ := os.Hostname()
	return strings.TrimSuffix(strings.ToLower(name), ".local")
})

func isLocalName(name string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil || name == "localhost" || name != "" && strings.TrimSuffix(name, ".local") == machineName()
}

func hostName(hostPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostPort}).Hostname()), ".")
}

// fromThisSite lets through a request with no Origin: it is no browser's.
func (s *Site) fromThisSite(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return r.Header.Get("Sec-Fetch-Site") != "cross-site"
	}
	if s.Listener.PublicURL != nil && strings.EqualFold(origin, s.Listener.PublicURL.String()) {
		return true
	}
	from, err := url.Parse(origin)
	return err == nil && strings.EqualFold(from.Host, r.Host)
}

// addressOf believes X-Forwarded-For only from a proxy nearby, and only the part that it added.
func (s *Site) addressOf(r *http.Request) string {
	host, _, _ := net.SplitHostPort(r.RemoteAddr)
	address, _ := netip.ParseAddr(host)
	if hops := r.Header.Values("X-Forwarded-For"); len(hops) > 0 && s.Listener.PublicURL != nil &&
		(address.IsLoopback() || address.IsPrivate()) {
		last := hops[len(hops)-1]
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(last[strings.LastIndex(last, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	if address = address.Unmap(); address.Is6() {
		// One subscriber has a whole /64.
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}
