// Package servertest runs a whole server inside a test, frozen and on real
// sockets, so that a test makes a world, a player or a tick in one call:
//
//	env := servertest.Start(t)
//	a := env.Join("A", servertest.Here)
//	a.Send(&packet.Say{Message: "hello"})
//	env.Tick()
//	line := servertest.One[*packet.Message](a)
//
// Anything that goes wrong fails the test at once.
package servertest

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"mc47/api"
	"mc47/internal/plugin"

	"go.uber.org/goleak"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/watch"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/play"
	"mc47/internal/savetest"
	"mc47/internal/server"
	"mc47/internal/world"
)

// ViewDistance is that of a server whose test does not choose one.
const ViewDistance = 4

// invulnerableTicks is how long a player is safe after a join or respawn.
const invulnerableTicks = 60

// Tweak changes the settings before a server starts.
type Tweak func(*config.Config)

// Env is a frozen superflat server, whose ground is at y = 4, and its players.
type Env struct {
	Config config.Config
	Server *server.Server // nil while stopped
	Disk   *savetest.Disk
	Logs   *observer.ObservedLogs // of every level, across restarts

	t       testing.TB
	log     *zap.Logger
	logged  chan struct{} // has a token after any new line
	plugins []plugin.Definition
	session *lockstep.Session
	players []*Player // the latest of each name
}

// Start starts a server in a temporary folder. It stops when the test ends.
func Start(t testing.TB, tweaks ...Tweak) *Env {
	t.Helper()
	return StartWith(t, nil, tweaks...)
}

// StartWith is Start with plugins, which each Restart loads again.
func StartWith(t testing.TB, plugins []api.Plugin, tweaks ...Tweak) *Env {
	t.Helper()
	core, logs := observer.New(zap.DebugLevel)
	e := &Env{Config: config.Default(), Disk: new(savetest.Disk), Logs: logs, t: t, logged: make(chan struct{}, 1)}
	e.log = zap.New(zapcore.RegisterHooks(core, e.noteLogged))
	e.Config.Dir, e.Config.Generator, e.Config.ViewDistance = t.TempDir(), "flat", ViewDistance
	e.Config.Listen, e.Config.Rcon, e.Config.RconPassword = "127.0.0.1:0", "127.0.0.1:0", "test"
	for _, p := range plugins {
		e.plugins = append(e.plugins, plugin.Define(p))
	}
	t.Cleanup(e.Stop)
	e.Restart(tweaks...)
	return e
}

// StartParallel makes the test parallel and gives it a server.
func StartParallel(t *testing.T, tweaks ...Tweak) *Env {
	t.Helper()
	t.Parallel()
	return Start(t, tweaks...)
}

// Main is the TestMain of a package whose tests start servers. It fails them if one leaks a goroutine.
func Main(m *testing.M) {
	// The clock that limits scripts' regular expressions is one for the process, and stops by itself.
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/dlclark/regexp2/v2.runClock"))
}

// Restart stops the server if it runs, and starts another on the same folder
// and new ports. Players have to join again.
func (e *Env) Restart(tweaks ...Tweak) {
	e.t.Helper()
	e.Stop()
	for _, tweak := range tweaks {
		tweak(&e.Config)
	}
	var err error
	e.Server, err = server.StartFrozen(e.Disk, e.Config, e.log, e.plugins...)
	e.must(err)
	target := lockstep.Target{Addr: e.Addr(), RconAddr: e.Server.RconAddr().String(), Password: e.Config.RconPassword}
	e.session, err = lockstep.Open(context.Background(), target)
	e.must(err)
	e.stopSpawning()
	e.Command("tick step 1") // as a running server has ticked before anyone comes
}

// stopSpawning keeps mobs out of the new worlds of tests that do not ask for them. A recording has to show that it did.
func (e *Env) stopSpawning() {
	if e.Zone().World.Age > 0 {
		return
	}
	if e.Config.Record != "" {
		e.Command("gamerule doMobSpawning false")
		return
	}
	e.Server.Between(func(g *play.Game) { g.Home().World.Rules[world.DoMobSpawning] = "false" })
}

// Stop closes the players' connections and stops the server, if it runs. No tick
// lies between the two, so the players are still in the world when it stops.
func (e *Env) Stop() {
	e.t.Helper()
	running, session := e.Server, e.session
	e.Server, e.session, e.players = nil, nil, nil
	if session != nil {
		_ = session.Close() // the server may have closed it already
	}
	if running != nil {
		e.must(running.Close())
	}
}

// Addr is where players connect.
func (e *Env) Addr() string { return e.Server.Addr().String() }

// Command runs a command between two ticks and returns its reply. Players get
// its packets with the next tick's.
func (e *Env) Command(format string, args ...any) string {
	e.t.Helper()
	reply, err := e.session.Command(fmt.Sprintf(format, args...))
	e.must(err)
	return reply
}

// Allow names rules of the watcher that vanilla itself breaks in the test's scene.
// Until the next Restart, they do not fail the test.
func (e *Env) Allow(rules ...watch.Rule) { e.session.Allow(rules...) }

// Tick runs one tick, and leaves in each player's Got what it brought.
func (e *Env) Tick() {
	e.t.Helper()
	e.Ticks(1)
}

// Ticks runs n ticks, and leaves in each player's Got all that they brought.
func (e *Env) Ticks(n int) {
	e.t.Helper()
	e.forget()
	for range n {
		e.step()
	}
}

// EndInvulnerability runs ticks until all who have joined or respawned can be hurt.
func (e *Env) EndInvulnerability() {
	e.t.Helper()
	e.Command("tick step %d", invulnerableTicks-1)
	e.Tick()
	e.forget()
}

func (e *Env) step() {
	e.t.Helper()
	received, err := e.session.Tick()
	e.must(err)
	for _, p := range e.players {
		p.receive(received[p.Name])
	}
}

func (e *Env) forget() {
	for _, p := range e.players {
		p.Got = nil
	}
}

// Online reports whether a player of that name is connected.
func (e *Env) Online(name string) bool { return slices.Contains(e.session.Players(), name) }

func (e *Env) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *Env) noteLogged(zapcore.Entry) error {
	select {
	case e.logged <- struct{}{}:
	default:
	}
	return nil
}

// AwaitLog returns once a line of the log has had some words.
func (e *Env) AwaitLog(words string) {
	for e.Logs.FilterMessageSnippet(words).Len() == 0 {
		<-e.logged
	}
}

// ExpectReplies runs commands in turn. Each is followed by a part of its reply.
func (e *Env) ExpectReplies(script ...[2]string) {
	e.t.Helper()
	for _, step := range script {
		expect.Contains(e.t, "the reply to "+step[0], e.Command("%s", step[0]), step[1])
	}
}

// Zone is the one in which players spawn. Use it only while the server is
// frozen, when its loop is idle.
func (e *Env) Zone() (zone *play.Zone) {
	e.Server.Between(func(g *play.Game) { zone = g.Home() })
	return zone
}

// HasChunk reports whether a chunk of that zone is in memory.
func (e *Env) HasChunk(pos geom.ChunkPos) bool { return e.Zone().World.Column(pos) != nil }
