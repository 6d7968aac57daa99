package login_test

import (
	"net"
	"testing"

	"mc47/internal/net/login"
	"mc47/internal/net/peers"
)

func TestWhoIsFromThisMachine(t *testing.T) {
	everyone := login.Options{Peers: peers.Rule{Everyone: true}}
	for name, test := range map[string]struct {
		options          login.Options
		peer             net.Addr
		header, host, ip string
		want             bool
	}{
		"by name":             {everyone, nil, "", "localhost", "127.0.0.1", true},
		"by address":          {everyone, nil, "", "127.0.0.1", "127.0.0.1", true},
		"on the LAN":          {everyone, from("10.0.0.9"), "", "localhost", "10.0.0.9", false},
		"through a tunnel":    {everyone, nil, "", "tunnel.example.com", "127.0.0.1", false},
		"relayed from a LAN":  {everyone, nil, "", "10.0.0.1", "127.0.0.1", false},
		"a proxy's stranger":  {balanced, nil, textHeader("10.1.2.3"), "localhost", "10.1.2.3", false},
		"a proxy's neighbour": {balanced, nil, textHeader("127.0.0.1"), "localhost", "127.0.0.1", true},
	} {
		d := newDoor(t, test.options, test.peer)
		d.dialAfter(test.header, startAt(test.host)...)
		if d.admitted(test.ip).Local != test.want {
			t.Errorf("%s: Local is not %v", name, test.want)
		}
	}
}
