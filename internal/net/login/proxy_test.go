package login_test

import (
	"net"
	"strings"
	"testing"

	"mc47/internal/net/dial"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

// PROXY headers, as HAProxy's specification spells them.
const (
	signature2 = "\r\n\r\n\x00\r\nQUIT\n"
	binary4    = signature2 + "\x21\x11\x00\x0C" + "\x0A\x01\x02\x03" + "\x7F\x00\x00\x01" + "\x13\x88\x63\xDD"
	healthy2   = signature2 + "\x20\x00\x00\x00"
)

func textHeader(ip string) string { return "PROXY TCP4 " + ip + " 127.0.0.1 5000 25565\r\n" }

var balanced = login.Options{ProxyProtocol: true, TrustedProxies: loopback}

func (d *door) dialAfter(header string, packets ...packet.Packet) *dial.Conn {
	d.t.Helper()
	c := d.dial()
	must(d.t, c.SendRaw([]byte(header)))
	must(d.t, c.Send(packets...))
	return c
}

func TestProxyHeaderNamesTheClient(t *testing.T) {
	for header, ip := range map[string]string{
		textHeader("10.1.2.3"):                       "10.1.2.3",
		"PROXY TCP6 fd00::7 ::1 5000 25565\r\n":      "fd00::7",
		binary4:                                      "10.1.2.3",
		"PROXY TCP6 fd00::7 10.0.0.1 5000 25565\r\n": "fd00::7",
		"PROXY TCP4 10.1.2.3 fd00::1 0 25565\r\n":    "10.1.2.3",
	} {
		d := newDoor(t, balanced, nil)
		d.dialAfter(header, start("A")...)
		d.admitted(ip)
	}
}

func TestPingsPassThroughAProxy(t *testing.T) {
	d := newDoor(t, balanced, nil)
	_, err := d.dialAfter(binary4, hello(packet.NextStatus), &packet.StatusRequest{}).ReceiveStatus()
	must(t, err)
	if reply := d.exchange(binary4 + "\xFE"); string(reply) != "\xFF"+legacyString("Grüße 😀§3§20") {
		t.Errorf("a legacy ping was answered with %q", reply)
	}
	if reply := d.exchange(healthy2 + "\x06\x00\x2F\x00\x63\xDD\x01\x09\x01abcdefgh"); !strings.HasSuffix(string(reply), "abcdefgh") || d.logs.Len() > 0 {
		t.Errorf("a health check was answered with %q, and logged %v", reply, d.logs.All())
	}
}

func TestProxyHeaderFailsClosed(t *testing.T) {
	forwarding := balanced
	forwarding.Forwarding = true
	for name, test := range map[string]struct {
		options login.Options
		peer    net.Addr
		header  string
		want    string
	}{
		"from a stranger":          {balanced, from("10.0.0.9"), textHeader("127.0.0.1"), "trusted-proxies"},
		"binary, from a stranger":  {balanced, from("10.0.0.9"), binary4, "trusted-proxies"},
		"not asked for":            {login.Options{TrustedProxies: loopback}, nil, binary4, "proxy-protocol"},
		"missing":                  {balanced, nil, "", "no valid PROXY header"},
		"a bad address":            {balanced, nil, textHeader("10.1.2"), "no valid PROXY header"},
		"a bad version":            {balanced, nil, signature2 + "\x31\x11\x00\x00", "no valid PROXY header"},
		"a public client":          {balanced, nil, textHeader("203.0.113.7"), "allow-public-peers"},
		"an unknown client":        {balanced, nil, "PROXY UNKNOWN\r\n", "allow-public-peers"},
		"binary, without a client": {balanced, nil, healthy2, "allow-public-peers"},
		"an unknown forwarder":     {forwarding, nil, "PROXY UNKNOWN\r\n", "trusted-proxies"},
		"a relayed forwarder":      {forwarding, nil, textHeader("203.0.113.7"), "trusted-proxies"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDoor(t, test.options, test.peer)
			packets := start("A")
			if test.options.Forwarding {
				packets = forward()
			}
			d.wantRefusal(d.dialAfter(test.header, packets...), test.want)
		})
	}
}

func TestOthersJoinDirectlyBesideAProxy(t *testing.T) {
	d := newDoor(t, balanced, from("10.0.0.9"))
	d.dial(start("A")...)
	d.admitted("10.0.0.9")
}
