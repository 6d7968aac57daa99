package rcon

import (
	"context"
	"net"
	"net/netip"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/net/peers"
)

// relabelled gives each connection the next of some addresses.
type relabelled struct {
	net.Listener
	addresses chan string
}

type relabelledConn struct {
	net.Conn
	address string
}

func (c relabelledConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(c.address)} }

func (l relabelled) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return relabelledConn{conn, <-l.addresses}, nil
}

func TestPublicAddressesNeedToBeAllowed(t *testing.T) {
	l := relabelled{listen(), make(chan string, 1)}
	rule := peers.Rule{Ranges: []netip.Prefix{netip.MustParsePrefix("100.64.0.0/10")}}
	ctx, stop := context.WithCancel(t.Context())
	defer serve(ctx, t, Restrict(l, rule, zap.NewNop()), echo)()
	defer stop()
	for address, want := range map[string]bool{"203.0.113.7": false, "2001:db8::1": false, "192.168.1.2": true, "100.64.0.7": true} {
		l.addresses <- address
		c, err := Dial(ctx, l.Addr().String(), password)
		if err == nil {
			c.Close()
		}
		if (err == nil) != want {
			t.Errorf("the login from %s ended with %v", address, err)
		}
	}
}
