package vehicle

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// containerCart is a chest cart, and a part of a hopper cart.
type containerCart struct {
	cart
	contents inventory.Container
	window   string   // its type, as the protocol names it
	block    block.ID // that it carries
}

// MakeChestCart is the maker of chest carts.
func MakeChestCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &containerCart{contents: inventory.LoadContainer(nil, inventory.ChestSize), window: "minecraft:chest", block: block.Chest}
	c.build(l, c, kind)
	return c
}

func (c *containerCart) Contents() *inventory.Container { return &c.contents }

// drag is the stronger the fuller it is.
func (c *containerCart) drag() {
	const full = 15
	c.Motion.Y = 0
	if c.Motion != (geom.Vec{}) { // most stand still, and need not be weighed
		c.scaleSpeed(float64(0.98 + float32(float32(full-inventory.Fullness(c.contents.Slots))*0.001)))
	}
}

func (c *containerCart) Interact(p *entity.Player) bool {
	const reachSq = 8 * 8
	p.Client.OpenWindow(inventory.Screen{
		Type: c.window, Title: "container.minecart", Name: c.name, Slots: len(c.contents.Slots),
		Window: func(carried *inventory.Player, user inventory.User) *inventory.Window {
			return inventory.Storage(carried, user, c.contents.Slots)
		},
		Usable: func() bool { return !c.Removed && p.Pos.DistSq(c.Pos) <= reachSq },
	})
	return true
}

// Spill does not heed doEntityDrops.
func (c *containerCart) Spill() { c.Level.Scatter(c.Pos, c.contents.TakeAll()) }

func (c *containerCart) dropParts(entity.Damage) { c.drop(item.One(item.ID(c.block))) }

func (c *containerCart) Load(saved nbt.Compound) error {
	items, _ := nbt.Get[nbt.List](saved, "Items")
	c.contents.Reload(nbt.Compound{{Name: "Items", Tag: items}})
	return c.cart.Load(saved)
}

func (c *containerCart) Save(saved *nbt.Compound) {
	c.cart.Save(saved)
	items, _ := nbt.Get[nbt.List](c.contents.Saved(), "Items")
	saved.Set("Items", items)
}
