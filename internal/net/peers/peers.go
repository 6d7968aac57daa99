// Package peers tells the server's own network from the internet.
package peers

import (
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// Rule says which peers are let in where strangers are not. The zero value takes local ones.
type Rule struct {
	Everyone bool
	Ranges   []netip.Prefix // count as local
	Hosts    []string       // likewise, in lower case; "*." begins a whole domain
}

// localDomains mean nothing outside one network. They are those of RFC 6761, 6762 (with
// its appendix G) and 8375, Linux's default, and that of a widespread home router.
var localDomains = []string{
	"*.localhost", "*.local", "*.home.arpa", "*.intranet", "*.internal", "*.private", "*.corp", "*.home", "*.lan",
	"*.localdomain", "*.fritz.box",
}

var (
	oneLabel = regexp.MustCompile(`^[a-z0-9_-]*$`)
	// Clients read 3405803785 and 0xcb007109 as IPv4 addresses. Shorter numbers name no other machine.
	bareNumber = regexp.MustCompile(`^(0x[0-9a-f]+|[0-9]{8,})$`)
)

// AllowsAddress judges where a connection comes from.
func (r Rule) AllowsAddress(ip netip.Addr) bool {
	ip = ip.Unmap().WithZone("")
	local := ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast()
	return r.Everyone || local || slices.ContainsFunc(r.Ranges, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// AllowsHost judges the host that a client says it has dialled. A tunnel delivers strangers
// from loopback, but their clients name its public end. The host is judged as text: to
// resolve it would let any stranger make the server send queries.
func (r Rule) AllowsHost(host string) bool {
	host = bareHost(host)
	ip, err := netip.ParseAddr(host)
	if err == nil {
		return ip.IsUnspecified() || r.AllowsAddress(ip)
	}
	covers := func(pattern string) bool {
		domain, wild := strings.CutPrefix(pattern, "*")
		return host == pattern || wild && strings.HasSuffix(host, domain)
	}
	machine := oneLabel.MatchString(host) && !bareNumber.MatchString(host)
	return r.Everyone || machine || slices.ContainsFunc(localDomains, covers) || slices.ContainsFunc(r.Hosts, covers)
}

// bareHost drops what clients leave around a host: a port, brackets, and the final dot of an SRV record.
func bareHost(host string) string {
	host = strings.TrimSpace(host)
	withoutPort, _, err := net.SplitHostPort(host)
	if err == nil {
		host = withoutPort
	}
	return strings.ToLower(strings.TrimSuffix(strings.Trim(host, "[]"), "."))
}
