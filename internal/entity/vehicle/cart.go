package vehicle

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/physics"
)

// Indices of the block that a cart is shown with.
const (
	shownBlock metadata.Index = 20 + iota
	shownOffset
	showsCustomBlock
)

const cartLimit = 0.4 // blocks a tick, on each axis

// cart is what all minecarts share. Each kind embeds it, and replaces some of cartKind's methods.
type cart struct {
	hull
	kind    cartKind
	limit   float64
	name    string // unlike other entities' it is not shown
	flipped bool   // it runs backward
}

// cartKind is the whole of a cart.
type cartKind interface {
	entity.Actor
	asCart() *cart
	// run is a tick on a rail, and drag a part of that.
	run(pos geom.BlockPos, rail block.State)
	drag()
	// activate follows a run on an activator rail.
	activate(on bool)
	land(distance float32)
	// dropParts follows the drop of the cart itself.
	dropParts(entity.Damage)
}

func (c *cart) build(l *entity.Level, whole cartKind, kind *entity.Kind) {
	c.hull.build(l, whole, kind)
	c.kind, c.limit, c.StoppedBy = whole, cartLimit, physics.PushableEntities
	c.Metadata.Define(metadata.Entry{Index: shownOffset, Type: metadata.Int, Int: 6})
}

// SpawnCart adds a cart of a kind. The name may be "".
func SpawnCart(l *entity.Level, kind *entity.Kind, at geom.Vec, name string) {
	c := l.Makers[kind](l, kind).(cartKind).asCart()
	c.Place(at)
	c.name = name
	l.Add(&c.Entity)
}

func (c *cart) asCart() *cart           { return c }
func (c *cart) activate(bool)           {}
func (c *cart) land(float32)            {}
func (c *cart) dropParts(entity.Damage) {}
func (c *cart) Seat() geom.Vec          { return c.Pos }
func (c *cart) HiddenName() string      { return c.name }

func (c *cart) Update() {
	from, yawBefore := c.Pos, c.Yaw
	c.settle()
	if c.InVoid() {
		c.Discard()
	}
	c.Motion.Y -= entity.Gravity
	pos, rail := railAt(c.Level.World, c.Pos)
	if rail.IsRail() {
		c.kind.run(pos, rail)
	} else {
		c.rollLoose()
	}
	if rail.Is(block.ActivatorRail) && !c.Removed {
		c.kind.activate(rail.RailIsOn())
	}
	c.TouchBlocks()
	c.turn(from, yawBefore)
	c.BumpItsLike()
	c.FeelWater(c.Waterline())
}

func (c *cart) limited(v float64) float64 { return max(-c.limit, min(v, c.limit)) }

func (c *cart) rollLoose() {
	c.Motion.X, c.Motion.Z = c.limited(c.Motion.X), c.limited(c.Motion.Z)
	if c.OnGround {
		c.Motion = c.Motion.Scale(0.5)
	}
	c.LimitSpeed()
	c.Shoved(c.Motion)
	if !c.OnGround {
		c.Motion = c.Motion.Scale(float64(float32(0.95)))
	}
}

// Shoved is any move of the cart.
func (c *cart) Shoved(d geom.Vec) {
	out := c.Move(&c.Level.Space, d)
	if !c.OnGround && out.Moved.Y < 0 {
		c.FallDistance = float32(float64(c.FallDistance) - out.Moved.Y)
	} else if c.OnGround && c.FallDistance > 0 {
		c.Level.Hooks.Landed(&c.Entity, out.UnderfootAt, c.FallDistance)
		c.kind.land(c.FallDistance)
		if !out.Underfoot.Is(block.Slime) {
			c.PassFallOn(c.FallDistance)
		}
		c.FallDistance = 0
	}
	c.FeelContact(out)
}

func (c *cart) drag() {
	c.Motion.Y = 0
	if c.Rider != nil {
		c.scaleSpeed(float64(float32(0.997)))
	} else {
		c.scaleSpeed(float64(float32(0.96)))
	}
}

// turn follows the heading, but a cart that reverses is not turned round.
func (c *cart) turn(from geom.Vec, yawBefore float32) {
	const reversal = 170 // degrees
	yaw, moved := heading(from, c.Pos)
	if moved && c.flipped {
		c.Yaw = yaw + 180
	} else if moved {
		c.Yaw = yaw
	}
	change := geom.Wrap180(c.Yaw - yawBefore)
	if change < -reversal || change >= reversal {
		c.Yaw, c.flipped = c.Yaw+180, !c.flipped
	}
	c.Look = geom.Look{Yaw: geom.Mod360(c.Yaw)}
}

func (c *cart) Suffer(d entity.Damage) bool {
	if c.Removed || !c.dent(d) {
		return true
	}
	if c.Rider != nil {
		c.Rider.Dismount()
	}
	c.Discard()
	if !d.ByCreative() || c.name != "" {
		c.drop(c.asItem())
		c.kind.dropParts(d)
	}
	return true
}

func (c *cart) asItem() item.Stack {
	if c.name == "" {
		return item.One(item.Minecart)
	}
	return item.One(item.Minecart).With(nbt.String(c.name), "display", "Name")
}

func (c *cart) Load(saved nbt.Compound) error {
	c.name = tag.Text(saved, "CustomName")
	c.Metadata.Define(metadata.Entry{Index: metadata.CustomName, Type: metadata.String})
	if !nbt.Flag(saved, "CustomDisplayTile") {
		return nil
	}
	id, named := block.Named(tag.Text(saved, "DisplayTile"))
	if !named {
		id = block.ID(tag.Number[uint8](saved, "DisplayTile"))
	}
	shown := id.With(tag.Number[int](saved, "DisplayData") & 15).Valid()
	c.Metadata.SetInt(shownBlock, int32(shown.ID())+int32(shown.Meta())<<12)
	c.Metadata.SetInt(shownOffset, tag.Number[int32](saved, "DisplayOffset"))
	c.Metadata.SetInt(showsCustomBlock, 1)
	return nil
}

func (c *cart) Save(saved *nbt.Compound) {
	if c.name != "" {
		saved.Set("CustomName", nbt.String(c.name))
	}
}
