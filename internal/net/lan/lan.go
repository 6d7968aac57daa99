// Package lan makes a server appear in the multiplayer list of clients on the local network.
package lan

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"regexp"
	"strings"
	"time"

	"go.uber.org/zap"
	"golang.org/x/net/ipv4"
)

const (
	group   = "224.0.2.60:4445"
	period  = 1500 * time.Millisecond
	maxMOTD = 240 // characters, which leaves the message within the 1,024 bytes that a client reads
)

// Link is one of this machine's IPv4 addresses.
type Link struct {
	Interface net.Interface
	IP        netip.Addr
}

// Links lists the addresses of the interfaces that are up, but for loopback.
func Links() (links []Link) {
	interfaces, _ := net.Interfaces() // a system that will not tell has none to use
	for _, in := range interfaces {
		if in.Flags&(net.FlagUp|net.FlagLoopback) != net.FlagUp {
			continue
		}
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if subnet, err := netip.ParsePrefix(addr.String()); err == nil && subnet.Addr().Is4() {
				links = append(links, Link{in, subnet.Addr()})
			}
		}
	}
	return links
}

// suits reports whether the link leads to a local network that can reach a server
// listening at an address. The neighbours of a public address are strangers.
func (l Link) suits(listening netip.Addr) bool {
	return l.Interface.Flags&(net.FlagMulticast|net.FlagPointToPoint) == net.FlagMulticast &&
		(l.IP.IsPrivate() || l.IP.IsLinkLocalUnicast()) &&
		(listening.IsUnspecified() || listening.Unmap() == l.IP)
}

// Announce tells every suitable link of a server until the context ends. It looks
// for links each time, since a laptop changes networks.
func Announce(ctx context.Context, listening netip.AddrPort, motd func() string, log *zap.Logger) {
	worked := map[netip.Addr]bool{}
	for ticks := time.Tick(period); ; {
		datagram := message(motd(), listening.Port())
		for _, link := range Links() {
			if !link.suits(listening.Addr()) {
				continue
			}
			err := link.send(datagram)
			if before, tried := worked[link.IP]; !tried || before != (err == nil) {
				link.report(err, log)
			}
			worked[link.IP] = err == nil
		}
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}

// send leaves from the link's address, because that is where the client will connect.
func (l Link) send(datagram []byte) error {
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(l.IP, 0)))
	if err != nil {
		return err
	}
	defer socket.Close()
	if err := ipv4.NewPacketConn(socket).SetMulticastInterface(&l.Interface); err != nil {
		return err
	}
	_, err = socket.WriteToUDPAddrPort(datagram, netip.MustParseAddrPort(group))
	return err
}

func (l Link) report(err error, log *zap.Logger) {
	log = log.With(zap.String("interface", l.Interface.Name), zap.Stringer("address", l.IP))
	if err != nil {
		log.Warn("cannot announce the server on a local network; players there can still type its address", zap.Error(err))
	} else {
		log.Info("announcing the server on the local network")
	}
}

var (
	// The client decodes in its system's charset, where a § may turn into two characters.
	colourCode = regexp.MustCompile(`(?s)§.?`)
	// It also ignores a message in which a tag comes twice.
	untag = strings.NewReplacer("[MOTD]", "(MOTD)", "[/MOTD]", "(/MOTD)", "[AD]", "(AD)", "[/AD]", "(/AD)", "\n", " ")
)

func message(motd string, port uint16) []byte {
	return fmt.Appendf(nil, "[MOTD]%.*s[/MOTD][AD]%d[/AD]", maxMOTD, untag.Replace(colourCode.ReplaceAllString(motd, "")), port)
}
