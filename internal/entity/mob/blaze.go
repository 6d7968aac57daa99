package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

const (
	blazeChargedIndex metadata.Index = 16

	effectBlazeShot = 1009
	snowballHarm    = 3
)

type blaze struct {
	Mob
	hover     float64 // how far its target's eyes may be above its own before it rises
	hoverWait int
}

func makeBlaze(l *entity.Level, kind *entity.Kind) entity.Actor {
	b := &blaze{}
	b.init(b, l, kind)
	b.FallsSoftly = true
	b.Goals.Add(4, &blazeAttack{blaze: b})
	b.Goals.Add(5, &ai.GoHome{Speed: 1})
	b.Goals.Add(7, &ai.Wander{Speed: 1})
	b.Goals.Add(8, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	b.Goals.Add(8, &ai.LookAround{})
	b.Targets.Add(1, &ai.Revenge{Rally: true})
	b.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	return b
}

// MaySpawn needs no darkness.
func (b *blaze) MaySpawn() bool {
	return b.Level.World.Difficulty != world.Peaceful && b.Appeal(b.Pos.Block()) >= 0
}

func (b *blaze) Update() {
	if !b.OnGround && b.Motion.Y < 0 {
		b.Motion.Y *= 0.6
	}
	b.Mob.Update()
}

// Think suffers water, and rises toward the target.
func (b *blaze) Think() {
	const climb = float64(float32(0.3))
	if b.Wet() {
		b.Hurt(entity.Damage{Cause: entity.Drowning, Amount: 1})
	}
	b.hoverWait--
	if b.hoverWait <= 0 {
		b.hover, b.hoverWait = 0.5+float64(3*b.Level.Rand.NormFloat64()), 100
	}
	if b.Target != nil && b.Target.Eyes().Y > b.Eyes().Y+b.hover {
		b.Push(geom.Vec{Y: float64((climb - b.Motion.Y) * climb)})
	}
}

// Suffer is hurt by snowballs.
func (b *blaze) Suffer(d entity.Damage) bool {
	if d.Direct != nil && d.Direct.Kind == entity.SnowballKind {
		d.Amount = snowballHarm
	}
	return b.Mob.Suffer(d)
}

func (b *blaze) shoot() {
	aim := middleOf(b.Target).Sub(middleOf(&b.Entity))
	scatter := b.Level.Gaussian(math.Sqrt(math.Sqrt(b.DistSq(b.Target))) / 2)
	b.Level.WorldEffect(effectBlazeShot, b.Pos.Block(), 0, nil)
	object.ShootSmallFireball(&b.Entity, middleOf(&b.Entity).Up(0.5), aim.Add(geom.Vec{X: scatter.X, Z: scatter.Z}))
}

func middleOf(e *entity.Entity) geom.Vec { return e.Pos.Up(float64(e.Height / 2)) }

// blazeAttack strikes what is near, and fires volleys at what is not.
type blazeAttack struct {
	blaze      *blaze
	step, wait int // step 1 is the charge, and the three after it are shots
}

func (*blazeAttack) Uses() ai.Uses            { return ai.Move | ai.Look }
func (*blazeAttack) Start(m *ai.Mob) bool     { return ai.Present(m.Target) }
func (*blazeAttack) Continues(m *ai.Mob) bool { return ai.Present(m.Target) }

func (g *blazeAttack) Stop(*ai.Mob) {
	g.step = 0
	g.blaze.switchTo(blazeChargedIndex, false)
}

func (g *blazeAttack) Tick(m *ai.Mob) {
	g.wait--
	switch {
	case m.Near(m.Target, 2):
		m.HeadFor(m.Target.Pos, 1)
		if g.wait <= 0 {
			g.wait = 20
			g.blaze.Strike(m.Target)
		}
	case m.Near(m.Target, 16):
		m.LookAtRates(m.Target.Eyes(), ai.GlanceRate, ai.GlanceRate)
		if g.wait <= 0 {
			g.advanceVolley()
		}
	default:
		m.Navigator.Stop()
		m.HeadFor(m.Target.Pos, 1)
	}
}

func (g *blazeAttack) advanceVolley() {
	const shots = 3
	g.step++
	switch {
	case g.step == 1:
		g.wait = 60
	case g.step <= 1+shots:
		g.wait = 6
		g.blaze.shoot()
	default:
		g.step, g.wait = 0, 100
	}
	g.blaze.switchTo(blazeChargedIndex, g.step > 0)
}
