package classroom

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestParseEndpoint(t *testing.T) {
	for typed, want := range map[string]Endpoint{
		"127.0.0.1:0":    {Host: loopback},
		"localhost:9000": {Host: loopback, Port: 9000},
		"[::1]:65535":    {Host: netip.IPv6Loopback(), Port: 65535},
		":8643":          {Port: 8643},
	} {
		if got, err := ParseEndpoint(typed); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "8642", "127.0.0.1", "127.0.0.1:", ":65536", ":-1", ":http", "laptop:8642", "::1:80"} {
		if _, err := ParseEndpoint(typed); err == nil || !strings.Contains(err.Error(), "is not HOST:PORT") {
			t.Errorf("%q: got %v", typed, err)
		}
	}
}

// Nothing here listens: these addresses are only data.
func TestWhichAddressesAreOffered(t *testing.T) {
	const running = net.FlagUp | net.FlagRunning
	on := func(name, address string, flags net.Flags) host {
		return host{address: netip.MustParseAddr(address), device: net.Interface{Name: name, Flags: flags}}
	}
	offline := []host{
		on("lo", "127.0.0.1", running|net.FlagLoopback),
		on("eth1", "10.9.9.9", net.FlagUp),
		on("wlan0", "fe80::1", running),
		on("eth2", "169.254.7.7", running),
	}
	public := append([]host{on("eth0", "203.0.113.5", running)}, offline...)
	full := append([]host{
		on("docker0", "172.17.0.1", running),
		on("office", "10.8.0.2", running|net.FlagPointToPoint),
		on("wlan0", "fd00::5", running),
		on("wlan1", "100.64.0.9", running),
		on("wlan0", "192.168.1.23", running),
	}, public...)
	for _, c := range []struct {
		hosts        []host
		listen, want string
	}{
		{full, ":1", "[192.168.1.23 100.64.0.9 fd00::5 172.17.0.1 10.8.0.2]"},
		{full, "0.0.0.0:1", "[192.168.1.23 100.64.0.9 203.0.113.5 172.17.0.1 10.8.0.2]"},
		{public, ":1", "allow one with --listen 203.0.113.5:8642"},
		{public, "203.0.113.5:1", "[203.0.113.5]"},
		{offline, ":1", "lifelesson web and have them hand in homework files"},
		{offline, "127.0.0.1:0", "[127.0.0.1]"},
	} {
		endpoint, err := ParseEndpoint(c.listen)
		must(t, err)
		if got := fmt.Sprint(endpoint.offered(reachable(c.hosts))); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.listen, got, c.want)
		}
	}
}
