package mob

import "mc47/internal/entity"

const (
	companyRange = 32  // within which a player keeps a mob lively
	despawnRange = 128 // beyond which it goes at once
	longIdle     = 600
	despawnOdds  = 800
	// witnessPeriod is the ticks between looks for a nearer player. No mob despawns without another look.
	witnessPeriod = 8
)

// MayDespawn is true of hostile mobs, bats and squid.
func (m *Mob) MayDespawn() bool {
	return m.traits.hostile() || m.Kind == BatKind || m.Kind == SquidKind
}

// idle counts the time away from players, and despawns the mob.
func (m *Mob) idle() {
	if !m.Persistent() && !m.witnessWithin(companyRange) && (m.witness == nil || m.Age%witnessPeriod == 0) {
		m.findWitness()
	}
	if m.Persistent() || m.witnessWithin(companyRange) {
		m.IdleTime = 0
		return
	}
	m.IdleTime++
	if m.traits.Family == monsterFamily && m.IdleTime <= longIdle && m.Brightness() > 0.5 { // beyond that, more makes no difference
		m.IdleTime += 2
	}
	switch {
	case !m.self.MayDespawn():
	case m.IdleTime > longIdle && m.OneIn(despawnOdds):
		m.despawnBeyond(companyRange)
	case !m.witnessWithin(despawnRange):
		m.despawnBeyond(despawnRange)
	}
}

func (m *Mob) findWitness() { m.witness = m.Level.NearestPlayer(m.Pos, entity.AnyDistance) }

// despawnBeyond removes the mob if there are players, and all are further than a distance.
func (m *Mob) despawnBeyond(distance float64) {
	m.findWitness()
	if m.witness != nil && !m.witnessWithin(distance) {
		m.Removed = true
	}
}

func (m *Mob) witnessWithin(distance float64) bool {
	p := m.witness
	return p != nil && !p.Removed && p.Mode != entity.Spectator && m.Near(&p.Entity, distance)
}
