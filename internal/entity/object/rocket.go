package object

import (
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const statusBurst entity.Status = 17

// RocketKind is a firework rocket.
var RocketKind = entity.KindNamed("FireworksRocketEntity")

// rocket rises until its time is up. The burst is the clients', and hurts nothing.
type rocket struct {
	projectile
	life, lifetime int
}

// SpawnRocket lights a stack of one.
func SpawnRocket(l *entity.Level, at geom.Vec, stack item.Stack) {
	r := newRocket(l, at)
	flight := int(tag.Number[int8](stack.Part("Fireworks"), "Flight"))
	r.lifetime = 10*(1+flight) + l.Rand.IntN(6) + l.Rand.IntN(7)
	r.Motion = l.Gaussian(0.001)
	r.Motion.Y = 0.05
	if stack.Tag != nil {
		r.Metadata.SetItem(metadata.RocketStack, stack)
	}
	l.Add(&r.Entity)
}

// MakeRocket is the maker of rockets.
func MakeRocket(l *entity.Level, _ *entity.Kind) entity.Actor { return newRocket(l, geom.Vec{}) }

func newRocket(l *entity.Level, at geom.Vec) *rocket {
	r := &rocket{}
	l.Init(r, RocketKind, at)
	return r
}

func (r *rocket) Update() {
	r.FeelSurroundings(r.Waterline())
	r.Motion = geom.Vec{X: r.Motion.X * 1.15, Y: r.Motion.Y + 0.04, Z: r.Motion.Z * 1.15}
	r.Drift()
	r.turn()
	if r.life == 0 {
		r.MakeSound("fireworks.launch", 3, 1)
	}
	r.life++
	if r.life > r.lifetime {
		r.Level.Audience.Status(&r.Entity, statusBurst)
		r.Removed = true
	}
}

func (r *rocket) Load(saved nbt.Compound) error {
	r.life, r.lifetime = int(tag.Number[int32](saved, "Life")), int(tag.Number[int32](saved, "LifeTime"))
	stack, ok := tag.Stack(saved, "FireworksItem")
	if ok {
		r.Metadata.SetItem(metadata.RocketStack, stack)
	}
	return nil
}

func (r *rocket) Save(c *nbt.Compound) {
	c.Set("Life", nbt.Int(r.life))
	c.Set("LifeTime", nbt.Int(r.lifetime))
	stack := r.Metadata.Item(metadata.RocketStack)
	if !stack.Empty() {
		c.Set("FireworksItem", stack.Saved())
	}
}
