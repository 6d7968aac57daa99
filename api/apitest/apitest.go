// Package apitest runs a whole server inside a test, with bots on real sockets. Time passes only when the test says so:
//
//	server := apitest.Start(t, myPlugin)
//	steve := server.Join("Steve")
//	steve.Say("/hello")
//	server.Tick()
//	lines := steve.Chat()
//
// The world is superflat, with its ground at y = 4 and no mobs. A plugin that fails, or a packet
// that would harm a real client, fails the test.
package apitest

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"

	"github.com/spf13/pflag"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/api"
	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/durable"
	"mc47/internal/play"
	"mc47/internal/plugin"
	"mc47/internal/server"
	"mc47/internal/world"
)

// T is the part of testing.TB that is needed.
type T interface {
	// Helper marks the caller as one.
	Helper()
	// Fatal fails the test, and does not return.
	Fatal(args ...any)
	// Cleanup has a function run when the test ends.
	Cleanup(func())
}

// Options say what server to start.
type Options struct {
	// Plugins are loaded in order, before the scripts in Dir.
	Plugins []api.Plugin
	// Dir is the server's folder. If it is empty, a temporary one is made.
	Dir string
	// Flags are those of mc47 serve, such as --difficulty=hard.
	Flags []string
	// AllowFailures lets the test go on when a plugin's listener, command or timer fails.
	AllowFailures bool
}

// Server is a server whose clock stands still.
type Server struct {
	t       T
	options Options
	log     *zap.Logger
	logs    *observer.ObservedLogs
	lines   []string

	running *server.Server // nil while stopped
	session *lockstep.Session
	handle  *api.Server
	bots    map[string]client.Stepped
}

// Start starts a server with some plugins. It stops when the test ends.
func Start(t T, plugins ...api.Plugin) *Server {
	t.Helper()
	return StartWith(t, Options{Plugins: plugins})
}

// StartWith is Start with more to choose.
func StartWith(t T, options Options) *Server {
	t.Helper()
	core, logs := observer.New(zap.InfoLevel)
	s := &Server{t: t, options: options, log: zap.New(core), logs: logs}
	if options.Dir == "" {
		dir, err := os.MkdirTemp("", "mc47-test")
		s.must(err)
		t.Cleanup(func() { _ = os.RemoveAll(dir) })
		s.options.Dir = dir
	}
	t.Cleanup(s.stop)
	s.Restart()
	return s
}

// Restart stops the server, and starts another on the same folder. Bots have to join again.
func (s *Server) Restart() {
	s.t.Helper()
	s.stop()
	cfg := s.config()
	definitions := []plugin.Definition{plugin.Define(api.Plugin{Name: "apitest", Start: s.keepHandle})}
	for _, p := range s.options.Plugins {
		definitions = append(definitions, plugin.Define(p))
	}
	var err error
	s.running, err = server.StartFrozen(durable.OS{}, cfg, s.log, definitions...)
	s.must(err)
	target := lockstep.Target{Addr: s.running.Addr().String(), RconAddr: s.running.RconAddr().String(), Password: cfg.RconPassword}
	s.session, err = lockstep.Open(context.Background(), target)
	s.must(err)
	s.bots = map[string]client.Stepped{}
	s.running.Between(func(g *play.Game) {
		if g.Main().Age == 0 {
			g.Main().SetRule(world.DoMobSpawning, "false")
		}
	})
	s.Command("tick step 1") // as a running server has ticked before anyone comes
}

func (s *Server) keepHandle(handle *api.Server) error {
	s.handle = handle
	return nil
}

func (s *Server) config() config.Config {
	s.t.Helper()
	flags := pflag.NewFlagSet("apitest", pflag.ContinueOnError)
	config.AddFlags(flags)
	defaults := []string{"--dir=" + s.options.Dir, "--generator=flat", "--view-distance=3", "--spawn-protection=0"}
	s.must(flags.Parse(append(defaults, s.options.Flags...)))
	cfg, err := config.Load(flags)
	s.must(err)
	cfg.Listen, cfg.Rcon, cfg.RconPassword = "127.0.0.1:0", "127.0.0.1:0", rand.Text()
	return cfg
}

func (s *Server) stop() {
	s.t.Helper()
	running, session := s.running, s.session
	s.running, s.session = nil, nil
	if session != nil {
		_ = session.Close() // the server may have closed it already
	}
	if running != nil {
		s.must(running.Close())
		s.readLog()
	}
}

// Command runs a command at the console, between two ticks, and returns its reply. Bots see the effects with the next tick.
func (s *Server) Command(line string) string {
	s.t.Helper()
	reply, err := s.session.Command(line)
	s.must(err)
	s.readLog()
	return reply
}

// API is the test's own handle on the server, as if it were a plugin. It may be used between ticks.
// The handles that it gives are not those of the other plugins.
func (s *Server) API() *api.Server { return s.handle }

// Dir is the server's folder.
func (s *Server) Dir() string { return s.options.Dir }

// Log is all that the server has logged, across restarts.
func (s *Server) Log() []string {
	s.t.Helper()
	s.readLog()
	return s.lines
}

func (s *Server) readLog() {
	s.t.Helper()
	for _, entry := range s.logs.TakeAll() {
		line := fmt.Sprint(entry.Message, " ", entry.ContextMap())
		s.lines = append(s.lines, line)
		if entry.Message == plugin.Failed && !s.options.AllowFailures {
			s.t.Fatal(line)
		}
	}
}

func (s *Server) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}
