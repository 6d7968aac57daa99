package config

import (
	"net/netip"
	"regexp"
	"strings"
	"unicode"
)

// hostPattern is a host name, or "*." and a domain. Its last label begins with
// a letter, so that a mistyped address does not pass for a name.
var hostPattern = regexp.MustCompile(`^(\*\.)?([a-z0-9_-]+\.)*[a-z][a-z0-9_-]*$`)

func listItems(typed string) []string {
	return strings.FieldsFunc(typed, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// parseRange refuses /0, since to trust every address is to have no check.
func parseRange(typed string) (netip.Prefix, bool) {
	prefix, _ := netip.ParsePrefix(typed)
	addr, err := netip.ParseAddr(typed)
	if err == nil {
		prefix = netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen())
	}
	return prefix.Masked(), prefix.Bits() > 0 && !prefix.Addr().Is4In6()
}

func ranges(field *[]netip.Prefix) parser {
	const allowed = "IP addresses or CIDR ranges other than /0, such as 127.0.0.1, 10.0.0.0/8"
	return parser{placeholder: "LIST", allowed: allowed, isList: true, parse: func(typed string) bool {
		*field = nil
		for _, item := range listItems(typed) {
			prefix, ok := parseRange(item)
			if !ok {
				return false
			}
			*field = append(*field, prefix)
		}
		return true
	}}
}

// peers sorts one list into its ranges and its host names.
func peers(ranges *[]netip.Prefix, hosts *[]string) parser {
	const allowed = `IP addresses, CIDR ranges other than /0, or host names without a port, such as 100.64.0.0/10, "*.ts.net"`
	return parser{placeholder: "LIST", allowed: allowed, isList: true, parse: func(typed string) bool {
		*ranges, *hosts = nil, nil
		for _, item := range listItems(typed) {
			prefix, isRange := parseRange(item)
			host := strings.TrimSuffix(word(item), ".")
			switch {
			case isRange:
				*ranges = append(*ranges, prefix)
			case hostPattern.MatchString(host):
				*hosts = append(*hosts, host)
			default:
				return false
			}
		}
		return true
	}}
}
