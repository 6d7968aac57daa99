package play

import (
	"mc47/internal/entity"
	"mc47/internal/net/packet"
)

// SetGameMode changes a player's mode, and tells all whom it concerns.
func (s *Session) SetGameMode(mode entity.GameMode) {
	s.Player.SetMode(mode)
	s.Player.FallDistance = 0
	s.refreshAbilities()
	s.Realm().broadcast(tabList(packet.TabGameMode, s), everyone)
	s.send(&packet.GameState{Reason: packet.GameModeChanged, Value: float32(mode)})
	if mode == entity.Spectator {
		s.Player.Dismount()
	} else {
		s.lookThrough(nil)
	}
	s.refreshAbilities()
}

func (s *Session) refreshAbilities() {
	s.sendAbilities()
	s.Player.RefreshLooks()
}

func (s *Session) sendAbilities() {
	p := s.Player
	bit := func(flag uint8, on bool) uint8 {
		if on {
			return flag
		}
		return 0
	}
	s.send(&packet.ServerAbilities{Abilities: packet.Abilities{
		Flags: bit(packet.AbilityInvulnerable, p.Mode.Invulnerable()) | bit(packet.AbilityFlying, p.Flying) |
			bit(packet.AbilityMayFly, p.Mode.MayFly()) | bit(packet.AbilityCreative, p.Mode == entity.Creative),
		FlySpeed: p.FlySpeed, WalkSpeed: p.WalkSpeed,
	}})
}

// lookThrough gives a spectator another's eyes, or with nil its own again.
func (s *Session) lookThrough(camera *entity.Entity) {
	p := s.Player
	if camera != nil && camera.Whole != nil { // clients cannot look through a part
		camera = camera.Whole
	}
	if p.Camera == camera {
		return
	}
	p.Camera = camera
	if camera == nil {
		camera = &p.Entity
	}
	s.send(&packet.Camera{Entity: packet.EntityID(camera.ID)})
	s.Teleport(packet.Teleport{Vec: camera.Pos, Look: p.Look})
}

func (s *Session) followCamera() {
	p, camera := s.Player, s.Player.Camera
	if camera == nil {
		return
	}
	if camera.Removed || camera.Player != nil && !camera.Player.Alive() {
		s.lookThrough(nil)
		return
	}
	p.Place(camera.Pos)
	p.Look = camera.Look
	s.recentreView()
	if p.Sneaking {
		s.lookThrough(nil)
	}
}

func (s *Session) handleSpectate(spectate *packet.Spectate) {
	target := s.Realm().sessionOf(spectate.Target)
	if target != nil && s.Player.Mode == entity.Spectator && !target.Player.Apart(&s.Player.Entity) &&
		s.Player.MayTeleport(entity.BySpectating, target.zone.Level, target.Player.Pos) {
		look := s.Player.Look
		if target.zone != s.zone {
			look = target.Player.Look
		}
		s.setOut(&destination{zone: target.zone, at: target.Player.Pos, look: look, asSpectator: true})
	}
}
