// Package server wires the parts together, and gives the game its clock and its console.
package server

import (
	"context"
	"errors"
	"fmt"
	"net"

	"mc47/internal/plugin"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"mc47/internal/access"
	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/entity"
	"mc47/internal/jobs"
	"mc47/internal/net/lan"
	"mc47/internal/net/rcon"
	"mc47/internal/play"
	"mc47/internal/score"
	"mc47/internal/trace"
)

// Server is a running server.
type Server struct {
	loop         *loop
	pool         *jobs.Pool
	listener     net.Listener
	rconListener net.Listener // nil while RCON is off
	httpListener net.Listener // likewise
	running      *errgroup.Group
	patience     patience
}

// Start opens the ports and the world, and starts the game.
func Start(cfg config.Config, log *zap.Logger, plugins ...plugin.Definition) (*Server, error) {
	return StartOn(durable.OS{}, cfg, log, plugins...)
}

// StartOn is Start with another disk.
func StartOn(disk durable.Disk, cfg config.Config, log *zap.Logger, plugins ...plugin.Definition) (*Server, error) {
	return start(disk, cfg, log, false, plugins)
}

// StartFrozen is StartOn for a test that steps every tick. A freeze after the
// start would let the clock decide how many ticks had run by then.
func StartFrozen(disk durable.Disk, cfg config.Config, log *zap.Logger, plugins ...plugin.Definition) (*Server, error) {
	return start(disk, cfg, log, true, plugins)
}

func start(disk durable.Disk, cfg config.Config, log *zap.Logger, frozen bool, plugins []plugin.Definition) (_ *Server, err error) {
	s := &Server{pool: jobs.NewPool(), patience: patience{ended: make(chan struct{})}}
	defer func() {
		if err != nil {
			s.closePorts()
			s.pool.Close()
		}
	}()
	err = s.listen(cfg)
	if err != nil {
		return nil, err
	}
	parts, recorder, err := openParts(disk, cfg, s.pool, log)
	if err != nil {
		return nil, err
	}

	ctx, stop := context.WithCancel(context.Background())
	s.running, ctx = errgroup.WithContext(ctx)
	s.loop = newLoop(ctx, stop, cfg, parts, recorder)
	s.loop.SetFrozen(frozen)
	err = s.loop.loadPlugins(plugins)
	if err != nil {
		stop()
		return nil, err
	}
	s.watch(ctx, cfg, log)

	s.spawn(func() error {
		crash := s.contain(s.loop.run)
		recorder.Close()
		return errors.Join(crash, s.shutDown())
	})
	s.spawn(func() error { return s.stopIfUnsavable(ctx) })
	s.keepBackups(ctx, cfg)
	s.serve(ctx, cfg, log)
	return s, nil
}

// serve starts all that faces the network. It ends with the context, or for the
// lobby with the game port.
func (s *Server) serve(ctx context.Context, cfg config.Config, log *zap.Logger) {
	s.spawn(func() error {
		s.loop.lobby.Serve(s.listener)
		return nil
	})
	if s.rconListener != nil {
		s.spawn(func() error {
			run := func(line string) string { return s.loop.submit(entity.RconSender, line) }
			return rcon.Serve(ctx, rcon.Restrict(s.rconListener, peersOf(cfg), log), cfg.RconPassword, run, log)
		})
	}
	s.answerQueries(ctx, cfg, log)
	if s.announces(cfg) {
		s.spawn(func() error {
			motd := func() string { return s.loop.lobby.Status().Description }
			lan.Announce(ctx, s.bound(), motd, log)
			return nil
		})
	}
}

// listen opens the game port first, so that whoever reaches another can also join.
func (s *Server) listen(cfg config.Config) (err error) {
	s.listener, err = net.Listen("tcp", cfg.Listen)
	if err != nil {
		return fmt.Errorf("cannot open the game port (setting listen): %w", err)
	}
	if cfg.RconPassword != "" {
		s.rconListener, err = net.Listen("tcp", cfg.Rcon)
		if err != nil {
			return fmt.Errorf("cannot open the RCON port (setting rcon): %w", err)
		}
	}
	if cfg.HTTP != "" {
		s.httpListener, err = net.Listen("tcp", cfg.HTTP)
		if err != nil {
			return fmt.Errorf("cannot open the HTTP port (setting http): %w", err)
		}
	}
	return nil
}

func (s *Server) closePorts() {
	for _, l := range []net.Listener{s.listener, s.rconListener, s.httpListener} {
		if l != nil {
			_ = l.Close()
		}
	}
}

// openParts opens all that a game is made of, but for its commands. The recorder may be nil.
func openParts(disk durable.Disk, cfg config.Config, pool *jobs.Pool, log *zap.Logger) (play.Parts, *trace.Recorder, error) {
	lobby, err := openLobby(cfg, log)
	if err != nil {
		return play.Parts{}, nil, err
	}
	err = cfg.CheckSpigot()
	if err != nil {
		return play.Parts{}, nil, err
	}
	lists, err := access.Open(cfg, log)
	if err != nil {
		return play.Parts{}, nil, err
	}
	folder, w, err := OpenWorld(disk, cfg, pool, log)
	if err != nil {
		return play.Parts{}, nil, errors.Join(err, lists.Close())
	}
	describeWorld(cfg, folder, w, log)
	scoreboard, err := play.ReadData(folder, score.File, "the scoreboard", log)
	if err != nil {
		return play.Parts{}, nil, errors.Join(err, lists.Close(), folder.Close())
	}
	dimensions, err := play.DimensionsOf(folder, log)
	if err != nil {
		return play.Parts{}, nil, errors.Join(err, lists.Close(), folder.Close())
	}
	maps, err := folder.MapIndex()
	if err != nil {
		return play.Parts{}, nil, errors.Join(err, lists.Close(), folder.Close())
	}
	recorder, err := startRecording(cfg, w, log)
	if err != nil {
		return play.Parts{}, nil, errors.Join(err, lists.Close(), folder.Close())
	}
	parts := play.Parts{
		Settings: settingsOf(cfg, policyOf(cfg, lists, log)), Knockback: knockbackOf(cfg), Behaviours: behaviours, Makers: makers(),
		Save: folder, Overworld: w, Scoreboard: scoreboard, Dimensions: dimensions, Maps: maps, Lobby: lobby, Log: log,
	}
	if recorder != nil {
		parts.Journal = recorder
	}
	return parts, recorder, nil
}

// Between runs work on the game's goroutine, between two ticks. It reports false if the server is stopping.
func (s *Server) Between(work func(*play.Game)) bool {
	return s.loop.between(func() { work(s.loop.game) })
}
