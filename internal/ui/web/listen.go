package web

import (
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// DefaultPort is where the site is, unless told otherwise.
const DefaultPort = 8642

// ErrPortTaken means that another program listens there.
var ErrPortTaken = errors.New("the port is taken")

type binding struct {
	listener net.Listener
	at       netip.AddrPort
}

// Listen serves on HOST:PORT, in the background. An empty host is every network.
func (s *Server) Listen(address string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bind(address)
}

// ListenAnywhere serves on loopback or, with lan, on every network too: on the default port if
// it is free, or else on another. Called again with lan, it widens a site that is up, and keeps
// its port and its players.
func (s *Server) ListenAnywhere(lan bool) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	host, ports := "127.0.0.1", []int{DefaultPort, DefaultPort + 1, DefaultPort + 2, DefaultPort + 3, 0}
	if lan {
		host = ""
	}
	if old := s.binding; old.listener != nil {
		if !lan || !old.at.Addr().IsLoopback() {
			return nil
		}
		_ = old.listener.Close()
		s.binding, ports = binding{}, append([]int{int(old.at.Port())}, ports...)
	}
	var err error
	for _, port := range ports {
		if err = s.bind(net.JoinHostPort(host, strconv.Itoa(port))); err == nil {
			break
		}
	}
	return err
}

func (s *Server) bind(address string) error {
	listener, err := net.Listen("tcp", address)
	const takenOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, takenOnWindows) {
		return ErrPortTaken
	}
	if err != nil {
		return err
	}
	at := listener.Addr().(*net.TCPAddr).AddrPort()
	s.binding = binding{listener, netip.AddrPortFrom(at.Addr().Unmap(), at.Port())}
	go func() {
		if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
			s.Log.Error("stopped listening", "error", err)
		}
	}()
	return nil
}

func (s *Server) bound() netip.AddrPort {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.binding.at
}

// URL returns the site's address for a browser on this machine, with no slash at the end.
func (s *Server) URL() string {
	at := s.bound()
	if at.Addr().IsUnspecified() {
		at = netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), at.Port())
	}
	return "http://" + at.String()
}

// Origins returns the site's addresses for other devices, the likeliest first. If there is
// none, it returns URL.
func (s *Server) Origins() []string {
	if s.PublicURL != nil {
		return []string{s.PublicURL.String()}
	}
	var origins []string
	if at := s.bound(); at.Addr().IsUnspecified() {
		for _, address := range lanAddresses() {
			origins = append(origins, "http://"+netip.AddrPortFrom(address, at.Port()).String())
		}
	}
	if len(origins) == 0 {
		return []string{s.URL()}
	}
	return origins
}

// Reachable reports whether another device has any way to the site.
func (s *Server) Reachable() bool { return !isLoopbackURL(s.Origins()[0]) }

// OwnerLink returns the link that makes a browser the owner's, and then takes it to path.
func (s *Server) OwnerLink(path string) string {
	link := s.URL()
	if s.PublicURL != nil {
		link = s.PublicURL.String()
	}
	link += "/dono/" + s.OwnerKey
	if path != "/" {
		link += "?ir=" + url.QueryEscape(path)
	}
	return link
}

// RoomLink returns the link to a room for other devices.
func (s *Server) RoomLink(code string) string { return s.Origins()[0] + RoomPath(code) }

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

func isLoopbackURL(link string) bool {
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

func withFirst(first string, all []string) []string {
	return append([]string{first}, slices.DeleteFunc(all, func(other string) bool { return other == first })...)
}
