package vehicle

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/nbt"
)

type hopperCart struct {
	containerCart
	disabled bool // by the last activator rail
	cooldown int
}

// MakeHopperCart is the maker of hopper carts.
func MakeHopperCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	const slots = 5
	c := &hopperCart{containerCart: containerCart{contents: inventory.LoadContainer(nil, slots), window: "minecraft:hopper", block: block.Hopper}}
	c.build(l, c, kind)
	return c
}

func (c *hopperCart) activate(on bool) { c.disabled = on }

func (c *hopperCart) Update() {
	c.cart.Update()
	if c.Removed || c.disabled {
		return
	}
	c.cooldown = max(c.cooldown-1, 0)
	if c.Pos.Block() != (geom.BlockPos{}) { // vanilla's quirk: it waits only in this one cell
		c.cooldown = 0
	}
	if c.cooldown == 0 {
		c.pull()
	}
}

func (c *hopperCart) pull() {
	const mouthHeight, sideReach, cooldown = 1.5, 0.25, 4
	l := c.Level
	if l.Hooks.PullInto(&c.contents, c.Pos.Up(mouthHeight)) {
		c.cooldown = cooldown
		return
	}
	near := l.ItemsIn(c.Box.Grow(sideReach, 0, sideReach))
	if len(near) > 0 {
		l.Hooks.Swallow(&c.contents, near[0].Actor.(*entity.Item))
	}
}

func (c *hopperCart) Load(saved nbt.Compound) error {
	c.cooldown = int(tag.Number[int32](saved, "TransferCooldown"))
	return c.containerCart.Load(saved)
}

func (c *hopperCart) Save(saved *nbt.Compound) {
	c.containerCart.Save(saved)
	saved.Set("TransferCooldown", nbt.Int(c.cooldown))
}
