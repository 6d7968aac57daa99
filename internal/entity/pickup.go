package entity

import (
	"slices"

	"mc47/internal/item"
)

// pickup is an entity that players collect by coming near.
type pickup interface {
	offeredTo(p *Player) bool
	collect(p *Player)
}

func (p *Player) pickUp() {
	if !p.Alive() || p.Mode == Spectator {
		return
	}
	p.room.known = false
	offered := func(e *Entity) bool {
		thing, ok := e.self.(pickup)
		return ok && thing.offeredTo(p)
	}
	for _, e := range p.level.gather(&p.level.loose, p.Box.Grow(1, 0.5, 1), 0, offered) {
		if offered(e) { // still
			e.self.(pickup).collect(p)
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
			if slot := &p.Inventory.Main[i]; slot.Empty() {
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

func (p *Player) take(e *Entity) {
	p.level.observer.Collected(e, p)
	e.Removed = true
}
