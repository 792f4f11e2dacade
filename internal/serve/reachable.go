package serve

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// link is one address of one of this machine's interfaces.
type link struct {
	name    string
	flags   net.Flags
	address netip.Addr
}

// reachable returns where a listener can be reached, the likeliest first.
func reachable(listener net.Listener) (found []netip.AddrPort) {
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	if !bound.Addr().IsUnspecified() {
		return []netip.AddrPort{netip.AddrPortFrom(bound.Addr().Unmap(), bound.Port())}
	}
	for _, address := range likeliestFirst(ownLinks()) {
		found = append(found, netip.AddrPortFrom(address, bound.Port()))
	}
	return found
}

func ownLinks() (links []link) {
	interfaces, _ := net.Interfaces() // Without them there is still the loopback address.
	for _, own := range interfaces {
		addresses, _ := own.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				links = append(links, link{own.Name, own.Flags, prefix.Addr()})
			}
		}
	}
	return links
}

// likeliestFirst leaves out what is down, and ends with the loopback address.
func likeliestFirst(links []link) (addresses []netip.Addr) {
	const connected = net.FlagUp | net.FlagRunning
	links = slices.DeleteFunc(links, func(l link) bool { return l.flags&connected != connected || !l.address.IsGlobalUnicast() })
	slices.SortStableFunc(links, func(a, b link) int {
		return cmp.Or(a.address.BitLen()-b.address.BitLen(), a.unlikeliness()-b.unlikeliness())
	})
	for _, l := range links {
		addresses = append(addresses, l.address)
	}
	return append(addresses, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
}

// An address does not tell a home network from a VPN or a container's bridge, but the names
// that systems give their interfaces do.
var (
	wirelessName = regexp.MustCompile(`(?i)^(wl|wi-?fi|en0$)`)
	tunnelName   = regexp.MustCompile(`(?i)^(u?tun|tap|wg|ppp|zt|tailscale|ipsec)|vpn|wireguard|zerotier`)
	bridgeName   = regexp.MustCompile(`(?i)^(br-|bridge|docker|podman|cni|lx[cd]|virbr|veth|vmnet|vbox)|virtual|vmware`)
)

func (l link) unlikeliness() int {
	switch {
	case bridgeName.MatchString(l.name):
		return 3
	case l.flags&net.FlagPointToPoint != 0, tunnelName.MatchString(l.name):
		return 2
	case wirelessName.MatchString(l.name):
		return 0
	}
	return 1
}
