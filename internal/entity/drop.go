package entity

import (
	"math"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// Ticks before an item can be picked up.
const (
	spilledDelay = 10
	thrownDelay  = 40
)

// Hop is the speed with which drops and TNT start upward.
const Hop = float64(float32(0.2))

// SpawnItem adds a dropped item that can be picked up at once. An empty stack
// gives an item that is never in the level.
func (l *Level) SpawnItem(at, motion geom.Vec, stack item.Stack) *Item {
	it := l.newItem(at, stack)
	it.Motion, it.Yaw = motion, l.UpTo(360)
	if !stack.Empty() {
		l.Add(&it.Entity)
	}
	return it
}

// Spill drops a stack with a small hop.
func (l *Level) Spill(at geom.Vec, stack item.Stack) *Item {
	it := l.SpawnItem(at, geom.Vec{X: float64(l.UpTo(0.2) - 0.1), Y: Hop, Z: float64(l.UpTo(0.2) - 0.1)}, stack)
	it.Delay = spilledDelay
	return it
}

// DropFromBlock drops a stack within a cell, unless the rule doTileDrops is off.
func (l *Level) DropFromBlock(pos geom.BlockPos, stack item.Stack) {
	if l.World.Rules.On(world.DoTileDrops) {
		within := func() float64 { return 0.25 + float64(l.UpTo(0.5)) }
		l.Spill(pos.Corner().Add(geom.Vec{X: within(), Y: within(), Z: within()}), stack)
	}
}

// Drop throws a stack the way the player looks. Where it would not be saved, the
// player gets it back, and the item is never in the level.
func (p *Player) Drop(stack item.Stack) *Item {
	l := p.Level
	motion := p.Aim(0, 0.3).Up(float64(0.1 + l.Spread(0.1)))
	return p.letGo(stack, motion.Add(l.Sideways(l.UpTo(0.02))))
}

// DropDecoy throws an item that is only shown, for a tick.
func (p *Player) DropDecoy(stack item.Stack) {
	if p.mayDrop() {
		it := p.Drop(stack)
		it.Delay, it.Lived = never, lifetime-1
	}
}

// DropHeld throws one of the held items, or all.
func (p *Player) DropHeld(wholeStack bool) {
	held, count := p.Inventory.Held(), 1
	if wholeStack {
		count = held.Size()
	}
	if held.Empty() || p.Mode == Spectator {
		return
	}
	thrown := held.Take(count)
	if !p.MayThrowAway(thrown) {
		held.Fill(&thrown, item.MaxCount)
		p.Inventory.Keep(thrown)
		p.Client.ResendInventory()
		return
	}
	p.Drop(thrown).thrower = p.Name
	p.Count(stat.Drop, 1)
}

// scatterInventory drops what a dead player carried.
func (p *Player) scatterInventory() {
	for _, stack := range p.Inventory.TakeAll() {
		p.letGo(stack, p.Level.Sideways(p.Level.UpTo(0.5)).Up(Hop))
	}
}

func (p *Player) letGo(stack item.Stack, motion geom.Vec) *Item {
	l := p.Level
	at := p.Pos.Up(-float64(float32(0.3))).Up(float64(p.eyeHeight()))
	it := l.newItem(at, stack)
	it.Motion, it.Yaw, it.Delay = motion, l.UpTo(360), thrownDelay
	switch {
	case stack.Empty():
	case l.World.Column(at.Chunk()) == nil:
		p.dropLater(it)
	case p.mayDrop():
		l.Add(&it.Entity)
	default:
		p.withhold(stack)
	}
	return it
}

// dropLater is for a player who has come ahead of the ground. Meanwhile the item is saved with the player.
func (p *Player) dropLater(it *Item) {
	l, box := p.Level, p.Box
	_, err := l.World.Request(it.Pos.Chunk())
	if err != nil {
		p.withhold(it.stack)
		return
	}
	p.waitingDrops = append(p.waitingDrops, it)
	l.World.WhenActive(it.Pos.Chunk(), it.Pos.Chunk(), func(error) {
		p.waitingDrops = slices.DeleteFunc(p.waitingDrops, func(other *Item) bool { return other == it })
		if !p.Removed && l.World.Keeps(it.Pos, box) {
			l.Add(&it.Entity)
		} else { // a player who has left has taken it along
			p.withhold(it.stack)
		}
	})
}

// HasWaitingDrops reports whether something that the player has let go of waits for the ground.
func (p *Player) HasWaitingDrops() bool { return len(p.waitingDrops) > 0 }

// Sideways is a horizontal motion in a random direction.
func (l *Level) Sideways(speed float32) geom.Vec {
	angle := l.UpTo(2 * math.Pi)
	return geom.Vec{X: float64(-geom.Sin(angle) * speed), Z: float64(geom.Cos(angle) * speed)}
}

// Aim is the way the entity looks. Lift raises only its vertical part, by some degrees.
func (e *Entity) Aim(lift, length float32) geom.Vec {
	yaw, pitch := Radians(e.Yaw), Radians(e.Pitch)
	return geom.Vec{
		X: float64(-geom.Sin(yaw) * geom.Cos(pitch) * length),
		Y: float64(-geom.Sin(Radians(e.Pitch-lift)) * length),
		Z: float64(geom.Cos(yaw) * geom.Cos(pitch) * length),
	}
}

// Radians converts in the order that vanilla does for throwing.
func Radians(degrees float32) float32 { return degrees / 180 * math.Pi }
