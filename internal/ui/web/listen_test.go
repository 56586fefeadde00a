package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"testing"
)

func healthy(t *testing.T, s site) {
	t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Get(s.URL() + "/healthz")
	must(0, err)
	defer response.Body.Close()
	equal(t, "status", response.StatusCode, http.StatusOK)
}

func TestATakenPortIsToldOrElseAvoided(t *testing.T) {
	first, second := newSite(t), newSite(t)
	equal(t, "the first", first.ListenAnywhere(false), nil)
	if err := second.Listen(strings.TrimPrefix(first.URL(), "http://")); !errors.Is(err, ErrPortTaken) {
		t.Errorf("got %v", err)
	}
	equal(t, "the second", second.ListenAnywhere(false), nil)
	equal(t, "on one port", first.URL() == second.URL(), false)
	healthy(t, second)
}

func TestASiteOpenedToTheNetworkKeepsItsPort(t *testing.T) {
	s := newSite(t)
	equal(t, "listening", s.Listen("127.0.0.1:0"), nil)
	before := s.URL()
	equal(t, "reachable", s.Reachable(), false)
	equal(t, "widening", s.ListenAnywhere(true), nil)
	equal(t, "URL", s.URL(), before)
	equal(t, "on every network", s.bound().Addr().IsUnspecified(), true)
	healthy(t, s)
}

func TestTheHomeWiFiComesBeforeContainersAndTunnels(t *testing.T) {
	at := func(name, address string) adapter { return adapter{name: name, address: netip.MustParseAddr(address)} }
	for want, adapters := range map[string][]adapter{
		"[10.0.0.5 192.168.122.1 172.17.0.1]": {
			at("lo", "127.0.0.1"), at("docker0", "172.17.0.1"), at("virbr0", "192.168.122.1"), at("eth0", "10.0.0.5"), at("eth0", "2001:db8::1"),
		},
		"[192.168.15.8 192.168.56.1 172.29.0.1]": {
			at("vEthernet (WSL)", "172.29.0.1"), at("Ethernet 2", "192.168.56.1"), at("Ethernet", "169.254.3.4"), at("Wi-Fi", "192.168.15.8"),
		},
		"[172.20.10.2 192.168.0.4 203.0.113.4 100.64.0.3]": {
			at("tailscale0", "100.64.0.3"), at("eth1", "203.0.113.4"), at("eth0", "192.168.0.4"), at("wlp2s0", "172.20.10.2"),
		},
	} {
		equal(t, "addresses", fmt.Sprint(rank(adapters)), want)
	}
}

func TestAPublicURLIsASchemeAndAHost(t *testing.T) {
	for typed, want := range map[string]string{
		"https://Jogos.example/": "https://jogos.example", "https://jogos.example:443": "https://jogos.example",
		"http://jogos.example:8080": "http://jogos.example:8080",
		"jogos.example":             "", "ftp://jogos.example": "", "https://jogos.example/sua-vez": "", "https://a@jogos.example": "", "https://": "",
	} {
		got := ""
		if parsed, ok := ParsePublicURL(typed); ok {
			got = parsed.String()
		}
		equal(t, typed, got, want)
	}
}
