package vehicle

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/physics"
)

const (
	boatTopSpeed  = 0.35
	wreckingSpeed = 0.2975
	wreckingFall  = 3

	// The thrust closes a share of the gap to one of its limits in each tick.
	leastThrust, mostThrust = 0.07, 0.35
	thrustLag               = 35
)

type boat struct {
	hull
	thrust float64
}

// MakeBoat is the maker of boats.
func MakeBoat(l *entity.Level, kind *entity.Kind) entity.Actor {
	b := &boat{thrust: leastThrust}
	b.build(l, b, kind)
	b.StoppedBy = physics.AllEntities
	return b
}

// NewBoat returns a boat that is not in the level yet.
func NewBoat(l *entity.Level, at geom.Vec, yaw float32) *entity.Entity {
	b := MakeBoat(l, entity.BoatKind).Base()
	b.Place(at)
	b.Yaw = yaw
	return b
}

func (b *boat) Update() {
	from := b.Pos
	b.FeelSurroundings(b.Waterline())
	b.settle()
	speedBefore := b.speed()
	b.float()
	b.row(speedBefore)
	b.clearTheWay()
	if b.OnGround {
		b.Motion = b.Motion.Scale(0.5)
	}
	b.LimitSpeed()
	b.Shoved(b.Motion)
	if b.HitWall && speedBefore > wreckingSpeed {
		b.wreck()
	} else {
		b.scaleSpeed(float64(float32(0.99)))
		b.Motion.Y *= float64(float32(0.95))
	}
	b.turn(from)
	b.BumpItsLike()
}

func (b *boat) float() {
	immersion := b.immersion()
	if immersion < 1 {
		b.Motion.Y += float64(entity.Gravity * (float64(immersion*2) - 1))
		return
	}
	if b.Motion.Y < 0 {
		b.Motion.Y /= 2
	}
	b.Motion.Y += float64(float32(0.007))
}

// immersion is the share of the slices of its box that touch water.
func (b *boat) immersion() (share float64) {
	const slices, draught = 5, 0.125
	slice, height := b.Box, b.Box.Max.Y-b.Box.Min.Y
	for i := range slices {
		slice.Min.Y = b.Box.Min.Y + height*float64(i)/slices - draught
		slice.Max.Y = b.Box.Min.Y + height*float64(i+1)/slices - draught
		if b.touchesWater(slice) {
			share += 1.0 / slices
		}
	}
	return share
}

func (b *boat) touchesWater(slice geom.Box) bool {
	const levels = 8 // from there on the water is falling, and fills its cell
	for pos := range slice.Cells() {
		state := b.Level.World.Block(pos)
		surface := float64(pos.Y + 1)
		if state.Meta() < levels {
			surface -= float64(state.Meta()) / levels
		}
		if state.IsWater() && surface >= slice.Min.Y {
			return true
		}
	}
	return false
}

// row applies the rider's keys. The thrust builds up for as long as the boat gains speed.
func (b *boat) row(speedBefore float64) {
	driver := b.driver()
	if driver != nil {
		way := ahead(driver.Yaw - float32(driver.Keys.Sideways*90))
		b.Motion = b.Motion.Add(way.Scale(b.thrust).Scale(float64(driver.Keys.Forward)).Scale(float64(float32(0.05))))
	}
	speed := b.speed()
	if speed > boatTopSpeed {
		b.scaleSpeed(boatTopSpeed / speed)
		speed = boatTopSpeed
	}
	if speed > speedBefore && b.thrust < mostThrust {
		b.thrust += (mostThrust - b.thrust) / thrustLag
	} else {
		b.thrust -= (b.thrust - leastThrust) / thrustLag
	}
}

var boatCorners = [...]geom.Vec{{X: -0.4, Z: -0.4}, {X: 0.4, Z: -0.4}, {X: -0.4, Z: 0.4}, {X: 0.4, Z: 0.4}}

// clearTheWay removes snow and lily pads.
func (b *boat) clearTheWay() {
	w := b.Level.World
	for _, corner := range boatCorners {
		for dy := range 2 {
			pos := b.Pos.Add(corner).Block().Add(0, dy, 0)
			switch w.Block(pos).ID() {
			case block.SnowLayer:
				w.SetBlock(pos, 0)
			case block.LilyPad:
				b.Level.Hooks.Destroy(pos)
			}
		}
	}
}

// Shoved is any move of the boat. Landing does not end a short fall: only water does.
func (b *boat) Shoved(d geom.Vec) {
	out := b.Move(&b.Level.Space, d)
	overWater := b.Level.World.Block(b.Pos.Block().Side(geom.Down)).IsWater()
	switch {
	case b.OnGround && b.FallDistance > wreckingFall:
		b.PassFallOn(b.FallDistance)
		b.wreck()
		b.FallDistance = 0
	case !b.OnGround && !overWater && out.Moved.Y < 0:
		b.FallDistance = float32(float64(b.FallDistance) - out.Moved.Y)
	}
	b.FeelContact(out)
}

func (b *boat) wreck() {
	const planks, sticks = 3, 2
	if b.Removed {
		return
	}
	b.Removed = true
	for range planks {
		b.drop(item.One(item.ID(block.Planks)))
	}
	for range sticks {
		b.drop(item.One(item.Stick))
	}
}

func (b *boat) turn(from geom.Vec) {
	const sharpest = 20 // degrees
	yaw, moved := heading(from, b.Pos)
	if moved {
		turn := math.Mod(float64(yaw)-float64(b.Yaw), 360)
		if turn >= 180 {
			turn -= 360
		} else if turn < -180 {
			turn += 360
		}
		b.Yaw = float32(float64(b.Yaw) + max(-sharpest, min(turn, sharpest)))
	}
	b.Look = geom.Look{Yaw: geom.Mod360(b.Yaw)}
}

func (b *boat) Bump(visitor *entity.Entity) { visitor.PushApart(&b.Entity) }

func (b *boat) Seat() geom.Vec {
	const fromCentre, lowered = 0.4, 0.3
	sin, cos := math.Sincos(float64(b.Yaw) * math.Pi / 180)
	return b.Pos.Add(geom.Vec{X: float64(cos * fromCentre), Y: -lowered, Z: float64(sin * fromCentre)})
}

// Interact takes the seat from any rider but a player.
func (b *boat) Interact(p *entity.Player) bool {
	if b.Rider != nil && b.Rider.Player == nil {
		b.Rider.LeaveVehicle()
	}
	p.Mount(&b.Entity)
	return true
}

// Refuses is true of its rider's own projectiles.
func (b *boat) Refuses(d entity.Damage) bool {
	return b.Rider != nil && d.By == b.Rider && d.Direct != nil && d.Direct != d.By
}

// Suffer does not let the rider off, who stays where the seat was.
func (b *boat) Suffer(d entity.Damage) bool {
	if b.Removed || !b.dent(d) {
		return true
	}
	if !d.ByCreative() {
		b.drop(item.One(item.Boat))
	}
	b.Removed = true
	return true
}

func (*boat) Load(nbt.Compound) error { return nil }
func (*boat) Save(*nbt.Compound)      {}
