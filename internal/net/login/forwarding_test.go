package login_test

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"

	"mc47/internal/net/dial"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

const (
	account   = "069a79f444e94726a5befca90e38aaf5"
	token     = "s3cret-token"
	tokenJSON = `{"name":"bungeeguard-token","value":"` + token + `","signature":""}`
	skinJSON  = `{"name":"textures","value":"c2tpbg==","signature":"c2lnbmVk"}`
)

var (
	skin     = []packet.Property{{Name: "textures", Value: "c2tpbg==", Signed: true, Signature: "c2lnbmVk"}}
	loopback = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}

	byToken   = login.Options{Forwarding: true, ForwardingTokens: []string{"another proxy's", token}}
	byAddress = login.Options{Forwarding: true, TrustedProxies: loopback}
	byBoth    = login.Options{Forwarding: true, ForwardingTokens: []string{token, "another proxy's"}, TrustedProxies: loopback}
)

func from(ip string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(ip), 1234))
}

// startAt is a login whose host has these fields.
func startAt(fields ...string) []packet.Packet {
	handshake := hello(packet.NextLogin)
	handshake.Host = strings.Join(fields, "\x00")
	return []packet.Packet{handshake, &packet.LoginStart{Name: "Notch"}}
}

// forward is the login of a player at 203.0.113.7 with these properties.
func forward(properties ...string) []packet.Packet {
	return startAt("play.example", "203.0.113.7", account, "["+strings.Join(properties, ",")+"]")
}

// admitted waits for one login, and checks the address that the game would see.
func (d *door) admitted(ip string) login.Request {
	d.t.Helper()
	d.awaitRequests(1)
	r := d.TakeRequests()[0]
	if got, _, _ := net.SplitHostPort(r.Conn.RemoteAddr().String()); got != ip {
		d.t.Errorf("the player is at %s, want %s", got, ip)
	}
	return r
}

func TestForwardedPlayers(t *testing.T) {
	long := strings.Repeat("A", 3000)
	for name, test := range map[string]struct {
		options login.Options
		packets []packet.Packet
		ip      string
		want    []packet.Property
	}{
		"BungeeCord offline":     {byAddress, startAt("a", "203.0.113.7", account), "203.0.113.7", nil},
		"Velocity offline":       {byAddress, forward(), "203.0.113.7", nil},
		"Gate offline":           {byAddress, startAt("a:25566", "203.0.113.7", account, "null"), "203.0.113.7", nil},
		"a token":                {byToken, forward(skinJSON, tokenJSON), "203.0.113.7", skin},
		"a token and an address": {byBoth, forward(tokenJSON, skinJSON), "203.0.113.7", skin},
		"a token not asked for":  {byAddress, forward(skinJSON, tokenJSON), "203.0.113.7", skin},
		"IPv6 as Java spells it": {byAddress, startAt("a", "2001:db8:0:0:0:0:0:1%eth0", account), "2001:db8::1", nil},
		"an address with a port": {byAddress, startAt("a", "203.0.113.7:5000", account), "203.0.113.7", nil},
		"Forge's marker first":   {byAddress, startAt("a\x00FML\x00", "203.0.113.7", account), "203.0.113.7", nil},
		"Forge's marker last":    {byAddress, startAt("a", "203.0.113.7", account, "[]\x00FML\x00"), "203.0.113.7", nil},
		"Forge's properties":     {byAddress, forward(`{"name":"extraData","value":"\u0001FML\u0001"}`), "203.0.113.7", nil},
		"a long unsigned skin": {
			byAddress, forward(`{"name":"textures","value":"` + long + `"}`), "203.0.113.7", []packet.Property{{Name: "textures", Value: long}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDoor(t, test.options, nil)
			d.dial(test.packets...)
			r := d.admitted(test.ip)
			if diff := cmp.Diff(test.want, r.Properties); r.Name != "Notch" || r.UUID != uuid.MustParse(account) || diff != "" {
				t.Errorf("got %s, %v, and properties (-want +got):\n%s", r.Name, r.UUID, diff)
			}
		})
	}
}

func TestForwardingFailsClosed(t *testing.T) {
	wrongToken := strings.Replace(tokenJSON, token, token+"x", 1)
	for name, test := range map[string]struct {
		options login.Options
		peer    net.Addr
		packets []packet.Packet
		want    string
	}{
		"no proxy":             {byToken, nil, start("Notch"), "only through its proxy"},
		"Forge with no proxy":  {byAddress, nil, startAt("a\x00FML\x00"), "only through its proxy"},
		"no properties":        {byToken, nil, startAt("a", "203.0.113.7", account), "token"},
		"no token":             {byToken, nil, forward(skinJSON), "token"},
		"an empty token":       {byToken, nil, forward(`{"name":"bungeeguard-token"}`), "token"},
		"a wrong token":        {byToken, nil, forward(wrongToken), "token"},
		"right, then wrong":    {byToken, nil, forward(tokenJSON, wrongToken), "token"},
		"wrong, then right":    {byToken, nil, forward(wrongToken, tokenJSON), "token"},
		"the right one twice":  {byToken, nil, forward(tokenJSON, tokenJSON), "token"},
		"trusted, no token":    {byBoth, nil, forward(), "token"},
		"a token, not trusted": {byBoth, from("10.0.0.9"), forward(tokenJSON), "trusted-proxies"},
		"not trusted":          {byAddress, from("10.0.0.9"), forward(), "trusted-proxies"},
		"no check set up":      {login.Options{Forwarding: true}, nil, forward(), "trusted-proxies"},
		"a short UUID":         {byAddress, nil, startAt("a", "203.0.113.7", account[1:]), "UUID"},
		"a UUID not in hex":    {byAddress, nil, startAt("a", "203.0.113.7", "z"+account[1:]), "UUID"},
		"a UUID of zeros":      {byAddress, nil, startAt("a", "203.0.113.7", strings.Repeat("0", 32)), "UUID"},
		"a name for an IP":     {byAddress, nil, startAt("a", "localhost", account), "not an IP"},
		"broken JSON":          {byToken, nil, forward(tokenJSON, ""), "JSON"},
		"forwarded twice":      {byAddress, nil, startAt("a", "10.0.0.1", account, "203.0.113.7", account), "too many parts"},
		"a huge handshake":     {byAddress, nil, forward(`"` + strings.Repeat("x", 20_000) + `"`), "Bad packet"},
		"a bad name":           {byAddress, nil, []packet.Packet{forward()[0], &packet.LoginStart{Name: "a\nb"}}, "A name must"},
		"forwarding is off":    {login.Options{}, nil, forward(skinJSON, tokenJSON), "forwarding is off"},
		"a host of 256":        {login.Options{}, nil, startAt(strings.Repeat("h", 256)), "256 characters"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDoor(t, test.options, test.peer)
			d.wantRefusal(d.dial(test.packets...), test.want)
			if logged := fmt.Sprint(d.logs.All()); d.Waiting() > 0 || strings.Contains(logged, token) {
				t.Errorf("%d logins wait, and the log has %s", d.Waiting(), logged)
			}
		})
	}
}

func TestForgeClientJoinsDirectly(t *testing.T) {
	d := newDoor(t, login.Options{}, nil)
	d.dial(startAt("a\x00FML\x00")...)
	if r := d.admitted("127.0.0.1"); r.UUID.Version() != 3 {
		t.Errorf("its UUID is %v, want an offline one", r.UUID)
	}
}

func TestProxyCanPingWithoutForwarding(t *testing.T) {
	_, err := newDoor(t, byToken, nil).dial(hello(packet.NextStatus), &packet.StatusRequest{}).ReceiveStatus()
	must(t, err)
}

func TestTokenGuessesAreLimited(t *testing.T) {
	d := newDoor(t, byToken, from("198.51.100.1"))
	for i := range 100 { // a proxy that knows the token is held to no limit
		d.dial(forward(tokenJSON)...)
		d.awaitRequests(i + 1)
	}
	for guesses := 0; ; guesses++ {
		c := d.dial(forward()...)
		refusal, _ := errors.AsType[dial.RefusedError](c.FinishLogin())
		d.hangUp(c, 100)
		if limited := strings.HasPrefix(refusal.Reason, "Too many logins"); limited && guesses >= 64 {
			return
		} else if limited || guesses > 100 {
			t.Fatalf("guess %d was told %q", guesses, refusal.Reason)
		}
	}
}
