// Package play runs the game: the phases of a tick, and a handler for each
// packet. It translates between packets and the rules in package entity.
//
// One goroutine owns a Game and all that it holds. A tick reads no clock and
// waits for no socket, so the same inputs always give the same packets.
package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"go.uber.org/zap"

	"mc47/internal/entity"
	"mc47/internal/net/conn"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/save"
	"mc47/internal/strict"
	"mc47/internal/tracker"
	"mc47/internal/view"
	"mc47/internal/world"
)

// How often things recur, in ticks.
const (
	timePeriod    = 20
	latencyPeriod = 601
	statusPeriod  = 100
)

// Settings are fixed for the life of a game.
type Settings struct {
	MOTD         string
	MaxPlayers   int
	ViewDistance int
	GameMode     entity.GameMode
	PVP          bool
	AllowFlight  bool
	Threshold    wire.Threshold
	Policy       Policy
	Rules        strict.Rules
}

// Game is a running world and the players in it.
type Game struct {
	Save      *save.Save
	World     *world.World
	Level     *entity.Level
	Commands  Commands // set it before the first tick
	Settings  Settings
	Knockback Knockback // after a change, call ApplyKnockback
	Watcher   Watcher
	Witness   Witness // nil unless somebody looks; set it between ticks
	Journal   Journal // nil unless the game is recorded; set it before the first tick

	log      *zap.Logger
	lobby    *login.Lobby
	tracker  *tracker.Tracker
	streamer *view.Streamer
	earshot  *view.Earshot
	building building
	ledger   ledger
	meter    meter
	tags     tagCount

	sessions []*Session // oldest first
	byConn   map[*conn.Conn]*Session
	byEntity map[entity.ID]*Session
	arriving []*arrival

	ticks       int
	now         time.Time
	spawnArea   area
	statusStale bool
	lastLeft    bool // the last player has left since the last commit
	warnings    warnings
	span        conn.Batch // a packet for many
	spare       spare
}

// spare holds the packets of a steady tick, so that sending them allocates nothing.
type spare struct {
	time   packet.Time
	sound  packet.Sound
	swing  packet.Animation
	health packet.Health
}

// New returns a game that takes its players from a lobby.
func New(settings Settings, folder *save.Save, w *world.World, lobby *login.Lobby, log *zap.Logger) *Game {
	g := &Game{
		Save:     folder,
		World:    w,
		Settings: settings,
		Watcher:  Unwatched{},
		log:      log,
		lobby:    lobby,
		tracker:  tracker.New(settings.ViewDistance, settings.Threshold),
		streamer: view.NewStreamer(w, settings.ViewDistance, settings.Threshold),
		earshot:  view.NewEarshot(),
		byConn:   map[*conn.Conn]*Session{},
		byEntity: map[entity.ID]*Session{},
		span:     conn.NewBatch(settings.Threshold),
	}
	g.Level = entity.NewLevel(w, rand.New(rand.NewPCG(uint64(w.Seed), uint64(w.Age))), observer{g})
	g.Level.PVP, g.Level.DefaultMode = settings.PVP, settings.GameMode
	g.Level.SpawnProtection = settings.Policy.SpawnProtection
	g.setUpRules()
	g.setUpBuilding()
	g.holdSpawn()
	g.publishStatus()
	return g
}

// Tick runs one tick, in vanilla's order. Its packets leave with Flush.
//
// now serves only to measure pings. It is zero for a tick that is stepped by hand.
func (g *Game) Tick(now time.Time) {
	g.ticks++
	g.now = now
	g.lobby.Tick()
	g.TakeLogins()
	g.adoptBackgroundWork(now.IsZero() || g.Journal != nil)
	g.Watcher.PhaseEnded(PhaseLoading)

	g.excuseLateness()
	g.handlePackets()
	g.Watcher.PhaseEnded(PhasePackets)

	if g.ticks%timePeriod == 0 {
		g.sendAll(g.timePacket())
	}
	g.tickWorld()
	g.streamer.Tick()
	g.sendBlockEvents()
	g.Watcher.PhaseEnded(PhaseWorld)

	g.Level.Tick()
	g.World.TickBlockEntities()
	g.Watcher.PhaseEnded(PhaseEntities)

	g.noteVelocities()
	g.tracker.Tick()
	g.Watcher.PhaseEnded(PhaseTracker)

	g.tendSessions()
	g.sendMarks()
	g.admitLogins()
	if g.ticks%latencyPeriod == 0 {
		g.sendAll(tabList(packet.TabLatency, g.sessions...))
	}
	if g.statusStale || g.ticks%statusPeriod == 0 {
		g.publishStatus()
	}
	g.Watcher.PhaseEnded(PhaseSessions)

	g.tendSave()
	g.Watcher.PhaseEnded(PhaseSaving)
}

// adoptBackgroundWork takes in the chunks and players that have been loaded. A
// tick that has to be repeatable waits for all of them.
func (g *Game) adoptBackgroundWork(wait bool) {
	if wait {
		g.World.Jobs.Finish()
	} else {
		g.World.Jobs.Adopt()
	}
	for more := true; more; more = wait && g.World.Jobs.Finish() {
		for _, s := range g.sessions {
			s.view.Prepare()
		}
	}
}

// Close disconnects everyone, and makes a last commit. The save stays open.
func (g *Game) Close() {
	for _, s := range g.sessions {
		s.Kick("Server closed")
	}
	for len(g.sessions) > 0 {
		g.quit(g.sessions[len(g.sessions)-1])
	}
	g.Commit()
	g.World.Close()
}

// Flush hands each client what it has been sent, for a single write.
func (g *Game) Flush() {
	for _, s := range g.sessions {
		s.listen()
		s.flush()
	}
	g.earshot.Clear()
}

// Ticks is the number of ticks run so far.
func (g *Game) Ticks() int { return g.ticks }

// Sessions lists the players who are connected, oldest first.
func (g *Game) Sessions() []*Session {
	return slices.DeleteFunc(slices.Clone(g.sessions), func(s *Session) bool { return s.conn.Closed() })
}

// Logins is the number of connections that wait to join.
func (g *Game) Logins() int { return g.lobby.Waiting() + len(g.arriving) }

func (g *Game) tendSessions() {
	for i := 0; i < len(g.sessions); {
		if s := g.sessions[i]; s.gone || s.kicked {
			g.quit(s)
		} else {
			s.tick()
			i++
		}
	}
}

// sendWhere encodes a packet once, for every session that wants it.
func (g *Game) sendWhere(p packet.Packet, wants func(*Session) bool) {
	g.span.Only(p)
	for _, s := range g.sessions {
		if wants(s) {
			s.conn.Out.Append(&g.span)
		}
	}
}

func (g *Game) sendAll(p packet.Packet) { g.sendWhere(p, func(*Session) bool { return true }) }
