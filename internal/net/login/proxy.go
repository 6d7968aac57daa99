package login

import (
	"bufio"
	"bytes"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/pires/go-proxyproto"

	"mc47/internal/net/kick"
	"mc47/internal/net/limit"
)

// maxTextHeader is the length that HAProxy's specification allows.
const maxTextHeader = 107

// unknownClient is who comes after a header without an address. That is a health check, or a
// real client that the proxy cannot name. Neither may pass for the proxy, or for a local peer.
var unknownClient = netip.AddrPortFrom(netip.IPv4Unspecified(), 0)

var errBadHeader = errors.New("not a PROXY header")

func (l *Lobby) trusts(ip netip.Addr) bool {
	return slices.ContainsFunc(l.options.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// readProxyHeader gives a visitor the address in HAProxy's PROXY header. A trusted
// proxy must send one, or its clients would pass for local. Nobody else may.
func (l *Lobby) readProxyHeader(v *visitor) error {
	first, err := v.FirstBytes()
	if err != nil {
		return err
	}
	if !l.options.ProxyProtocol || !l.trusts(limit.IP(v.RemoteAddr())) {
		if bytes.HasPrefix(first, proxyproto.SIGV1) || bytes.HasPrefix(first, proxyproto.SIGV2) {
			return kick.Proxy.Saying("A PROXY header needs the setting proxy-protocol, and its sender in trusted-proxies")
		}
		return nil
	}
	read := readBinaryHeader
	if bytes.HasPrefix(first, proxyproto.SIGV1[:1]) {
		read = readTextHeader
	}
	client, err := read(v.Input())
	if err != nil {
		return kick.Proxy.Saying("The proxy sent no valid PROXY header, which the setting proxy-protocol demands")
	}
	v.SetRemoteAddr(net.TCPAddrFromAddrPort(client))
	if !l.count(v) {
		return kick.ConnectionLimit.Saying(tooManyConnections)
	}
	return nil
}

func readBinaryHeader(input *bufio.Reader) (netip.AddrPort, error) {
	header, err := proxyproto.Read(input)
	if err != nil {
		return unknownClient, err
	}
	client, ok := header.SourceAddr.(*net.TCPAddr)
	if !ok || !header.Command.IsProxy() {
		return unknownClient, nil
	}
	return client.AddrPort(), nil
}

// readTextHeader reads "PROXY TCP4 client server clientPort serverPort". The library wants
// both addresses in one family, but nginx mixes them when another proxy has named the client.
func readTextHeader(input *bufio.Reader) (netip.AddrPort, error) {
	line, err := input.ReadSlice('\n')
	text, ended := strings.CutSuffix(string(line), "\r\n")
	words := strings.Split(text, " ")
	switch {
	case err != nil || !ended || len(line) > maxTextHeader || len(words) < 2 || words[0] != "PROXY":
		return unknownClient, errBadHeader
	case words[1] == "UNKNOWN":
		return unknownClient, nil
	case len(words) != 6 || words[1] != "TCP4" && words[1] != "TCP6":
		return unknownClient, errBadHeader
	}
	ip, ipErr := netip.ParseAddr(words[2])
	port, portErr := strconv.ParseUint(words[4], 10, 16)
	return netip.AddrPortFrom(ip, uint16(port)), errors.Join(ipErr, portErr)
}
