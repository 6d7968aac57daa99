package object

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	fireballThrust  = 0.1
	fireballScatter = 0.4 // blocks, of each axis of a mob's aim
	fireballGrace   = 25  // ticks before one can hit its shooter
	fireballDrag    = float32(0.95)

	smallFireballHarm = 5
	largeFireballHarm = 6
	fireballSeconds   = 5 // for which a small one's victim burns
)

// The kinds that fly by their own thrust.
var (
	SmallFireballKind = entity.KindNamed("SmallFireball")
	LargeFireballKind = entity.KindNamed("Fireball")
	WitherSkullKind   = entity.KindNamed("WitherSkull")
)

// fireball flies without gravity. As in vanilla its thrust is not saved, so a loaded one coasts to a halt.
type fireball struct {
	projectile
	thrust geom.Vec
}

func (f *fireball) init(self entity.Actor, l *entity.Level, kind *entity.Kind) {
	l.Init(self, kind, geom.Vec{})
	f.grace = fireballGrace
}

// leave starts a mob's shot from rest, toward a point.
func (f *fireball) leave(shooter *entity.Entity, from, aim geom.Vec) {
	f.Shooter, f.SpawnData, f.Look = shooter, int32(shooter.ID), shooter.Look
	f.thrust = aim.Add(f.Level.Gaussian(fireballScatter)).Normalise().Scale(fireballThrust)
	f.Place(from)
	f.Level.Add(&f.Entity)
}

// Thrust is what it gains in each tick.
func (f *fireball) Thrust() geom.Vec { return f.thrust }

// advance is a tick of flight. Land is called for what it meets, and then it is gone.
func (f *fireball) advance(drag float32, land func(impact)) {
	if f.Shooter != nil && f.Shooter.Removed {
		f.Removed = true
		return
	}
	f.FeelSurroundings(f.Waterline())
	if f.Kind != WitherSkullKind {
		f.Ignite(1)
	}
	hit, ok := f.lookAhead(block.State.Outline)
	if ok {
		f.Removed = true
		land(hit)
	}
	f.Body.Place(f.Pos.Add(f.Motion))
	m := f.Motion
	f.turnTo(geom.Look{Yaw: degrees(m.Z, m.X) + 90, Pitch: degrees(float64(geom.Sqrtf(m.FlatLenSq())), m.Y) - 90})
	if f.InWater {
		drag = 0.8
	}
	f.Motion = m.Add(f.thrust).Scale(float64(drag))
	if !f.Level.World.Active(f.Pos.Chunk()) || !world.Holds(f.Pos.Block()) {
		f.Removed = true
	}
}

// scorch offers fire damage, and reports whether it was accepted.
func (f *fireball) scorch(target *entity.Entity, amount float32) bool {
	cause := entity.Fireball
	if f.Shooter == nil {
		cause = entity.StrayFireball
	}
	hurt := target.Hurt(entity.Damage{Cause: cause, Amount: amount, Direct: &f.Entity, By: f.responsible()})
	if hurt {
		f.answerHit(target)
	}
	return hurt
}

func (f *fireball) answerHit(target *entity.Entity) {
	if f.Shooter != nil && f.Shooter.Living != nil && target.Living != nil {
		f.Shooter.Living.AnswerHit(target.Living)
	}
}

func (f *fireball) griefs() bool { return f.Level.World.Rules.On(world.MobGriefing) }

func (f *fireball) Load(saved nbt.Compound) error {
	motion, _ := tag.Triple[float64](saved, "direction")
	f.Motion, f.Removed = geom.Vec{X: motion[0], Y: motion[1], Z: motion[2]}, !saved.Has("direction")
	return nil
}

func (f *fireball) Save(c *nbt.Compound) { c.Set("direction", tag.Vec(f.Motion)) }

// smallFireball is a blaze's, or what a dispenser makes of a fire charge.
type smallFireball struct{ fireball }

// MakeSmallFireball is the maker of small fireballs.
func MakeSmallFireball(l *entity.Level, _ *entity.Kind) entity.Actor { return newSmallFireball(l) }

func newSmallFireball(l *entity.Level) *smallFireball {
	f := &smallFireball{}
	f.init(f, l, SmallFireballKind)
	return f
}

// SpawnSmallFireball starts one that nobody has shot.
func SpawnSmallFireball(l *entity.Level, at, heading geom.Vec) {
	f := newSmallFireball(l)
	f.thrust = heading.Normalise().Scale(fireballThrust)
	f.Place(at)
	l.Add(&f.Entity)
}

// ShootSmallFireball is a blaze's shot. The aim is in blocks.
func ShootSmallFireball(shooter *entity.Entity, from, aim geom.Vec) {
	newSmallFireball(shooter.Level).leave(shooter, from, aim)
}

func (*smallFireball) Refuses(entity.Damage) bool { return true }

func (f *smallFireball) Update() { f.advance(fireballDrag, f.land) }

func (f *smallFireball) land(hit impact) {
	w, beside := f.Level.World, hit.block.Pos.Side(hit.block.Face)
	if hit.target == nil && w.Block(beside) == 0 && (f.Shooter == nil || f.griefs()) {
		w.SetBlock(beside, block.Fire.With(0))
	}
	if hit.target != nil && f.scorch(hit.target, smallFireballHarm) && !hit.target.Kind.FireImmune {
		hit.target.Ignite(fireballSeconds)
	}
}

// largeFireball is a ghast's.
type largeFireball struct {
	fireball
	power int32
}

// MakeLargeFireball is the maker of ghasts' fireballs.
func MakeLargeFireball(l *entity.Level, _ *entity.Kind) entity.Actor { return newLargeFireball(l, 1) }

func newLargeFireball(l *entity.Level, power int32) *largeFireball {
	f := &largeFireball{power: power}
	f.init(f, l, LargeFireballKind)
	f.Solid = true
	return f
}

// ShootLargeFireball is a ghast's shot. The aim is in blocks.
func ShootLargeFireball(shooter *entity.Entity, from, aim geom.Vec, power int32) {
	newLargeFireball(shooter.Level, power).leave(shooter, from, aim)
}

func (f *largeFireball) Update() { f.advance(fireballDrag, f.land) }

func (f *largeFireball) land(hit impact) {
	if hit.target != nil {
		f.scorch(hit.target, largeFireballHarm)
	}
	f.Level.Hooks.Detonate(entity.Explosion{At: f.Pos, Power: float32(f.power), SparesBlocks: !f.griefs(), Flaming: true})
}

// Suffer sends it where the hitter looks.
func (f *largeFireball) Suffer(d entity.Damage) bool {
	f.VelocityChanged = true
	if d.By == nil {
		return false
	}
	f.Motion = d.By.Aim(0, 1)
	f.thrust = f.Motion.Scale(fireballThrust)
	if d.By.Living != nil {
		f.Shooter, f.SpawnData = d.By, int32(d.By.ID)
	}
	return true
}

func (f *largeFireball) Load(saved nbt.Compound) error {
	f.power = tag.NumberOr(saved, "ExplosionPower", f.power)
	return f.fireball.Load(saved)
}

func (f *largeFireball) Save(c *nbt.Compound) {
	f.fireball.Save(c)
	c.Set("ExplosionPower", nbt.Int(f.power))
}
