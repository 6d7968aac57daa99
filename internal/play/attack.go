package play

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// Vanilla's reach is measured from feet to feet.
const (
	reach      = 6
	blindReach = 3 // with a block between the eyes
)

// Hit is an attack on a player, accepted or refused.
type Hit struct {
	Attacker, Target *Session
	Refusal          strict.Rule     // empty if it was accepted
	Waived           bool            // the refusal is only reported
	Distance, Reach  float64         // from the eye to the displayed box with lag compensation, or else between the feet
	Rewind           int             // ticks
	Harmless         entity.Harmless // why it did no harm, though it was accepted
	Velocity         geom.Vec
}

func (s *Session) handleUseEntity(use *packet.UseEntity) {
	target := s.zone.Level.Target(entity.ID(use.Target))
	switch {
	case target == nil:
		s.clickProp(use)
	case target.Apart(&s.Player.Entity):
	case use.Action != packet.Attack:
		s.interact(target, use)
	default:
		s.referee.judgeAttack(target)
	}
}

// judgeByFeet is vanilla's check. It does not ask where the attacker faces.
func (s *Session) judgeByFeet(target *entity.Entity) Hit {
	distanceSq := s.Player.Pos.DistSq(target.Pos)
	hit := Hit{Distance: math.Sqrt(distanceSq), Reach: reach}
	if distanceSq >= reach*reach {
		hit.Refusal = strict.OutOfReach
	} else if distanceSq >= blindReach*blindReach && !s.Player.Sees(target) {
		hit.Refusal, hit.Reach = strict.BehindBlock, blindReach
	}
	return hit
}

// strike carries out an attack that has been judged.
func (s *Session) strike(target *entity.Entity, hit Hit) {
	p := s.Player
	switch {
	case hit.Refusal != "":
	case s.game.Settings.Rules.CheckActions && !p.Alive():
		hit.Refusal = strict.AttackerDead
	case !target.Attackable() || target.Player == p:
		s.Kick(kick.BadPacket.Saying("Attempting to attack an invalid entity"))
		return
	case p.Mode == entity.Spectator:
		s.lookThrough(target)
		return
	default:
		var hurt bool
		hurt, hit.Velocity = p.Attack(target)
		if !hurt && target.Player != nil {
			hit.Harmless = target.Player.WhyUnhurtBy(p)
		}
	}
	if target.Player != nil {
		hit.Attacker, hit.Target, hit.Velocity = s, SessionOf(target.Player), packet.SpeedOf(hit.Velocity).Vec()
		s.reportHit(hit)
	}
}
