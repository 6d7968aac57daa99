package login

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/json"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/net/auth"
	"mc47/internal/net/kick"
	"mc47/internal/net/limit"
)

// With legacy forwarding, BungeeCord, Velocity and Gate put these in a handshake's
// host, with a NUL between each two:
//
//	the host, the player's IP, its UUID without dashes, its properties as JSON
//
// BungeeCord leaves out the last if there are none. BungeeGuard's token is one more property.
const (
	forwardedFields       = 3 // at least
	maxForwardedHandshake = 16 << 10
	tokenProperty         = "bungeeguard-token"
	forgeMarker           = "FML"
)

const (
	forwardingIsOff = "The proxy forwards players, but this server's setting forwarding is off"
	notForwarded    = "This server can be joined only through its proxy, which must have forwarding on"
	badForwarding   = "The proxy forwarded a player that cannot be read: "
	badToken        = "The proxy did not send this server's forwarding token"
)

// hostFields returns the host and what follows it. A Forge client adds its marker
// between two NULs, which is not forwarded data.
func hostFields(host string) []string {
	fields := strings.Split(host, "\x00")
	rest := slices.DeleteFunc(fields[1:], func(field string) bool { return field == "" || field == forgeMarker })
	return fields[:1+len(rest)]
}

type forwarded struct {
	ip      netip.Addr
	profile auth.Profile // without a name
}

// parseForwarded never quotes its input in an error, since that may hold the token.
func parseForwarded(host string) (f forwarded, err error) {
	fields := hostFields(host)
	switch {
	case len(fields) < forwardedFields:
		return f, kick.Proxy.Saying(notForwarded)
	case len(fields) > forwardedFields+1:
		return f, kick.Proxy.Saying(badForwarding + "it has too many parts")
	case len(fields) > forwardedFields && json.Unmarshal([]byte(fields[3]), &f.profile.Properties) != nil:
		return f, kick.Proxy.Saying(badForwarding + "its properties are not a JSON list")
	}
	bare, _ := netip.ParseAddr(strings.Trim(fields[1], "[]"))
	withPort, _ := netip.ParseAddrPort(fields[1]) // early versions of Gate
	f.ip = cmp.Or(bare, withPort.Addr()).Unmap().WithZone("")
	if !f.ip.IsValid() {
		return f, kick.Proxy.Saying(badForwarding + "its address is not an IP")
	}
	f.profile.ID, err = uuid.Parse(fields[2])
	if err != nil || f.profile.ID == uuid.Nil {
		return f, kick.Proxy.Saying(badForwarding + "its UUID is not valid")
	}
	return f, nil
}

// carries reports whether there is exactly one token, and it is one of these.
func (f forwarded) carries(allowed []string) bool {
	tokens := slices.DeleteFunc(slices.Clone(f.profile.Properties), func(p auth.Property) bool { return p.Name != tokenProperty })
	if len(tokens) != 1 {
		return false
	}
	// Comparing digests hides the tokens' lengths too.
	got := sha256.Sum256([]byte(tokens[0].Value))
	return slices.ContainsFunc(allowed, func(token string) bool {
		want := sha256.Sum256([]byte(token))
		return subtle.ConstantTimeCompare(got[:], want[:]) == 1
	})
}

// identifyForwarded learns who a client is from its proxy. The proxy must pass
// every check that is set up, and one must be.
func (l *Lobby) identifyForwarded(v *visitor, host, name string) (auth.Profile, error) {
	tokens := l.options.ForwardingTokens
	// This is the address behind any PROXY header: a load balancer relays strangers too.
	if (len(tokens) == 0 || len(l.options.TrustedProxies) > 0) && !l.trusts(limit.IP(v.RemoteAddr())) {
		return auth.Profile{}, kick.Proxy.Saying("This server can be joined only through its proxy, and your address is not in trusted-proxies")
	}
	f, err := parseForwarded(host)
	if err != nil {
		return auth.Profile{}, err
	}
	if len(tokens) > 0 {
		var wrong bool
		if err := l.attemptLogin(v, func() bool { wrong = !f.carries(tokens); return wrong }); err != nil {
			return auth.Profile{}, err
		} else if wrong {
			return auth.Profile{}, kick.Proxy.Saying(badToken)
		}
	}
	l.uncount(v) // a proxy limits its own clients
	proxy, _ := v.RemoteAddr().(*net.TCPAddr)
	v.SetRemoteAddr(net.TCPAddrFromAddrPort(netip.AddrPortFrom(f.ip, proxy.AddrPort().Port())))
	f.profile.Name = name
	return f.profile, checkName(name)
}
