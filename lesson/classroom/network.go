package classroom

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// host is an address of this computer, and the interface that has it.
type host struct {
	address netip.Addr
	device  net.Interface
}

// ownHosts asks the system for this computer's addresses. It sends nothing.
func ownHosts() []host {
	var hosts []host
	devices, _ := net.Interfaces() // with none, the user is told that there is no network
	for _, device := range devices {
		addresses, _ := device.Addrs() // likewise
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				hosts = append(hosts, host{address: prefix.Addr().Unmap(), device: device})
			}
		}
	}
	return hosts
}

// reachable returns the addresses that another device might reach, the likeliest first.
func reachable(hosts []host) []netip.Addr {
	const working = net.FlagUp | net.FlagRunning
	hosts = slices.DeleteFunc(slices.Clone(hosts), func(h host) bool {
		return h.device.Flags&working != working || h.device.Flags&net.FlagLoopback != 0 || !h.address.IsGlobalUnicast()
	})
	slices.SortStableFunc(hosts, func(a, b host) int {
		return cmp.Or(
			falseFirst(a.isVirtual(), b.isVirtual()),
			falseFirst(a.address.Is6(), b.address.Is6()),
			falseFirst(!a.address.IsPrivate(), !b.address.IsPrivate()),
		)
	})
	var addresses []netip.Addr
	for _, h := range hosts {
		addresses = append(addresses, h.address)
	}
	return addresses
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	default:
		return 1
	}
}

// virtualNames start the names of the interfaces of containers, virtual machines and VPNs.
var virtualNames = []string{
	"br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr",
	"virtualbox", "vmnet", "vmware", "wg", "zerotier", "zt",
}

func (h host) isVirtual() bool {
	name := strings.ToLower(h.device.Name)
	hasName := slices.ContainsFunc(virtualNames, func(start string) bool { return strings.HasPrefix(name, start) })
	return hasName || h.device.Flags&net.FlagPointToPoint != 0
}

// sharedSpace is RFC 6598's, which large networks use as they do the private ones.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(address netip.Addr) bool { return !address.IsPrivate() && !sharedSpace.Contains(address) }
