package play

import (
	"mc47/internal/entity"
	"mc47/internal/net/packet"
	"mc47/internal/world"
)

// Zone is where the player is.
func (s *Session) Zone() *Zone { return s.zone }

// Realm is that of the player's zone.
func (s *Session) Realm() *Realm { return s.zone.Realm }

func (s *Session) travelTo(to *destination) {
	if to.revives && !s.Player.Alive() {
		s.revive(to.zone.Realm)
		defer s.noteRespawn()
	}
	if s.Player.Asleep() {
		s.Player.WakeUp(true)
	}
	if to.asSpectator && to.zone != s.zone {
		s.changeDimension(to.zone, to.at, to.look)
		return
	}
	if to.zone == s.zone && !s.Player.InCredits() {
		s.lookThrough(nil)
		s.Player.Dismount()
		s.Player.FallDistance = 0
		s.Teleport(packet.Teleport{Vec: to.at, Look: to.look})
		return
	}
	s.windows.PutAway() // what it dropped would be left behind
	s.leaveLevel()
	mode, from := s.Player.Mode, s.Realm()
	p := s.bodyFor(to.zone)
	if to.zone.Realm != s.Realm() {
		s.leaveBodiesBehind(p)
	}
	p.Place(to.at)
	p.Look, p.HeadYaw, p.FallDistance = to.look, to.look.Yaw, 0
	s.becomes(p)
	s.reappear(to.zone)
	if p.Mode != mode { // it is back from an arena
		s.Realm().broadcast(tabList(packet.TabGameMode, s), everyone)
	}

	// A Respawn makes the client forget these.
	s.sendAbilities()
	s.sendHeldSlot()
	s.sendEffects()
	s.sendDebugRule()
	if s.Realm() != from && s.Realm() == s.game.Main() { // it may have been sent away as it joined
		s.awaitParked()
	}
}

// respawn follows a death, and always leads to the realm's home.
func (s *Session) respawn() {
	s.leaveLevel()
	s.beReborn(s.atHome().Reborn())
}

func (s *Session) beReborn(p *entity.Player, homeLost bool) {
	s.becomes(p)

	for range 2 { // vanilla sets the new player's game mode twice
		s.sendAbilities()
		s.Realm().broadcast(tabList(packet.TabGameMode, s), func(other *Session) bool { return other != s })
	}
	if homeLost {
		s.send(&packet.GameState{Reason: packet.BedMissing})
	}
	s.reappear(s.Realm().Home())
	s.noteRespawn()
}

// atHome is the player as it would be in the realm's home, where its bed and the spawn are.
func (s *Session) atHome() *entity.Player {
	home := s.Realm().Home()
	if s.zone == home {
		return s.Player
	}
	return s.Player.CopyFor(home.Level)
}

// becomes gives a session that is out of its level a new body.
func (s *Session) becomes(p *entity.Player) {
	p.Hidden = s.Player.Hidden
	s.Player, s.viewer.Player, s.vitals = p, p, vitals{}
}

// reappear puts a new body into a zone, which may be the one that the last has left.
func (s *Session) reappear(z *Zone) {
	p, dimension := s.Player, z.World.Dimension
	if z != s.zone {
		if dimension.ID == s.zone.World.Dimension.ID { // a client keeps its world unless the dimension changes
			s.sendRespawn(z, otherThan(dimension))
		}
		otherRealm := z.Realm != s.Realm()
		if otherRealm { // a client keeps its scoreboard through a Respawn
			s.hideScoreboard()
		}
		s.leaveZone(z)
		s.enterZone(z)
		if otherRealm {
			s.showScoreboard()
		}
	}
	s.sendRespawn(z, dimension)
	s.Teleport(packet.Teleport{Vec: p.Pos, Look: p.Look})
	s.send(&packet.SpawnPosition{Pos: z.World.Spawn})
	s.sendExperience()
	s.sendWorldState()
	s.enterLevel()
	s.showInventory()
}

func otherThan(dimension world.Dimension) world.Dimension {
	if dimension.ID == world.Overworld.ID {
		return world.Nether
	}
	return world.Overworld
}

func (s *Session) sendRespawn(z *Zone, dimension world.Dimension) {
	s.send(&packet.Respawn{
		Dimension: int32(dimension.ID), Difficulty: uint8(z.World.Difficulty),
		Gamemode: uint8(s.Player.Mode), LevelType: z.Realm.LevelType(),
	})
}

// enterZone gives the session its ear, its viewer and its strict terrain. They outlast a death.
func (s *Session) enterZone(z *Zone) {
	if s.zone == nil || s.Realm() != z.Realm {
		z.Realm.add(s)
	}
	s.zone = z
	z.add(s)
	s.ear = z.earshot.Open(&s.conn.Out, s.Player.Pos)
	s.ear.Hidden = s.Player.Hidden
	s.conn.Out.Listener = listener{s}
	s.viewer = z.tracker.AddViewer(s.Player, &s.conn.Out)
	s.referee.enteredZone(z)
}

// leaveZone undoes enterZone. The next zone is nil for a player who quits.
func (s *Session) leaveZone(next *Zone) {
	z := s.zone
	z.tracker.RemoveViewer(s.viewer)
	s.ear.Close()
	s.conn.Out.Listener = nil
	z.remove(s)
	if next == nil || next.Realm != z.Realm {
		z.Realm.remove(s)
	}
}

// enterLevel shows the player its surroundings, and shows it to others.
func (s *Session) enterLevel() {
	s.view = s.zone.streamer.Open(&s.conn.Out, s.Player.Pos)
	s.zone.Level.Add(&s.Player.Entity)
}

func (s *Session) leaveLevel() {
	s.windows.CloseAll()
	s.stopDigging()
	s.viewer.HideAll()
	s.hideProps()
	s.zone.Level.Remove(&s.Player.Entity)
	s.zone.tracker.ChunksDropped(s.viewer, s.view.Close())
	s.landing.release()
}
