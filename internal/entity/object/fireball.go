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
	fireballHarm    = 5
	fireballSeconds = 5 // for which its victim burns
)

// SmallFireballKind is what a dispenser makes of a fire charge.
var SmallFireballKind = entity.KindNamed("SmallFireball")

// fireball flies without gravity. As in vanilla its thrust is not saved, so a loaded one coasts to a halt.
type fireball struct {
	projectile
	thrust geom.Vec
}

// SpawnSmallFireball starts one from rest.
func SpawnSmallFireball(l *entity.Level, at, heading geom.Vec) {
	f := &fireball{thrust: heading.Normalise().Scale(fireballThrust)}
	l.Init(f, SmallFireballKind, at)
	l.Add(&f.Entity)
}

// MakeSmallFireball is the maker of small fireballs.
func MakeSmallFireball(l *entity.Level, kind *entity.Kind) entity.Actor {
	f := &fireball{}
	l.Init(f, kind, geom.Vec{})
	return f
}

func (f *fireball) Refuses(entity.Damage) bool { return true }

func (f *fireball) Update() {
	f.FeelSurroundings(f.Waterline())
	f.Ignite(1)
	hit, ok := f.lookAhead(block.State.Outline)
	if ok {
		f.land(hit)
	}
	f.Body.Place(f.Pos.Add(f.Motion))
	m := f.Motion
	f.turnTo(geom.Look{Yaw: degrees(m.Z, m.X) + 90, Pitch: degrees(float64(geom.Sqrtf(m.FlatLenSq())), m.Y) - 90})
	drag := float32(0.95)
	if f.InWater {
		drag = 0.8
	}
	f.Motion = m.Add(f.thrust).Scale(float64(drag))
	if !f.Level.World.Active(f.Pos.Chunk()) || !world.Holds(f.Pos.Block()) {
		f.Removed = true
	}
}

func (f *fireball) land(hit impact) {
	f.Removed = true
	w, beside := f.Level.World, hit.block.Pos.Side(hit.block.Face)
	if hit.target == nil && w.Block(beside) == 0 {
		w.SetBlock(beside, block.Fire.With(0))
	}
	harm := entity.Damage{Cause: entity.StrayFireball, Amount: fireballHarm, Direct: &f.Entity, By: &f.Entity}
	if hit.target != nil && hit.target.Hurt(harm) && !hit.target.Kind.FireImmune {
		hit.target.Ignite(fireballSeconds)
	}
}

func (f *fireball) Load(saved nbt.Compound) error {
	motion, _ := tag.Triple[float64](saved, "direction")
	f.Motion, f.Removed = geom.Vec{X: motion[0], Y: motion[1], Z: motion[2]}, !saved.Has("direction")
	return nil
}

func (f *fireball) Save(c *nbt.Compound) { c.Set("direction", tag.Vec(f.Motion)) }
