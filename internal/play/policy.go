package play

import (
	"net/netip"
	"strings"

	"mc47/internal/access"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

const ticksPerMinute = 1200

// Policy is what the host has decided about who may join, and do what.
type Policy struct {
	Lists           *access.Lists
	SpawnProtection int // in blocks; 0 is none
	IdleMinutes     int // 0 is no limit
	ForceGameMode   bool
	LogCommands     bool
	Favicon         string // as the status reply has it
}

// Lists says who may join, and who may command.
func (g *Game) Lists() *access.Lists { return g.Settings.Policy.Lists }

// Identity is the player as the lists name it.
func (s *Session) Identity() access.Player {
	return access.Player{UUID: s.Player.UUID, Name: s.Player.Name}
}

// announceJoin notes a player in usercache.json, and tells the others, with its former name if that was another.
// joinMessage also has the lists remember the player.
func (g *Game) joinMessage(s *Session) text.Component {
	name, former := s.Player.Name, g.Lists().Remember(s.Identity(), s.properties...)
	s.Player.CompleteHeads() // only now is its own profile known
	message := text.Translate("multiplayer.player.joined", DisplayName(s.Player))
	if former != "" && !strings.EqualFold(former, name) {
		message = text.Translate("multiplayer.player.joined.renamed", DisplayName(s.Player), text.Of(former))
	}
	return message
}

// Address is where the player connects from.
func (s *Session) Address() netip.Addr { return addressOf(s.conn) }

func addressOf(c *conn.Conn) netip.Addr {
	from, _ := netip.ParseAddrPort(c.RemoteAddr().String())
	return from.Addr().Unmap().WithZone("")
}

// Operator reports whether the player is one, of any level.
func (s *Session) Operator() bool {
	_, operator := s.game.Lists().Level(s.Identity())
	return operator
}

// spawnProtects reports whether the player must leave a block alone. As in
// vanilla, nothing is protected while there is no operator to build there.
func (s *Session) spawnProtects(pos geom.BlockPos) bool {
	radius, spawn := s.game.Settings.Policy.SpawnProtection, s.zone.World.Spawn
	distance := max(pos.X-spawn.X, spawn.X-pos.X, pos.Z-spawn.Z, spawn.Z-pos.Z)
	return s.zone == s.game.Home() && radius > 0 && distance <= radius && !s.game.Lists().Ops.Empty() && !s.Operator()
}

// activity is how idle, or how busy, a player has been.
type activity struct {
	idleTicks   int
	completions int // falls by one a tick
}

// noteActivity does not count moves, which a current or a taped key also makes.
func (s *Session) noteActivity(p packet.Packet) {
	switch p.(type) {
	case *packet.Say, *packet.UseEntity, *packet.Dig, *packet.Place, *packet.SelectSlot, *packet.Swing,
		*packet.EntityAction, *packet.Click, *packet.Enchant, *packet.EditSign, *packet.Request:
		s.activity.idleTicks = 0
	}
}

func (s *Session) tickActivity() {
	s.activity.completions = max(s.activity.completions-1, 0)
	s.activity.idleTicks++
	limit := s.game.Settings.Policy.IdleMinutes * ticksPerMinute
	if limit > 0 && s.activity.idleTicks > limit {
		s.Kick(kick.Idle.Saying("You have been idle for too long!"))
	}
}
