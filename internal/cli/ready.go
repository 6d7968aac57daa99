package cli

import (
	"net"
	"net/netip"
	"slices"
	"strings"

	"mc47/internal/config"
)

// friendsLine says what to tell those who want to join, given all the addresses that reach the server.
func friendsLine(cfg config.Config, addresses []string) string {
	if cfg.Forwarding != config.NoForwarding || cfg.ProxyProtocol {
		return "Players join at the proxy's address."
	}
	forFriends := slices.DeleteFunc(slices.Clone(addresses), isOnlyHere)
	if len(forFriends) == 0 {
		return "Friends cannot join from other computers: the server has no address on a local network."
	}
	return "Friends need Minecraft Java Edition 1.8.9. Under Multiplayer, Direct Connect, they type " + strings.Join(forFriends, " or ")
}

func isOnlyHere(address string) bool {
	host, _, _ := net.SplitHostPort(address)
	ip, _ := netip.ParseAddr(host)
	return host == "localhost" || ip.IsLoopback()
}
