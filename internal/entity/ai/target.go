package ai

import (
	"cmp"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/metadata"
)

// maxUnseen is the ticks for which a target that needs sight may be out of it.
const maxUnseen = 60

var ghastKind = entity.KindNamed("Ghast")

// Suitable applies the rules for all targets, which may be nil.
func (m *Mob) Suitable(e *entity.Entity) bool {
	if !Present(e) || e.Living == nil || e.Living.Inanimate || e == &m.Entity || e.Kind == ghastKind {
		return false
	}
	return !m.spares(e) && m.Home.Holds(e.Pos.Block()) && m.mind.MayTarget(e)
}

func (m *Mob) spares(e *entity.Entity) bool {
	if e.Player != nil && e.Player.Mode.Invulnerable() {
		return true
	}
	team := e.Team()
	return team != nil && team == m.Team()
}

// Notices reports whether an entity is within range, which for a player shrinks with stealth.
func (m *Mob) Notices(e *entity.Entity) bool {
	if e.Player == nil {
		return true
	}
	distance := m.Range()
	if e.Sneaking {
		distance *= 0.8
	}
	if e.Metadata.Flag(metadata.Invisible) {
		worn := 0.0
		for _, piece := range e.Living.Armour() {
			if !piece.Empty() {
				worn += 0.25
			}
		}
		distance *= 0.7 * max(worn, 0.1)
	}
	return m.DistSq(e) <= distance*distance
}

// Reaches reports whether a path ends beside an entity.
func (m *Mob) Reaches(e *entity.Entity) bool {
	last, found := m.Navigator.PlanChase(e)
	return found && last.Corner().Sub(e.Pos.Block().Corner()).FlatLenSq() <= 1.5*1.5
}

// Pursuit is embedded by target goals. It keeps the target until that is lost.
type Pursuit struct {
	Sight  bool // the target must not stay unseen
	unseen int
}

func (*Pursuit) Uses() Uses { return Aim }
func (*Pursuit) Tick(*Mob)  {}

func (p *Pursuit) Continues(m *Mob) bool {
	if !Present(m.Target) || m.spares(m.Target) || m.DistSq(m.Target) > m.Range()*m.Range() {
		return false
	}
	p.unseen++
	if !p.Sight || m.Sees(m.Target) {
		p.unseen = 0
	}
	return p.unseen <= maxUnseen
}

func (p *Pursuit) Stop(m *Mob) { m.Target, p.unseen = nil, 0 }

// Nearest targets the nearest of a kind.
type Nearest struct {
	Of        *entity.Kind // nil for any
	Only      Filter
	Odds      int  // of looking at all; 0 means 1 in 10
	Sight     bool // is needed to start, and to keep the target
	Spot      bool // sight is needed only to start, and there is no roll
	Reachable bool // a path must lead to it

	Pursuit
	reached     bool
	reachedLeft int // candidates for whom that answer is kept
}

func (g *Nearest) Start(m *Mob) bool {
	const height = 4
	if !g.Spot && !m.OneIn(cmp.Or(g.Odds, 10)) {
		return false
	}
	found := m.Nearest(g.Of, m.Range(), height, func(e *entity.Entity) bool { return g.accepts(m, e) })
	if found != nil {
		m.Target, g.Pursuit.Sight = found, g.Sight
	}
	return found != nil
}

func (g *Nearest) accepts(m *Mob, e *entity.Entity) bool {
	if !g.Only.picks(e) || !m.Notices(e) || !m.Suitable(e) || (g.Sight || g.Spot) && !m.Sees(e) {
		return false
	}
	if !g.Reachable {
		return true
	}
	g.reachedLeft--
	if g.reachedLeft <= 0 {
		g.reached, g.reachedLeft = m.Reaches(e), m.Between(10, 14)
	}
	return g.reached
}

// Revenge targets the attacker, once for each hit.
type Revenge struct {
	Rally bool // others of its kind nearby join in

	Pursuit
	answered int // 1 more than the time of the last hit that was
}

func (g *Revenge) Start(m *Mob) bool {
	const height = 10
	const maxBusy = 128 // or each of a crowd of angry pigmen would call on all the others
	if m.Attacker == nil || g.answered == m.AttackedAt+1 || !m.Suitable(m.Attacker) {
		return false
	}
	m.Target, g.answered = m.Attacker, m.AttackedAt+1
	if !g.Rally {
		return true
	}
	feet := geom.Box{Min: m.Pos, Max: m.Pos.Add(geom.Vec{X: 1, Y: 1, Z: 1})}
	busy := 0
	for e := range m.Level.LivingIn(m.Kind, feet.Grow(m.Range(), height, m.Range())) {
		other := MobOf(e)
		if other.Target != nil {
			busy++
		} else if e != m.Target && !other.spares(m.Target) {
			other.mind.Rallied(m.Target)
		}
		if busy == maxBusy {
			break
		}
	}
	return true
}
