package listen

import (
	"fmt"
	"net/netip"
	"testing"
)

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
		if got := fmt.Sprint(rank(adapters)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
