package peers

import (
	"net/netip"
	"testing"
)

var tailnet = Rule{Ranges: []netip.Prefix{netip.MustParsePrefix("100.64.0.0/10")}, Hosts: []string{"*.ts.net", "den.example"}}

func TestHosts(t *testing.T) {
	for _, c := range []struct {
		byDefault, onTailnet bool
		hosts                []string
	}{
		{true, true, []string{
			"", "localhost", "LocalHost.", "localhost:25565", "0", "0.0.0.0", "DEN-PC", "den-pc.local", "nas.home.arpa",
			"host.docker.internal", "192.168.1.20", "::1", "[fd00::7]", "[::1]:25565", "fe80::1%eth0", "::ffff:10.0.0.1",
		}},
		{false, true, []string{"100.101.102.103", "den.tail1234.ts.net.", "Den.Example"}},
		{false, false, []string{
			"friends.tunnel.example", "203.0.113.9", "203.0.113.9:25565", "[2001:db8::1]", "::ffff:203.0.113.9", "3405803785", "0xCB007109",
			"localhost.example", "192.168.1.20.example", "example.notlocal", "tunnel。example", "ts.net", "pots.net", "a.den.example",
		}},
	} {
		for _, host := range c.hosts {
			got := [3]bool{Rule{}.AllowsHost(host), tailnet.AllowsHost(host), Rule{Everyone: true}.AllowsHost(host)}
			if got != [3]bool{c.byDefault, c.onTailnet, true} {
				t.Errorf("%q by default, on a tailnet and for everyone: %v", host, got)
			}
		}
	}
}

func TestAddresses(t *testing.T) {
	for ip, want := range map[string]bool{
		"127.0.0.1": true, "100.64.0.7": true, "::ffff:100.64.0.7": true, "100.128.0.1": false, "0.0.0.0": false,
	} {
		if tailnet.AllowsAddress(netip.MustParseAddr(ip)) != want {
			t.Errorf("%s is allowed: %v", ip, !want)
		}
	}
}
