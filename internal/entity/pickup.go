package entity

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/item"
)

func (p *Player) pickUp() {
	if !p.Alive() || p.Mode == Spectator {
		return
	}
	p.freeSpace.known = false
	awaits := func(e *Entity) bool { return e.Actor.(Toucher).Awaits(p) }
	for _, e := range p.Level.gather(&p.Level.touchers, p.pickupReach(), 0, awaits) {
		if awaits(e) { // still
			e.Actor.(Toucher).Touch(p)
		}
	}
}

func (p *Player) pickupReach() geom.Box {
	if p.Vehicle == nil || p.Vehicle.Removed {
		return p.Box.Grow(1, 0.5, 1)
	}
	return p.Box.Union(p.Vehicle.Box).Grow(1, 0, 1)
}

// freeSpace sums up what an inventory has room for, once in a step, so that a full
// one is not searched for every item of a heap.
type freeSpace struct {
	known    bool
	anything bool
	topUps   []item.ID
}

// takes reports false only if none of an item fits.
func (space *freeSpace) takes(p *Player, id item.ID) bool {
	if !space.known {
		space.known, space.anything, space.topUps = true, p.Mode == Creative, space.topUps[:0]
		for i := range p.Inventory.Main {
			slot := &p.Inventory.Main[i]
			if slot.Empty() {
				space.anything = true
			} else if slot.Size() < slot.Kind().StackSize {
				space.topUps = append(space.topUps, slot.ID)
			}
		}
	}
	return space.anything || slices.Contains(space.topUps, id)
}

// Pocket moves a stack into the inventory, and reports whether all of it went.
// What does not fit a creative player's is destroyed.
func (p *Player) Pocket(stack *item.Stack) bool {
	p.Inventory.Add(stack)
	if p.Mode == Creative {
		*stack = item.Stack{}
	}
	return stack.Empty()
}

// Collect shows an entity fly to the player, and removes it.
func (p *Player) Collect(e *Entity) {
	p.Level.Audience.Collected(e, &p.Entity)
	p.Client.PickedUp()
	e.Removed = true
}
