package rcon

import (
	"net"

	"go.uber.org/zap"

	"mc47/internal/net/limit"
	"mc47/internal/net/peers"
)

// Restrict returns a listener that closes, unread, each connection whose address the rule refuses.
func Restrict(l net.Listener, rule peers.Rule, log *zap.Logger) net.Listener {
	return restricted{l, rule, limit.Log(log)}
}

type restricted struct {
	net.Listener
	rule peers.Rule
	log  *zap.Logger
}

func (r restricted) Accept() (net.Conn, error) {
	for {
		conn, err := r.Listener.Accept()
		if err != nil || r.rule.AllowsAddress(limit.IP(conn.RemoteAddr())) {
			return conn, err
		}
		r.log.Warn("RCON client refused: its address is public (setting allowed-peers)", zap.Stringer("peer", conn.RemoteAddr()))
		_ = conn.Close()
	}
}
