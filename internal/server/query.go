package server

import (
	"cmp"
	"context"
	"net"
	"net/netip"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/net/packet"
	"mc47/internal/net/query"
)

// answerQueries opens the UDP port, if that is asked for. As in vanilla, the game goes on without it.
func (s *Server) answerQueries(ctx context.Context, cfg config.Config, log *zap.Logger) {
	if !cfg.Query {
		return
	}
	game := s.bound()
	address := netip.AddrPortFrom(game.Addr().Unmap(), cmp.Or(uint16(cfg.QueryPort), game.Port()))
	socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(address))
	if err != nil {
		log.Warn("cannot open the query's port (setting query-port)", zap.Error(err))
		return
	}
	log.Info("the query is on", zap.Stringer("address", socket.LocalAddr()))
	status := func() query.Status {
		now := s.loop.lobby.Status()
		return query.Status{
			MOTD: now.Description, Version: packet.Version, World: filepath.Base(cfg.WorldDir()),
			Players: now.Names, MaxPlayers: now.Players.Max, Address: game,
		}
	}
	s.spawn(func() error {
		query.Serve(ctx, socket, status)
		return nil
	})
}
