package entity

import (
	"slices"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// Stand-in terrain is not what is really there, and is never saved. So it harms
// no player, and nothing is left in it.

const (
	withheldTag = "WithheldItems"
	unplacedTag = "SpawnedInStandIn"
	// maxCreativeWithheld is more stacks than a death drops. Further ones cost nothing.
	maxCreativeWithheld = 64
)

// detour is a player's time in stand-in terrain, and any fall that began there.
type detour struct {
	active bool
	// from is the last real position, or where the player came into the world.
	from  geom.Vec
	known bool
	// unplaced says that it spawned in a stand-in, and so has no real position yet.
	unplaced bool
}

// InStandIn reports whether the player touches stand-in terrain.
func (p *Player) InStandIn() bool { return p.Level.World.StandIn(p.Box) }

// followDetour starts a step, when the player is where its last move has put it.
func (p *Player) followDetour() {
	d, inside := &p.detour, p.InStandIn()
	if inside && !d.active {
		d.active = true
		p.Client.EnteredStandIn()
	}
	if d.active {
		p.Fire, p.FallDistance = min(p.Fire, 0), 0
		p.Metadata.SetInt(metadata.Air, maxAir)
		falling := !p.OnGround && !p.InWater && !p.Flying
		d.active = inside || falling
	}
	d.unplaced = d.unplaced && d.active
	if !d.active || !d.known {
		d.from, d.known = p.Pos, true
	}
}

func (p *Player) shelteredFrom(cause *Cause) bool {
	return p.InStandIn() || p.detour.active && cause == Falling
}

// leaveVoid ends a fall through a floor that the stand-in lacks.
func (p *Player) leaveVoid() {
	p.Motion = geom.Vec{}
	p.Place(p.detour.from)
	p.Client.Displaced()
}

// saveDetour saves a player where it was before, since the real chunk may have
// rock or lava where it is.
func (p *Player) saveDetour(c *nbt.Compound) {
	d := &p.detour
	c.Delete(unplacedTag)
	if d.unplaced {
		c.Set(unplacedTag, nbt.Bool(true))
	}
	if d.known && (d.active || p.InStandIn()) {
		c.Set("Pos", tag.Vec(d.from))
		c.Set("Motion", tag.Vec(geom.Vec{}))
		c.Set("FallDistance", nbt.Float(0))
		c.Set("Fire", nbt.Short(0))
	}
}

// mayDrop reports whether an item that the player lets go of would be saved.
func (p *Player) mayDrop() bool { return p.Level.World.Keeps(p.Pos, p.Box) }

// withhold keeps a stack with the player that it cannot drop here.
func (p *Player) withhold(stack item.Stack) {
	if !stack.Empty() && (p.Mode != Creative || len(p.withheld) < maxCreativeWithheld) {
		p.withheld = append(p.withheld, stack)
	}
}

// returnWithheld puts stacks back in the inventory. One that does not fit waits
// for room, or for real ground to be dropped on.
func (p *Player) returnWithheld() {
	for len(p.withheld) > 0 && p.Alive() {
		first := &p.withheld[0]
		if !p.Pocket(first) {
			if p.detour.active || !p.Level.World.Active(p.Pos.Chunk()) || !p.mayDrop() {
				return
			}
			p.Drop(*first)
		}
		p.withheld = slices.Delete(p.withheld, 0, 1)
	}
}

func (p *Player) saveWithheld(c *nbt.Compound) {
	var saved []nbt.Compound
	for _, stack := range p.withheld {
		saved = append(saved, stack.Saved())
	}
	for _, it := range p.waitingDrops {
		saved = append(saved, it.stack.Saved())
	}
	c.Delete(withheldTag)
	if len(saved) > 0 {
		c.Set(withheldTag, nbt.ListOf(saved...))
	}
}

func (p *Player) loadWithheld(saved nbt.Compound) {
	for _, tags := range nbt.Items[nbt.Compound](saved, withheldTag) {
		stack, ok := item.Load(tags)
		if ok {
			p.withhold(stack)
		}
	}
}

// stopBeforeStandIn makes its edge a wall to an object that is about to move.
func (e *Entity) stopBeforeStandIn() {
	const margin = 0.5 // more than a current or a nudge out of a block adds in a tick
	ahead := geom.Vec{X: max(-maxSpeed, min(e.Motion.X, maxSpeed)), Z: max(-maxSpeed, min(e.Motion.Z, maxSpeed))}
	w := e.Level.World
	if w.StandIn(e.Box.Sweep(ahead).Grow(margin, 0, margin)) && !w.StandIn(e.Box) {
		e.Motion.X, e.Motion.Z = 0, 0
	}
}

// updateBesideStandIn is an object's update in a world that has damage.
func (e *Entity) updateBesideStandIn() {
	w, before := e.Level.World, e.Pos
	wasClear := !w.StandIn(e.Box)
	e.stopBeforeStandIn()
	e.Actor.Update()
	if wasClear && w.StandIn(e.Box) {
		e.Place(before)
	}
}
