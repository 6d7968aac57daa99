package login

import (
	"net/netip"

	"mc47/internal/net/limit"
	"mc47/internal/net/peers"
)

// fromThisMachine reports whether a client runs beside the server, given the host
// that it dialled. A client that picks the server from the LAN list comes from the
// machine's own address. Tunnels and proxies do too, so their clients have to as well.
func (v *visitor) fromThisMachine(host string) bool {
	own := limit.IP(v.socket.LocalAddr())
	isOwn := func(ip netip.Addr) bool { return ip.IsLoopback() || ip == own }
	if !isOwn(limit.IP(v.socket.RemoteAddr())) || !isOwn(limit.IP(v.RemoteAddr())) {
		return false
	}
	dialled, err := netip.ParseAddr(host)
	if err == nil {
		return dialled.IsUnspecified() || isOwn(dialled.Unmap().WithZone(""))
	}
	return peers.Rule{}.AllowsHost(host)
}
