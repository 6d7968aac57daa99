// Package play runs the game: its realms and zones, the phases of a tick, and a
// handler for each packet. It translates between packets and the rules in package entity.
//
// A tick reads no clock and waits for no socket, so the same inputs always give the same packets.
package play

import (
	"time"

	"go.uber.org/zap"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/event"
	"mc47/internal/nbt"
	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/play/filledmap"
	"mc47/internal/save"
	"mc47/internal/strict"
	"mc47/internal/world"
)

// Settings change only through Reconfigure.
type Settings struct {
	MOTD                 string
	MaxPlayers           int
	ViewDistance         int
	PVP                  bool
	AllowFlight          bool
	AllowNether          bool
	CommandBlocks        bool // and signs may run commands
	AnnounceAchievements bool
	BuildHeight          int
	ResourcePack         packet.ResourcePack // none without a URL
	BroadcastConsole     bool                // to operators
	BroadcastRcon        bool
	Mobs                 mob.Allowed
	Threshold            wire.Threshold
	Policy               Policy
	Rules                strict.Rules
}

// Parts are what a game is made of.
type Parts struct {
	Settings   Settings
	Knockback  Knockback
	Behaviours *behaviour.Table
	Makers     entity.Makers
	Save       *save.Save
	Overworld  *world.World // of the save
	Scoreboard nbt.Compound // of the save; nil if it has none
	Dimensions *Dimensions  // of the save
	Maps       save.MapIndex
	Lobby      *login.Lobby
	Commands   func(*Game) Commands
	Journal    Journal // nil unless the game is recorded
	Log        *zap.Logger
}

// Game is the players of a server, and the realms that they are in. While realms
// tick, they may read it but must change it only through Realm.Later.
type Game struct {
	group
	Lifetimes
	Save      *save.Save // of the main realm; it has the players' files
	LoggingIn *event.Hook[LoginEvent]
	Grouping  *event.Hook[*Game] // asks for the calls of Realm.TieTo, while no realm is ticking
	Commands  Commands
	Settings  Settings
	Knockback Knockback // after a change, call ApplyKnockback

	log        *zap.Logger
	lobby      *login.Lobby
	journal    Journal
	behaviours *behaviour.Table
	makers     entity.Makers
	maps       *filledmap.Store // of the main realm; others reach it through Later
	frames     frames
	spareMap   packet.Map
	realms     []*Realm // the main one first

	byConn    map[*conn.Conn]*Session
	arriving  []*arrival
	playerIDs playerIDs
	tagged    map[string]*Session // those with name tags, by name

	ticks         int
	stepped       bool      // the tick is run by hand, and not by the clock
	now           time.Time // of the last tick by the clock
	realmsBusy    bool      // Later has to wait
	holds         int       // likewise
	held          []func(*Game)
	ledger        ledger
	statusStale   bool
	lastLeft      bool // the last player has left since the last commit
	warnings      warnings
	crew          *crew
	apart         bool // see Apart
	owedLatencies []*Session
	timings       timings
}

// New returns a game with one realm, which takes its players from a lobby.
func New(parts Parts) *Game {
	g := &Game{
		group:      newGroup(parts.Settings.Threshold),
		Save:       parts.Save,
		Settings:   parts.Settings,
		Knockback:  parts.Knockback,
		LoggingIn:  event.NewHook[LoginEvent](parts.Log),
		Grouping:   event.NewHook[*Game](parts.Log),
		crew:       newCrew(parts.Journal != nil),
		log:        parts.Log,
		lobby:      parts.Lobby,
		journal:    parts.Journal,
		behaviours: parts.Behaviours,
		makers:     parts.Makers,
		maps:       filledmap.NewStore(parts.Save, parts.Maps, parts.Overworld.Shared, parts.Overworld.Jobs, parts.Log),
		Lifetimes:  newLifetimes(parts.Log),
		tagged:     map[string]*Session{},
		byConn:     map[*conn.Conn]*Session{},
		ledger:     ledger{now: 1},
	}
	g.Commands = parts.Commands(g)
	g.addRealm(parts.Overworld, parts.Dimensions).Scores.Load(parts.Scoreboard)
	g.publishStatus()
	return g
}

// Main is the realm of the save, which players join.
func (g *Game) Main() *Realm { return g.realms[0] }

// Home is the main realm's overworld.
func (g *Game) Home() *Zone { return g.Main().Home() }

// Realms lists the realms, oldest first, for reading only.
func (g *Game) Realms() []*Realm { return g.realms }

// EachRealm visits the realms that there are, and later each new one. It is for listening to all of them.
func (g *Game) EachRealm(visit func(*Realm)) {
	for _, r := range g.realms {
		visit(r)
	}
	g.RealmAdded.On(func(added **Realm) { visit(*added) })
}

// Close disconnects everyone, calls emptied, and makes a last commit. The save stays open.
func (g *Game) Close(emptied func()) {
	g.FinishWaits()
	for _, s := range g.sessions {
		s.Kick(kick.Other.Saying("Server closed"))
	}
	for len(g.sessions) > 0 {
		g.quit(g.sessions[len(g.sessions)-1])
	}
	emptied()
	g.Commit()
}

// Ticks is the number of ticks run so far.
func (g *Game) Ticks() int { return g.ticks }

// Now is when the last tick by the clock began.
func (g *Game) Now() time.Time { return g.now }

// Logins is the number of connections that wait to join.
func (g *Game) Logins() int { return g.lobby.Waiting() + len(g.arriving) }

// Log is the server's log.
func (g *Game) Log() *zap.Logger { return g.log }
