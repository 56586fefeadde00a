package listen

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"sync"
)

// adapter is one address of one network interface.
type adapter struct {
	name    string
	address netip.Addr
	tunnel  bool
}

// These are compiled when a server starts, and not before every prompt at a terminal.
var (
	virtualName = pattern(`(?i)^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|flannel|podman|u?tun|tap|wg|zt|` +
		`tailscale|ham|awdl|llw|ppp|ipsec)|virtual|vmware|wsl|vpn|zerotier|wireguard|hamachi|bluetooth`)
	wirelessName = pattern(`(?i)^(wl|wi-?fi|en0$)|wireless|sem fio`)
)

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

// lanAddresses returns this machine's IPv4 addresses, the likeliest to reach a phone first.
func lanAddresses() []netip.Addr {
	var adapters []adapter
	interfaces, _ := net.Interfaces()
	for _, face := range interfaces {
		if face.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := face.Addrs()
		for _, address := range addresses {
			if network, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{face.Name, network.Addr(), face.Flags&net.FlagPointToPoint != 0})
			}
		}
	}
	return rank(adapters)
}

func rank(adapters []adapter) []netip.Addr {
	adapters = slices.DeleteFunc(adapters, func(a adapter) bool { return !a.address.Is4() || !a.address.IsGlobalUnicast() })
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cmp.Compare(a.doubt(), b.doubt()) })
	addresses := make([]netip.Addr, len(adapters))
	for i, a := range adapters {
		addresses[i] = a.address
	}
	return addresses
}

// doubt weighs the signs that phones are not on this network, each more than all that follow it.
func (a adapter) doubt() (doubt int) {
	for _, sign := range []bool{
		a.tunnel || virtualName().MatchString(a.name),
		// VirtualBox takes this range, and Windows names its adapter like any other.
		netip.MustParsePrefix("192.168.56.0/24").Contains(a.address),
		!a.address.IsPrivate(),
		!wirelessName().MatchString(a.name),
		!netip.MustParsePrefix("192.168.0.0/16").Contains(a.address),
	} {
		if doubt *= 2; sign {
			doubt++
		}
	}
	return doubt
}
