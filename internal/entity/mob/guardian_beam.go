package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
)

// beam holds a guardian still while it charges its attack.
type beam struct {
	guardian *guardian
	ticks    int // since the beam appeared
}

func (*beam) Uses() ai.Uses { return ai.Move | ai.Look }

func (b *beam) Start(m *ai.Mob) bool {
	b.ticks = -10
	return ai.Present(m.Target)
}

func (b *beam) Continues(m *ai.Mob) bool {
	return ai.Present(m.Target) && (b.guardian.elder || m.DistSq(m.Target) > 3*3)
}

func (b *beam) Stop(m *ai.Mob) {
	m.Metadata.SetInt(beamTargetIndex, 0)
	m.Target, b.guardian.wander.Now = nil, true
}

func (b *beam) Tick(m *ai.Mob) {
	g, target := b.guardian, m.Target
	m.Navigator.Stop()
	m.LookAtRates(target.Eyes(), 90, 90)
	b.ticks++
	switch {
	case !m.Sees(target):
		m.Target = nil
	case b.ticks == 0:
		m.Metadata.SetInt(beamTargetIndex, int32(target.ID))
		g.Show(statusBeam)
	case b.ticks >= 80, g.elder && b.ticks >= 60:
		g.discharge(target)
		m.Target = nil
	}
}

func (g *guardian) discharge(target *entity.Entity) {
	magic := float32(1)
	if g.onHard() {
		magic += 2
	}
	if g.elder {
		magic += 2
	}
	target.Hurt(entity.Damage{Cause: entity.IndirectMagic, Amount: magic, Direct: &g.Entity, By: &g.Entity})
	target.Hurt(entity.Damage{Cause: entity.MobMelee, Amount: float32(g.Attribute(entity.AttackKey).Value()), Direct: &g.Entity, By: &g.Entity})
}
