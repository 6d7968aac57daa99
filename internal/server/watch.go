package server

import (
	"context"
	"fmt"
	"net"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/inspect"
)

// watch serves the health, the metrics and the inspector.
func (s *Server) watch(ctx context.Context, cfg config.Config, log *zap.Logger) {
	l := s.loop
	if s.httpListener == nil {
		return
	}
	pages := inspect.Pages(l.metrics, l.watchdog, l.game.SaveFailure, cfg.Pprof)
	l.metrics.Inspector.Offer(pages, cfg.HTTPToken, l.between)
	s.announcePages(cfg, log)
	s.spawn(func() error { return inspect.Serve(ctx, s.httpListener, pages, log) })
}

func (s *Server) announcePages(cfg config.Config, log *zap.Logger) {
	bound := s.HTTPAddr().(*net.TCPAddr)
	root := "http://" + bound.String() + "/"
	if bound.IP.IsUnspecified() {
		root = fmt.Sprintf("http://localhost:%d/", bound.Port)
	}
	log.Info("HTTP is on", zap.String("inspector", root), zap.String("metrics", root+"metrics"))
	if cfg.HTTPToken == "" && !bound.IP.IsLoopback() {
		log.Info("the inspector opens only over loopback until http-token is set")
	}
}
