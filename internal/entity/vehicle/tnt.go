package vehicle

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	statusLit entity.Status = 10

	unlit    = -1
	cartFuse = 80
	crashSq  = float64(float32(0.01)) // the squared speed from which a crash sets it off
)

type tntCart struct {
	cart
	fuse    int
	overdue bool // it has been set off, and waits for a tick with room for its blast
}

// MakeTNTCart is the maker of TNT carts.
func MakeTNTCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &tntCart{fuse: unlit}
	c.build(l, c, kind)
	return c
}

func (c *tntCart) Update() {
	c.cart.Update()
	due := c.fuse == 0 || c.overdue
	if c.fuse > 0 {
		c.fuse--
	}
	if !c.Removed && (due || c.HitWall && c.Motion.FlatLenSq() >= crashSq) {
		c.explode(c.speed())
	}
}

func (c *tntCart) activate(on bool) {
	if on && c.fuse < 0 {
		c.fuse = cartFuse
		c.Level.Audience.Status(&c.Entity, statusLit)
		c.MakeSound("game.tnt.primed", 1, 1)
	}
}

func (c *tntCart) land(distance float32) {
	const fatal = 3
	if distance >= fatal && !c.Removed {
		c.explode(float64(distance / 10))
	}
}

func (c *tntCart) Suffer(d entity.Damage) bool {
	if !c.Removed && !c.overdue && d.Direct != nil && d.Direct.Kind == entity.ArrowKind && d.Direct.Fire > 0 {
		c.explode(math.Sqrt(d.Direct.Motion.LenSq()))
	}
	return c.overdue || c.cart.Suffer(d)
}

func (c *tntCart) dropParts(d entity.Damage) {
	if !d.Cause.Blast() {
		c.drop(item.One(item.ID(block.TNT)))
	}
	if d.Cause.Fiery() || d.Cause.Blast() || c.Motion.FlatLenSq() >= crashSq {
		c.explode(c.speed())
	}
}

func (c *tntCart) explode(speed float64) {
	const leastPower, powerPerSpeed, topSpeed = 4, 1.5, 5
	l := c.Level
	c.Removed = l.AdmitChainedBlast()
	if !c.Removed {
		c.overdue = true
		return
	}
	power := float32(leastPower + float64(l.Rand.Float64()*powerPerSpeed*min(speed, topSpeed)))
	if c.fuse >= 0 {
		l.Hooks.Detonate(entity.Explosion{At: c.Pos, Power: power, SparesRails: true})
	} else {
		l.Hooks.Explode(c.Pos, power, nil)
	}
}

func (c *tntCart) Load(saved nbt.Compound) error {
	c.fuse = int(tag.NumberOr[int32](saved, "TNTFuse", unlit))
	return c.cart.Load(saved)
}

func (c *tntCart) Save(saved *nbt.Compound) {
	c.cart.Save(saved)
	saved.Set("TNTFuse", nbt.Int(c.fuse))
	if c.overdue {
		saved.Set("TNTFuse", nbt.Int(0))
	}
}
