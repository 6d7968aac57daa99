package entity

import (
	"slices"

	"mc47/internal/item"
)

func (p *Player) pickUp() {
	if !p.Alive() || p.Mode == Spectator {
		return
	}
	p.room.known = false
	awaits := func(e *Entity) bool { return e.Actor.(Toucher).Awaits(p) }
	for _, e := range p.Level.gather(&p.Level.touchers, p.Box.Grow(1, 0.5, 1), 0, awaits) {
		if awaits(e) { // still
			e.Actor.(Toucher).Touch(p)
		}
	}
}

// room sums up what an inventory has space for, once in a step, so that a full
// one is not searched for every item of a heap.
type room struct {
	known    bool
	anything bool
	topUps   []item.ID
}

// takes reports false only if none of an item fits.
func (r *room) takes(p *Player, id item.ID) bool {
	if !r.known {
		r.known, r.anything, r.topUps = true, p.Mode == Creative, r.topUps[:0]
		for i := range p.Inventory.Main {
			slot := &p.Inventory.Main[i]
			if slot.Empty() {
				r.anything = true
			} else if slot.Size() < slot.Kind().StackSize {
				r.topUps = append(r.topUps, slot.ID)
			}
		}
	}
	return r.anything || slices.Contains(r.topUps, id)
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
