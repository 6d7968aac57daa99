package server

import (
	"fmt"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/net/login"
	"mc47/internal/net/peers"
)

func peersOf(cfg config.Config) peers.Rule {
	return peers.Rule{Everyone: cfg.AllowPublicPeers, Ranges: cfg.AllowedRanges, Hosts: cfg.AllowedHosts}
}

func openLobby(cfg config.Config, log *zap.Logger) (_ *login.Lobby, err error) {
	options := login.Options{
		Peers:            peersOf(cfg),
		Forwarding:       cfg.Forwarding == config.LegacyForwarding,
		ForwardingTokens: cfg.ForwardingTokens,
		ProxyProtocol:    cfg.ProxyProtocol,
		TrustedProxies:   cfg.TrustedProxies,
	}
	if cfg.OnlineMode {
		options.Verifier, err = login.NewVerifier(cfg.SessionServer)
		if err != nil {
			return nil, fmt.Errorf("cannot make a key (setting online-mode): %w", err)
		}
	}
	return login.NewLobby(options, log), nil
}
