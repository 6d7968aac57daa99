package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

const (
	ghastFiringIndex metadata.Index = 16

	effectGhastWarning = 1007
	effectGhastShot    = 1008

	ghastRange = 64
)

type ghast struct {
	Mob
	power    int32 // of its fireballs
	pushWait int
}

func makeGhast(l *entity.Level, kind *entity.Kind) entity.Actor {
	g := &ghast{power: 1}
	g.init(g, l, kind)
	g.Goals.Add(5, &ghastDrift{})
	g.Goals.Add(7, &ghastAttack{ghast: g})
	g.Targets.Add(1, &ai.Nearest{Of: entity.PlayerKind, Spot: true})
	return g
}

func (g *ghast) MaySpawn() bool { return g.Level.World.Difficulty != world.Peaceful && g.OneIn(20) }

// Think faces its motion, or a target in range.
func (g *ghast) Think() {
	switch {
	case g.Target == nil:
		g.Yaw = geom.Wrap180(ai.YawOf(g.Motion))
	case g.Near(g.Target, ghastRange):
		g.Yaw = geom.Wrap180(ai.YawOf(g.Target.Pos.Sub(g.Pos)))
	}
	g.BodyYaw = g.Yaw
}

// Steer pushes it toward its course now and then, and gives up one that is barred.
func (g *ghast) Steer() {
	if !g.Course.Wanted {
		return
	}
	g.pushWait--
	if g.pushWait > 0 {
		return
	}
	g.pushWait = g.Between(2, 6)
	way := g.Course.To.Sub(g.Pos)
	g.Course.Wanted = g.hasRoomAlong(way)
	if g.Course.Wanted {
		g.Motion = g.Motion.Add(way.Normalise().Scale(0.1))
	}
}

func (g *ghast) hasRoomAlong(way geom.Vec) bool {
	step, length := way.Normalise(), math.Sqrt(way.LenSq())
	for gone := 1.0; gone < length; gone++ {
		if !g.Level.Space.Clear(&g.Body, g.Box.Offset(step.Scale(gone))) {
			return false
		}
	}
	return true
}

// Propel knows no gravity.
func (g *ghast) Propel() {
	if g.Motion == (geom.Vec{}) {
		return
	}
	drag := float32(0.91)
	if g.InWater {
		drag = 0.8
	} else if g.InLava(&g.Level.Space) {
		drag = 0.5
	}
	g.Drift()
	g.Motion, g.FallDistance = g.Motion.Scale(float64(drag)), 0
}

// Suffer is killed by a fireball that a player has hit.
func (g *ghast) Suffer(d entity.Damage) bool {
	if d.Cause == entity.Fireball && d.By.Player != nil {
		d.Amount = 1000
		d.By.Player.Count(stat.Ghast, 1)
	}
	return g.Mob.Suffer(d)
}

func (g *ghast) shoot() {
	from := middleOf(&g.Entity).Up(0.5).Add(g.Aim(0, 4))
	g.Level.WorldEffect(effectGhastShot, g.Pos.Block(), 0, nil)
	object.ShootLargeFireball(&g.Entity, from, middleOf(g.Target).Sub(from), g.power)
}

func (g *ghast) Load(saved nbt.Compound) error {
	g.power = tag.NumberOr(saved, "ExplosionPower", g.power)
	return g.Mob.Load(saved)
}

func (g *ghast) Save(c *nbt.Compound) {
	g.Mob.Save(c)
	c.Set("ExplosionPower", nbt.Int(g.power))
}

// ghastDrift picks a new point to drift to.
type ghastDrift struct{ ai.Plain }

func (*ghastDrift) Uses() ai.Uses          { return ai.Move }
func (*ghastDrift) Continues(*ai.Mob) bool { return false }

func (*ghastDrift) Start(m *ai.Mob) bool {
	left := m.Course.To.DistSq(m.Pos)
	if m.Course.Wanted && left >= 1 && left <= 60*60 {
		return false
	}
	offset := func() float64 { return float64(m.Level.UpTo(32) - 16) }
	m.HeadFor(m.Pos.Add(geom.Vec{X: offset(), Y: offset(), Z: offset()}), 1)
	return true
}

// ghastAttack warns, fires and rests for as long as it sees the target.
type ghastAttack struct {
	ghast  *ghast
	charge int
}

func (*ghastAttack) Uses() ai.Uses            { return 0 }
func (*ghastAttack) Start(m *ai.Mob) bool     { return m.Target != nil }
func (*ghastAttack) Continues(m *ai.Mob) bool { return m.Target != nil }

func (g *ghastAttack) Stop(*ai.Mob) {
	g.charge = 0
	g.ghast.switchTo(ghastFiringIndex, false)
}

func (g *ghastAttack) Tick(m *ai.Mob) {
	const warnAt, fireAt, rest = 10, 20, 40
	if m.Near(m.Target, ghastRange) && m.Sees(m.Target) {
		g.charge++
		if g.charge == warnAt {
			m.Level.WorldEffect(effectGhastWarning, m.Pos.Block(), 0, nil)
		}
	} else if g.charge > 0 {
		g.charge--
	}
	if g.charge == fireAt {
		g.ghast.shoot()
		g.charge = -rest
	}
	g.ghast.switchTo(ghastFiringIndex, g.charge > warnAt)
}
