package play

import (
	"cmp"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play/window"
	"mc47/internal/score/stat"
	"mc47/internal/text"
	"mc47/internal/world"
)

const portalFailure = "The far end of this portal cannot be read from the disk. Step out and try again."

// finishCrossing reports whether the player has crossed.
func (s *Session) finishCrossing(c *crossing) bool {
	p := s.Player
	if !c.reached {
		s.Tell(text.Of(portalFailure).Colored(text.Red))
	}
	allowed := c.reached && p.MayTeleport(entity.ByPortal, c.to.Level, c.at)
	switch {
	case !c.wanted(): // a listener has sent it elsewhere
		return false
	case !allowed:
		s.returnToAnchor(p.Look) // its moves have been ignored
		return false
	}
	s.cross(c)
	return true
}

// cross also does what vanilla does with the rest of the move packet, which has had to wait.
func (s *Session) cross(c *crossing) {
	byMove, claimed := s.Player.Pos != s.gate.anchor, s.Player.Look // and not by the step before the move
	toEnd := c.to.World.Dimension == world.End
	if toEnd {
		s.Player.Count(stat.TheEnd, 1)
	} else {
		s.Player.Count(stat.Portal, 1)
	}
	if toEnd && s.zone.World.Dimension == world.Overworld {
		s.setPlayerLocation(packet.Teleport{Vec: endPlatform.Add(0, 2, 0).Corner()})
	}
	s.changeDimension(c.to, c.at, c.look)
	s.sendEffects()
	p := s.Player
	p.Motion = c.motion
	switch {
	case c.byNether:
		p.ResumeStep()
		p.Place(s.gate.anchor)
		s.sendVitals()
	case !byMove:
		s.sendVitals()
	case p.Mode != entity.Creative: // vanilla takes the move for a wrong one
		s.returnToAnchor(claimed)
	}
}

// changeDimension takes the player to another zone of its realm, with vanilla's packets but for its effects.
func (s *Session) changeDimension(z *Zone, at geom.Vec, look geom.Look) {
	s.sendRespawn(z, z.World.Dimension)
	s.leaveLevel()
	p := s.Player.CrossedTo(z.Level)
	p.Place(at)
	p.Look, p.HeadYaw = look, look.Yaw
	s.becomes(p)
	s.leaveZone(z)
	s.enterZone(z)
	s.enterLevel()
	s.Teleport(packet.Teleport{Vec: at, Look: look})
	s.sendWorldState()
	s.windows = window.Resume(p, windowClient{s})
	s.sendHeldSlot()
}

// rollCredits follows each touch of a portal in the End. The player leaves its level once its packet is done with.
func (s *Session) rollCredits() {
	if !s.Player.InCredits() && !s.mayGoHome() {
		s.Player.EndTransit()
		return
	}
	s.Player.BeginCredits()
	s.Player.Count(stat.TheEnd2, 1)
	s.send(&packet.GameState{Reason: packet.Credits})
}

// mayGoHome names the player's bed or the spawn to the listeners, since the exact place is chosen after the credits.
func (s *Session) mayGoHome() bool {
	p, r := s.Player, s.Realm()
	home := cmp.Or(p.HomeAt, &r.Spawn)
	return p.MayTeleport(entity.ByPortal, r.Home().Level, home.Centre()) && p.Alive()
}

func (s *Session) leaveForCredits() {
	if s.Player.InCredits() && !s.Player.Removed {
		s.windows.CloseAll()
		s.stopDigging()
		s.zone.Level.Remove(&s.Player.Entity)
	}
}

// comeHome ends the credits: a respawn, with all that the player had but its effects.
func (s *Session) comeHome() {
	s.leaveLevel()
	s.beReborn(s.atHome().Returned())
}

// actsInTheWorld tells the packets that are ignored during the credits. So are moves, once the referee has counted them.
func actsInTheWorld(p packet.Packet) bool {
	switch p.(type) {
	case *packet.UseEntity, *packet.Dig, *packet.Place, *packet.EditSign, *packet.Click, *packet.CreativeSlot, *packet.Spectate:
		return true
	}
	return false
}
