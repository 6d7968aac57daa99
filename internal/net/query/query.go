// Package query answers the UDP query, by which server lists and panels learn who is online.
package query

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/maphash"
	"net"
	"net/netip"
	"strconv"
	"strings"
	"time"
)

const (
	magic = "\xFE\xFD"

	typeStatus    = 0
	typeHandshake = 9

	// The lengths of requests. Each begins with the magic, a type and a session id.
	handshakeLength = 7
	basicLength     = 11
	fullLength      = 15

	// A token is good in its period and the next two, so for 30 to 45 s.
	tokenPeriod  = 15 * time.Second
	tokenPeriods = 3
	tokenBits    = 24 // as in vanilla

	maxDatagram = 65507
	gameType    = "SMP"
)

// Status is what a query is told.
type Status struct {
	MOTD, Version, World string
	Players              []string
	MaxPlayers           int
	Address              netip.AddrPort // of the game
}

// Serve answers until ctx ends, and closes the socket.
func Serve(ctx context.Context, socket *net.UDPConn, status func() Status) {
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	r := responder{secret: maphash.MakeSeed(), status: status}
	request := make([]byte, fullLength+1) // so that a longer one shows
	for {
		n, from, err := socket.ReadFromUDPAddrPort(request)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		reply := r.answer(request[:n], from, time.Now())
		if err == nil && reply != nil {
			_, _ = socket.WriteToUDPAddrPort(reply, from) // a datagram may get lost
		}
	}
}

type responder struct {
	secret maphash.Seed
	status func() Status
}

// answer returns nil for what gets no reply.
func (r responder) answer(request []byte, from netip.AddrPort, now time.Time) []byte {
	if len(request) < handshakeLength || !bytes.HasPrefix(request, []byte(magic)) {
		return nil
	}
	reply := bytes.Clone(request[len(magic):handshakeLength])
	kind := request[len(magic)]
	switch {
	case kind == typeHandshake:
		return appendStrings(reply, strconv.Itoa(int(r.token(from, now))))
	case kind != typeStatus, len(request) < basicLength:
		return nil
	case !r.issued(binary.BigEndian.Uint32(request[handshakeLength:]), from, now):
		return nil
	case len(request) == fullLength:
		return r.status().appendFull(reply)
	}
	return r.status().appendBasic(reply)
}

// token shows that a sender gets what goes to its address. It is worked out and
// not kept, so forged handshakes take no memory.
func (r responder) token(to netip.AddrPort, at time.Time) uint32 {
	type grant struct {
		to     netip.AddrPort
		period int64
	}
	return uint32(maphash.Comparable(r.secret, grant{to, at.Truncate(tokenPeriod).Unix()}) % (1 << tokenBits))
}

func (r responder) issued(token uint32, to netip.AddrPort, now time.Time) bool {
	for age := range time.Duration(tokenPeriods) {
		if token == r.token(to, now.Add(-age*tokenPeriod)) {
			return true
		}
	}
	return false
}

func (s Status) appendBasic(reply []byte) []byte {
	reply = appendStrings(reply, s.MOTD, gameType, s.World, strconv.Itoa(len(s.Players)), strconv.Itoa(s.MaxPlayers))
	reply = binary.LittleEndian.AppendUint16(reply, s.Address.Port())
	return appendStrings(reply, s.host())
}

func (s Status) appendFull(reply []byte) []byte {
	reply = append(reply, "splitnum\x00\x80\x00"...)
	reply = appendStrings(reply,
		"hostname", s.MOTD,
		"gametype", gameType,
		"game_id", "MINECRAFT",
		"version", s.Version,
		"plugins", "",
		"map", s.World,
		"numplayers", strconv.Itoa(len(s.Players)),
		"maxplayers", strconv.Itoa(s.MaxPlayers),
		"hostport", strconv.Itoa(int(s.Address.Port())),
		"hostip", s.host(),
	)
	reply = append(reply, "\x00\x01player_\x00\x00"...)
	for _, name := range s.Players {
		if len(reply)+len(name)+2 > maxDatagram {
			break
		}
		reply = appendStrings(reply, name)
	}
	return append(reply, 0)
}

// host spells "every address" in IPv4, which is all that these tools expect.
func (s Status) host() string {
	ip := s.Address.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = netip.IPv4Unspecified()
	}
	return ip.String()
}

func appendStrings(reply []byte, texts ...string) []byte {
	for _, text := range texts {
		reply = append(reply, strings.ReplaceAll(text, "\x00", "")...)
		reply = append(reply, 0)
	}
	return reply
}
