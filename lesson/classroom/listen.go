package classroom

import (
	"errors"
	"io/fs"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"syscall"

	"lifelesson/lesson/text"
	"lifelesson/patterns/phrase"
)

// DefaultPort is where a class listens unless it is told otherwise.
const DefaultPort = 8642

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Endpoint is where to listen.
type Endpoint struct {
	Host netip.Addr // zero for every address of this computer that is not public
	Port int        // zero for any that is free
}

// ParseEndpoint reads HOST:PORT, where HOST is an IP address, localhost or nothing. It looks up no name.
func ParseEndpoint(typed string) (Endpoint, error) {
	name, number, splitErr := net.SplitHostPort(typed)
	port, portErr := strconv.ParseUint(number, 10, 16)
	address, hostErr := netip.ParseAddr(name)
	if name == "localhost" {
		address = loopback
	}
	if splitErr != nil || portErr != nil || hostErr != nil && name != "" && name != "localhost" {
		return Endpoint{}, text.BadListen.With(typed).Err()
	}
	return Endpoint{Host: address.Unmap(), Port: int(port)}, nil
}

// Check fails as Listen would if there is no network to listen on. It opens nothing.
func (e Endpoint) Check() error {
	_, err := e.offered(reachable(ownHosts()))
	return err
}

// offered returns the addresses to give to pupils, out of the computer's own. There is at least one.
func (e Endpoint) offered(own []netip.Addr) ([]netip.Addr, error) {
	if e.Host.IsValid() && !e.Host.IsUnspecified() {
		return []netip.Addr{e.Host}, nil
	}
	hosts := slices.DeleteFunc(slices.Clone(own), func(address netip.Addr) bool {
		return !e.Host.IsValid() && isPublic(address) || e.Host.Is4() && address.Is6()
	})
	switch {
	case len(hosts) > 0:
		return hosts, nil
	case len(own) > 0:
		return nil, text.OnlyPublic.With(netip.AddrPortFrom(own[0], DefaultPort).String()).Err()
	default:
		return nil, text.NoNetwork.Err()
	}
}

// Port is a port that is open, on one address or several.
type Port struct {
	Number    int
	hosts     []netip.Addr // to give to pupils
	listeners []net.Listener
}

// Listen opens a port. Its errors say what to do.
func Listen(e Endpoint) (*Port, error) {
	hosts, err := e.offered(reachable(ownHosts()))
	if err != nil {
		return nil, err
	}
	port := &Port{Number: e.Port}
	if e.Host.IsValid() {
		if err := port.open(e.Host); err != nil {
			return nil, err
		}
		port.hosts = hosts
		return port, nil
	}
	for i, address := range hosts {
		err := port.open(address)
		if err == nil {
			port.hosts = append(port.hosts, address)
		} else if i == 0 { // the class can do without the less likely ones
			return nil, err
		}
	}
	return port, nil
}

func (p *Port) open(address netip.Addr) error {
	network := "tcp"
	if address.Is4() {
		network = "tcp4" // or 0.0.0.0 would take in IPv6
	}
	at := netip.AddrPortFrom(address, uint16(p.Number))
	listener, err := net.ListenTCP(network, net.TCPAddrFromAddrPort(at))
	if err != nil {
		return explainListen(at, err)
	}
	if bound, ok := listener.Addr().(*net.TCPAddr); ok {
		p.Number = bound.Port
	}
	p.listeners = append(p.listeners, listener)
	return nil
}

// The errors of Windows sockets, which package syscall does not match to the usual ones.
const (
	windowsInUse    = syscall.Errno(10048)
	windowsNotLocal = syscall.Errno(10049)
)

func explainListen(at netip.AddrPort, err error) error {
	other := netip.AddrPortFrom(at.Addr(), DefaultPort)
	if at.Port() == DefaultPort {
		other = netip.AddrPortFrom(at.Addr(), DefaultPort+1)
	}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsInUse):
		return text.PortInUse.With(int(at.Port()), other.String()).Err()
	case errors.Is(err, syscall.EADDRNOTAVAIL), errors.Is(err, windowsNotLocal):
		return text.NotOwnAddress.With(at.Addr().String()).Err()
	case errors.Is(err, fs.ErrPermission):
		return text.PortForbidden.With(int(at.Port()), other.String()).Err()
	default:
		return text.CannotListen.With(at.String(), phrase.Of(err), other.String()).Err()
	}
}

func (p *Port) addresses(code string) []string {
	var all []string
	for _, address := range p.hosts {
		all = append(all, "http://"+netip.AddrPortFrom(address, uint16(p.Number)).String()+"/"+code)
	}
	return all
}

// Close closes a port that no server has taken over.
func (p *Port) Close() {
	for _, listener := range p.listeners {
		listener.Close()
	}
}
