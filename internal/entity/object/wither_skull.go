package object

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

const (
	blueSkullIndex metadata.Index = 10
	blueSkullDrag                 = float32(0.73)

	skullHarm      = 8
	straySkullHarm = 5
	skullHealing   = 5 // for its shooter, if it kills
)

// witherTicks is how long a skull's Wither lasts.
var witherTicks = map[world.Difficulty]int{world.Normal: 200, world.Hard: 800}

type witherSkull struct{ fireball }

// MakeWitherSkull is the maker of the wither's skulls.
func MakeWitherSkull(l *entity.Level, _ *entity.Kind) entity.Actor { return newWitherSkull(l) }

func newWitherSkull(l *entity.Level) *witherSkull {
	s := &witherSkull{}
	s.init(s, l, WitherSkullKind)
	return s
}

// ShootWitherSkull is a wither's shot. The aim is in blocks. A blue one is slow, and breaks nearly anything.
func ShootWitherSkull(shooter *entity.Entity, from, aim geom.Vec, blue bool) {
	s := newWitherSkull(shooter.Level)
	if blue {
		s.Metadata.SetInt(blueSkullIndex, 1)
	}
	s.leave(shooter, from, aim)
}

func (s *witherSkull) blue() bool { return s.Metadata.Int(blueSkullIndex) != 0 }

func (*witherSkull) Refuses(entity.Damage) bool { return true }

func (s *witherSkull) Update() {
	drag := fireballDrag
	if s.blue() {
		drag = blueSkullDrag
	}
	s.advance(drag, s.land)
}

func (s *witherSkull) land(hit impact) {
	if hit.target != nil {
		s.strike(hit.target)
	}
	s.Level.Hooks.Detonate(entity.Explosion{At: s.Pos, Power: 1, SparesBlocks: !s.griefs(), Withering: s.blue()})
}

func (s *witherSkull) strike(target *entity.Entity) {
	harm := entity.Damage{Cause: entity.MobMelee, Amount: skullHarm, Direct: s.Shooter, By: s.Shooter}
	if s.Shooter == nil {
		harm = entity.Damage{Cause: entity.Magic, Amount: straySkullHarm}
	}
	hurt := target.Hurt(harm)
	switch {
	case target.Living == nil:
		return
	case !hurt || s.Shooter == nil:
	case target.Living.Alive():
		s.answerHit(target)
	default:
		s.Shooter.Living.Heal(skullHealing)
	}
	ticks := witherTicks[s.Level.World.Difficulty]
	if ticks > 0 {
		target.Living.AddEffect(item.Effect{ID: item.Wither, Amplifier: 1, Ticks: ticks})
	}
}
