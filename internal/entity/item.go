package entity

import (
	"encoding/binary"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	lifetime     = 6000 // ticks, of items and orbs
	mergePeriod  = 25
	never        = 32767  // as a delay
	ageless      = -32768 // as Lived
	ownersMargin = 200    // ticks before its end, from when anyone may take an item
)

// Item is a stack that lies in the world.
type Item struct {
	Entity
	Delay int    // ticks until it can be picked up
	Lived int    // ticks of its lifetime that are over
	Owner string // the only player who may pick it up, if any

	stack  item.Stack
	health frailty
	rest   rest
}

func (l *Level) newItem(at geom.Vec, stack item.Stack) *Item {
	it := &Item{stack: stack, health: thingHealth}
	l.spawn(&it.Entity, it, itemKind, at)
	it.Metadata.Define(metadata.Entry{Index: metadata.DroppedStack, Type: metadata.Item})
	it.Metadata.SetItem(metadata.DroppedStack, stack)
	return it
}

// ExpireSoon gives the item the short life of one dropped from the creative menu.
func (it *Item) ExpireSoon() { it.Lived = lifetime - 1200 }

func (it *Item) update() {
	if it.Delay > 0 && it.Delay != never {
		it.Delay--
	}
	if !it.rest.goesOn(&it.Entity) {
		it.move()
	} else if it.Age%mergePeriod == 0 {
		it.merge()
	}
	if it.Lived != ageless {
		it.Lived++
	}
	if it.Lived >= lifetime {
		it.Removed = true
	}
}

func (it *Item) move() {
	before, health := it.Body, it.health
	it.endure(it.Box)
	it.Motion.Y -= thingGravity
	it.NoClip = it.escapeBlocks()
	it.drift()
	if truncated(before.Pos) != truncated(it.Pos) || it.Age%mergePeriod == 0 {
		it.hopOutOfLava()
		it.merge()
	}
	drag := it.slide(0.5)
	it.feelWater(it.Box) // for the second time, as in vanilla
	if it.health == health {
		it.rest.begin(&it.Entity, &before, drag)
	}
}

func truncated(v geom.Vec) [3]int { return [3]int{geom.Trunc(v.X), geom.Trunc(v.Y), geom.Trunc(v.Z)} }

func (it *Item) hurt(cause *Cause, amount float32, _ *Entity) bool {
	if !cause.blast || it.stack.ID != item.NetherStar {
		it.health.suffer(&it.Entity, amount)
	}
	return false
}

// joinPiles lists the item among its like for as long as it has room for more.
func (it *Item) joinPiles() {
	it.berths[byPile].leave()
	if it.stack.Size() < it.stack.Kind().StackSize {
		it.level.piles.enter(&it.Entity, pileSort(it.stack))
	}
}

// pileSort is the same for stacks that are alike, and hardly ever for others.
func pileSort(s item.Stack) uint64 {
	digest := s.Tag.Digest()
	return binary.LittleEndian.Uint64(digest[:]) ^ (uint64(s.ID)<<16 | uint64(uint16(s.Damage)))
}

// merge joins the item and its neighbours, the smaller into the larger.
func (it *Item) merge() {
	l, pile := it.level, it.berths[byPile]
	if pile.grid == nil {
		return
	}
	fits := func(e *Entity) bool { return it.fits(e.self.(*Item)) }
	for _, e := range l.gather(&l.piles, it.Box.Grow(0.5, 0, 0.5), pile.square.sort, fits) {
		if !fits(e) { // any more
			continue
		}
		from, to := it, e.self.(*Item)
		if to.stack.Count < from.stack.Count {
			from, to = to, from
		}
		to.stack.Count += from.stack.Count
		to.Metadata.SetItem(metadata.DroppedStack, to.stack)
		to.Delay, to.Lived, from.Removed = max(to.Delay, from.Delay), min(to.Lived, from.Lived), true
		from.berths[byPile].leave()
		to.joinPiles()
	}
}

func (it *Item) fits(other *Item) bool {
	mergeable := func(it *Item) bool { return !it.Removed && it.Delay != never && it.Lived != ageless }
	a, b := &it.stack, &other.stack
	return it != other && a.Size()+b.Size() <= a.Kind().StackSize && mergeable(it) && mergeable(other) && a.Alike(*b)
}

func (it *Item) offeredTo(p *Player) bool {
	return it.Delay == 0 && p.room.takes(p, it.stack.ID) && (it.Owner == "" || it.Owner == p.Name || lifetime-it.Lived <= ownersMargin)
}

// collect shows nothing unless the whole stack goes.
func (it *Item) collect(p *Player) {
	// The item keeps its stack to the end: a client may be shown it before it is gone.
	if left := it.stack; !p.Pocket(&left) {
		if left.Count != it.stack.Count {
			it.stack, *it.Metadata.Item(metadata.DroppedStack) = left, left // unsent, as in vanilla
			it.joinPiles()
		}
		return
	}
	it.level.PlaySound(Sound{Name: "random.pop", At: p.Pos, Volume: 0.2, Pitch: it.level.popPitch()})
	p.take(&it.Entity)
}

func (l *Level) popPitch() float32 { return (l.spread(0.7) + 1) * 2 }

func (l *Level) loadItem(saved nbt.Compound) *Entity {
	stack, ok := loadStack(saved, "Item")
	if !ok {
		return nil
	}
	it := l.newItem(geom.Vec{}, stack)
	it.health = frailty(uint8(number[int16](saved, "Health")))
	it.Lived, it.Delay = int(number[int16](saved, "Age")), int(number[int16](saved, "PickupDelay"))
	it.Owner = text(saved, "Owner")
	return &it.Entity
}

func (it *Item) save(c *nbt.Compound) {
	c.Set("Item", it.stack.Saved())
	c.Set("Health", nbt.Short(it.health))
	c.Set("Age", nbt.Short(it.Lived))
	c.Set("PickupDelay", nbt.Short(it.Delay))
	if it.Owner != "" {
		c.Set("Owner", nbt.String(it.Owner))
	}
}
