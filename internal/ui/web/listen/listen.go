// Package listen puts the site on a port, and finds the addresses by which browsers reach it.
// It knows nothing of what is served.
package listen

import (
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// DefaultPort is where the site is, unless told otherwise.
const DefaultPort = 8642

// ErrPortTaken means that another program listens there.
var ErrPortTaken = errors.New("the port is taken")

// Listener puts an HTTP server on a port. It is safe for concurrent use.
type Listener struct {
	HTTP *http.Server
	Log  *slog.Logger
	// PublicURL is the site's address behind a reverse proxy, or nil.
	PublicURL *url.URL

	mu      sync.Mutex
	binding binding
}

type binding struct {
	listener net.Listener
	at       netip.AddrPort
}

// Listen serves on HOST:PORT, in the background. An empty host is every network.
func (l *Listener) Listen(address string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.bind(address)
}

// ListenAnywhere serves on loopback or, with lan, on every network too: on the default port if
// it is free, or else on another. Called again with lan, it widens a site that is up, and keeps
// its port and its players.
func (l *Listener) ListenAnywhere(lan bool) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	host, ports := "127.0.0.1", []int{DefaultPort, DefaultPort + 1, DefaultPort + 2, DefaultPort + 3, 0}
	if lan {
		host = ""
	}
	if old := l.binding; old.listener != nil {
		if !lan || !old.at.Addr().IsLoopback() {
			return nil
		}
		_ = old.listener.Close()
		l.binding, ports = binding{}, append([]int{int(old.at.Port())}, ports...)
	}
	var err error
	for _, port := range ports {
		if err = l.bind(net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
			break
		}
	}
	return err
}

func (l *Listener) bind(address string) error {
	listener, err := net.Listen("tcp", address)
	const takenOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, takenOnWindows) {
		return ErrPortTaken
	}
	if err != nil {
		return err
	}
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	l.binding = binding{listener, netip.AddrPortFrom(at.Addr().Unmap(), at.Port())}
	go func() {
		if err := l.HTTP.Serve(listener); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			l.Log.Error("stopped listening", "error", err)
		}
	}()
	return nil
}

func (l *Listener) bound() netip.AddrPort {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.binding.at
}

// URL returns the site's address for a browser on this machine, with no slash at the end.
func (l *Listener) URL() string {
	at := l.bound()
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port())
	}
	return "http://" + at.String()
}

// Origins returns the site's addresses for other devices, the likeliest first. If there is
// none, it returns URL.
func (l *Listener) Origins() []string {
	if l.PublicURL != nil {
		return []string{l.PublicURL.String()}
	}
	var origins []string
	if at := l.bound(); at.Addr().IsUnspecified() {
		for _, address := range lanAddresses() {
			origins = append(origins, "http://"+netip.AddrPortFrom(address, at.Port()).String())
		}
	}
	if len(origins) == 0 {
		return []string{l.URL()}
	}
	return origins
}

// Reachable reports whether another device has any way to the site.
func (l *Listener) Reachable() bool { return !IsLoopback(l.Origins()[0]) }

// ParsePublicURL reads the address of a site behind a proxy, which must be a whole host's.
func ParsePublicURL(typed string) (*url.URL, bool) {
	parsed, err := url.Parse(strings.ToLower(strings.TrimSuffix(typed, "/")))
	if err != nil || parsed.Hostname() == "" {
		return nil, false
	}
	defaultPort, known := map[string]string{"http": ":80", "https": ":443"}[parsed.Scheme]
	whole := parsed.String() == parsed.Scheme+"://"+parsed.Host
	return &url.URL{Scheme: parsed.Scheme, Host: strings.TrimSuffix(parsed.Host, defaultPort)}, known && whole
}

// IsLoopback reports whether a link leads only to the machine that follows it.
func IsLoopback(link string) bool {
	parsed, err := url.Parse(link)
	if err != nil {
		return true
	}
	address, err := netip.ParseAddr(parsed.Hostname())
	if err != nil {
		return parsed.Hostname() == "localhost"
	}
	return address.IsLoopback() || address.IsUnspecified()
}
