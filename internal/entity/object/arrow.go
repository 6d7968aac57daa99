package object

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/physics"
)

const (
	arrowDamage   = 2 // for each block a tick of speed
	arrowLifetime = 1200
	quiverTicks   = 7 // after it sticks, in which it cannot be picked up
	maxArrowHarm  = 1 << 20
)

// Who may pick up an arrow, numbered as in saves.
const (
	forNobody = iota
	forAnyone
	forCreative // who get nothing by it
)

var endermanKind = entity.KindNamed("Enderman")

// Arrow is an arrow in flight or stuck in a block.
type Arrow struct {
	projectile
	damage float64
	punch  int
	pickup int8

	stuck      bool
	stuckAt    geom.BlockPos
	stuckIn    block.State
	stuckTicks int
	quiver     int
}

// Shoot fires an arrow from a bow drawn to a charge of up to 1. A free arrow
// was not taken from the inventory, and cannot be picked up.
func Shoot(archer *entity.Entity, bow item.Stack, charge float32, free bool) {
	a := newArrow(archer.Level)
	a.launch(archer, archer.Aim(0, 1), charge*2*1.5)
	a.pickup = forAnyone
	if free {
		a.pickup = forCreative
	}
	if charge == 1 {
		a.Metadata.SetInt(metadata.CriticalArrow, 1)
	}
	a.leave(bow)
}

// leave adds the arrow to the level, with what its bow's enchantments give it.
func (a *Arrow) leave(bow item.Stack) {
	a.SpawnData, a.punch = int32(a.Shooter.ID), bow.Enchantment(item.Punch)
	power := bow.Enchantment(item.Power)
	if power > 0 {
		a.damage += float64(power+1) / 2
	}
	if bow.Enchantment(item.Flame) > 0 {
		a.Ignite(100)
	}
	a.Level.Add(&a.Entity)
}

// MakeArrow is the maker of arrows.
func MakeArrow(l *entity.Level, _ *entity.Kind) entity.Actor { return newArrow(l) }

func newArrow(l *entity.Level) *Arrow {
	a := &Arrow{damage: arrowDamage}
	l.Init(a, entity.ArrowKind, geom.Vec{})
	a.SpawnData = int32(a.ID)
	return a
}

func (a *Arrow) Update() {
	a.FeelSurroundings(a.Waterline())
	if a.Look == (geom.Look{}) {
		a.Look = a.heading()
	}
	a.quiver = max(a.quiver-1, 0)
	a.stuck = a.stuck || a.insideLastBlock()
	if a.stuck {
		a.stayStuck()
		return
	}
	hit, ok := a.lookAhead(outlineIfSolid)
	switch {
	case !ok:
	case hit.target == nil:
		a.stick(hit.block)
	case hit.target.Player == nil || !hit.target.Player.ShieldedFrom(a.responsible()):
		a.strike(hit.target)
	}
	a.fly(0.6, 0.05)
	a.Dampen()
	a.TouchBlocks()
}

// outlineIfSolid lets arrows through grass, torches and the like.
func outlineIfSolid(s block.State, w block.Source, pos geom.BlockPos) []geom.Box {
	if s == 0 || len(s.Collision(w, pos)) == 0 {
		return nil
	}
	return s.Outline(w, pos)
}

func (a *Arrow) insideLastBlock() bool {
	w, point := a.Level.World, a.Pos.Sub(a.stuckAt.Corner())
	if point.LenSq() > 5 { // too far for any block's box
		return false
	}
	for _, box := range w.Block(a.stuckAt).Collision(w, a.stuckAt) {
		if box.Overlaps(&geom.Box{Min: point, Max: point}) {
			a.stuckIn = w.Block(a.stuckAt)
			return true
		}
	}
	return false
}

func (a *Arrow) stayStuck() {
	if a.Level.World.Block(a.stuckAt) != a.stuckIn {
		a.stuck, a.stuckTicks = false, 0
		a.comeLoose()
		return
	}
	a.stuckTicks++
	if a.stuckTicks >= arrowLifetime {
		a.Removed = true
	}
}

// stick aims this tick's move at a point just short of the block.
func (a *Arrow) stick(hit physics.BlockHit) {
	const short = float64(float32(0.05))
	way := hit.Point.Sub(a.Pos)
	a.Motion = geom.Vec{X: float64(float32(way.X)), Y: float64(float32(way.Y)), Z: float64(float32(way.Z))}
	a.Pos = a.Pos.Sub(a.Motion.Normalise().Scale(short))
	a.stuck, a.stuckAt, a.stuckIn, a.quiver = true, hit.Pos, a.Level.World.Block(hit.Pos), quiverTicks
	a.thud()
	a.Metadata.SetInt(metadata.CriticalArrow, 0)
	a.Hinder(a.stuckIn)
	a.Level.Hooks.ArrowStruck(&a.Entity, a.Shooter, hit.Pos)
}

func (a *Arrow) thud() { a.MakeSound("random.bowhit", 1, 1.2/(0.9+a.Level.UpTo(0.2))) }

func (a *Arrow) strike(target *entity.Entity) {
	harm := max(0, min(geom.Ceil(float64(geom.Sqrtf(a.Motion.LenSq()))*a.damage), maxArrowHarm))
	if a.Metadata.Int(metadata.CriticalArrow) != 0 {
		harm += a.Level.Rand.IntN(harm/2 + 2)
	}
	dodges := target.Kind == endermanKind
	blow := entity.Damage{Cause: entity.Shot, Amount: float32(harm), Direct: &a.Entity, By: a.responsible()}
	if a.Fire > 0 && !dodges {
		blow.Ignites = 5
	}
	motion := target.Motion
	if !target.Hurt(blow) {
		a.Motion, a.airTime = a.Motion.Scale(-float64(float32(0.1))), 0
		a.Yaw += 180
		return
	}
	if dodges {
		return
	}
	if target.Living != nil {
		a.lodgeIn(target.Living)
		target.Living.OfferKnockback(a.Shooter, motion)
	}
	a.thud()
	a.Removed = true
}

func (a *Arrow) lodgeIn(victim *entity.Living) {
	victim.Metadata.SetInt(metadata.StuckArrows, min(victim.Metadata.Int(metadata.StuckArrows)+1, math.MaxInt8))
	speed := float64(geom.Sqrtf(a.Motion.FlatLenSq()))
	if a.punch > 0 && speed > 0 {
		push := a.Motion.Scale(float64(a.punch) * float64(float32(0.6)) / speed)
		victim.Push(geom.Vec{X: push.X, Y: 0.1, Z: push.Z})
	}
	archer := a.Shooter
	if archer != nil && !archer.Removed {
		victim.ApplyThorns(archer)
		if archer.Player != nil && victim.Player != nil && archer.Player != victim.Player {
			archer.Player.Client.ArrowHit()
		}
	}
}

func (a *Arrow) Awaits(p *entity.Player) bool {
	return a.stuck && a.quiver == 0 && (a.pickup == forAnyone || a.pickup == forCreative && p.Mode == entity.Creative)
}

func (a *Arrow) Touch(p *entity.Player) {
	stack := item.One(item.Arrow)
	if !p.MayPickUp(&a.Entity, stack) {
		return
	}
	if a.pickup == forCreative || p.Pocket(&stack) {
		a.MakeSound("random.pop", 0.2, a.Level.PopPitch())
		p.Collect(&a.Entity)
	}
}

func (a *Arrow) Load(saved nbt.Compound) error {
	a.damage = tag.NumberOr(saved, "damage", a.damage)
	a.pickup = tag.NumberOr(saved, "pickup", tag.Number[int8](saved, "player"))
	a.stuck, a.stuckAt = nbt.Flag(saved, "inGround"), tag.Cell(saved, "xTile", "yTile", "zTile")
	id, named := block.Named(tag.Text(saved, "inTile"))
	if !named {
		id = block.ID(tag.Number[uint8](saved, "inTile"))
	}
	a.stuckIn = id.With(tag.Number[int](saved, "inData"))
	a.stuckTicks, a.quiver = int(tag.Number[int16](saved, "life")), int(tag.Number[uint8](saved, "shake"))
	return nil
}

// Save cuts the cell to 16 bits, as vanilla does: far out, a loaded arrow sticks anew.
func (a *Arrow) Save(c *nbt.Compound) {
	c.Set("damage", nbt.Double(a.damage))
	c.Set("pickup", nbt.Byte(a.pickup))
	c.Set("inGround", nbt.Bool(a.stuck))
	c.Set("xTile", nbt.Short(a.stuckAt.X))
	c.Set("yTile", nbt.Short(a.stuckAt.Y))
	c.Set("zTile", nbt.Short(a.stuckAt.Z))
	c.Set("inTile", nbt.String("minecraft:"+a.stuckIn.Kind().Name))
	c.Set("inData", nbt.Byte(a.stuckIn.Meta()))
	c.Set("life", nbt.Short(a.stuckTicks))
	c.Set("shake", nbt.Byte(a.quiver))
}
