package play

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

func (c client) LayDown(bed geom.BlockPos) {
	p, lying := c.Player, &packet.UseBed{Entity: c.entityID(), Pos: bed}
	c.zone.tracker.ToViewers(&p.Entity, lying)
	c.setPlayerLocation(packet.Teleport{Vec: p.Pos, Look: p.Look})
	c.send(lying)
}

// stepAsleep is all that a sleeper's move packet does.
func (s *Session) stepAsleep() {
	s.Player.Step()
	s.sendVitals()
	s.Player.Place(s.gate.anchor)
	s.updateAgain()
}

func (s *Session) leaveBed() {
	if s.Player.Asleep() {
		s.Player.WakeUp(true)
	} else if !s.game.Settings.Rules.CheckMoves { // it would be a teleport on demand
		s.Player.LeaveBedAgain()
	}
}

func (c client) Refuse(key string) { c.Tell(text.Translate(key)) }
