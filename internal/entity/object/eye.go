package object

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	eyeFlight   = 80 // updates
	eyeRange    = 12
	eyeClimb    = 8
	eyeShatters = 2003 // the world effect
)

// EyeKind is an eye of ender in flight.
var EyeKind = entity.KindNamed("EyeOfEnderSignal")

// eye flies toward a stronghold, through blocks.
type eye struct {
	projectile
	target   geom.Vec
	seeking  bool // it hovers until a worker has found the strongholds
	survives bool
	flown    int
}

// ThrowEye starts one at the feet of its thrower.
func ThrowEye(thrower *entity.Entity) {
	l := thrower.Level
	e := &eye{seeking: true, survives: l.Rand.IntN(5) > 0}
	l.Init(e, EyeKind, thrower.Pos)
	l.Add(&e.Entity)
	e.seek()
}

// MakeEye is the maker of eyes.
func MakeEye(l *entity.Level, kind *entity.Kind) entity.Actor {
	e := &eye{}
	l.Init(e, kind, geom.Vec{})
	return e
}

func (e *eye) seek() {
	stronghold, known := e.Level.World.NearestStronghold(e.Pos)
	if !known {
		return
	}
	e.seeking, e.target = false, stronghold.Corner()
	way := e.target.Sub(e.Pos)
	distance := float64(geom.Sqrtf(way.FlatLenSq()))
	if distance > eyeRange {
		e.target = e.Pos.Add(geom.Vec{X: way.X / distance * eyeRange, Y: eyeClimb, Z: way.Z / distance * eyeRange})
	}
}

func (e *eye) Update() {
	if e.seeking {
		e.seek()
	}
	if e.seeking {
		return
	}
	e.FeelSurroundings(e.Waterline())
	e.LimitSpeed()
	e.Body.Place(e.Pos.Add(e.Motion))
	e.turn()
	e.steer()
	e.flown++
	if e.flown <= eyeFlight {
		return
	}
	e.Removed = true
	if e.survives {
		e.Level.Spill(e.Pos, item.One(item.EnderEye))
	} else {
		e.Level.WorldEffect(eyeShatters, e.Pos.Block(), 0, nil)
	}
}

func (e *eye) steer() {
	way := e.target.Sub(e.Pos)
	speed, left := geom.Sqrtf(e.Motion.FlatLenSq()), geom.Sqrtf(way.FlatLenSq())
	next := float64(speed) + float64(float64(left-speed)*0.0025)
	if left < 1 {
		next *= 0.8
		e.Motion.Y *= 0.8
	}
	bearing := float64(float32(math.Atan2(way.Z, way.X)))
	e.Motion.X, e.Motion.Z = math.Cos(bearing)*next, math.Sin(bearing)*next
	climb := -1.0
	if way.Y > 0 {
		climb = 1
	}
	e.Motion.Y += float64((climb - e.Motion.Y) * float64(float32(0.015)))
}

// Load and Save have tags of their own, since vanilla loses an eye that is saved in flight.
func (e *eye) Load(saved nbt.Compound) error {
	target, _ := tag.Triple[float64](saved, "Target")
	e.target = geom.Vec{X: target[0], Y: target[1], Z: target[2]}
	e.survives, e.flown = nbt.Flag(saved, "Survives"), tag.Number[int](saved, "Flown")
	e.seeking = nbt.Flag(saved, "Seeking") && e.Level.World.HasStrongholds()
	return nil
}

func (e *eye) Save(c *nbt.Compound) {
	c.Set("Target", tag.Vec(e.target))
	c.Set("Survives", nbt.Bool(e.survives))
	c.Set("Seeking", nbt.Bool(e.seeking))
	c.Set("Flown", nbt.Int(e.flown))
}
