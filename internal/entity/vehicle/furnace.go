package vehicle

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	furnaceBurns metadata.Index = 16

	furnaceLimit = 0.2
	ticksPerCoal = 3600
	leastPushSq  = 1e-4
)

type furnaceCart struct {
	cart
	fuel int      // ticks
	push geom.Vec // it never turns with the track
}

// MakeFurnaceCart is the maker of furnace carts.
func MakeFurnaceCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &furnaceCart{}
	c.build(l, c, kind)
	c.limit = furnaceLimit
	return c
}

func (c *furnaceCart) Update() {
	c.cart.Update()
	c.fuel = max(c.fuel-1, 0)
	if c.fuel == 0 {
		c.push = geom.Vec{}
	}
	c.Metadata.SetInt(furnaceBurns, int32(nbt.Bool(c.fuel > 0)))
}

func (c *furnaceCart) Interact(p *entity.Player) bool {
	held := p.Inventory.Held()
	if held.ID == item.Coal {
		c.fuel += ticksPerCoal
		if p.Mode != entity.Creative {
			held.Take(1)
		}
	}
	c.push = geom.Vec{X: c.Pos.X - p.Pos.X, Z: c.Pos.Z - p.Pos.Z}
	return true
}

// run ends the push once the cart moves against it.
func (c *furnaceCart) run(pos geom.BlockPos, rail block.State) {
	const movingSq = 0.001
	c.cart.run(pos, rail)
	if c.push.FlatLenSq() <= leastPushSq || c.Motion.FlatLenSq() <= movingSq {
		return
	}
	length := c.normalisePush()
	if flatDot(c.push, c.Motion) < 0 {
		c.push = geom.Vec{}
	} else {
		c.push = c.push.Scale(length / furnaceLimit)
	}
}

func (c *furnaceCart) drag() {
	if c.push.FlatLenSq() > leastPushSq {
		c.normalisePush()
		c.scaleSpeed(float64(float32(0.8)))
		c.Motion = c.Motion.Add(c.push)
	} else {
		c.scaleSpeed(float64(float32(0.98)))
	}
	c.cart.drag()
}

func (c *furnaceCart) normalisePush() (length float64) {
	length = float64(geom.Sqrtf(c.push.FlatLenSq()))
	c.push = geom.Vec{X: c.push.X / length, Z: c.push.Z / length}
	return length
}

func (c *furnaceCart) dropParts(d entity.Damage) {
	if !d.Cause.Blast() {
		c.drop(item.One(item.ID(block.Furnace)))
	}
}

func (c *furnaceCart) Load(saved nbt.Compound) error {
	c.push = geom.Vec{X: tag.Number[float64](saved, "PushX"), Z: tag.Number[float64](saved, "PushZ")}
	c.fuel = int(tag.Number[int16](saved, "Fuel"))
	return c.cart.Load(saved)
}

func (c *furnaceCart) Save(saved *nbt.Compound) {
	c.cart.Save(saved)
	saved.Set("PushX", nbt.Double(c.push.X))
	saved.Set("PushZ", nbt.Double(c.push.Z))
	saved.Set("Fuel", nbt.Short(min(c.fuel, math.MaxInt16)))
}
