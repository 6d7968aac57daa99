package entity

import (
	"encoding/binary"
	"errors"

	"mc47/internal/entity/tag"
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

	thrower string // the player from whose hand it was dropped, if any
	stack   item.Stack
	health  itemHealth
	rest    rest
}

func (l *Level) newItem(at geom.Vec, stack item.Stack) *Item {
	it := &Item{stack: stack, health: fullItemHealth}
	l.Init(it, ItemKind, at)
	it.Metadata.SetItem(metadata.DroppedStack, stack)
	return it
}

// MakeItem is the maker of dropped items.
func MakeItem(l *Level, _ *Kind) Actor { return l.newItem(geom.Vec{}, item.Stack{}) }

// ExpireSoon gives the item the short life of one dropped from the creative menu.
func (it *Item) ExpireSoon() { it.Lived = lifetime - 1200 }

func (it *Item) Update() {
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
	it.FeelSurroundings(it.Box)
	it.Motion.Y -= Gravity
	it.NoClip = it.escapeBlocks()
	it.Drift()
	if truncated(before.Pos) != truncated(it.Pos) || it.Age%mergePeriod == 0 {
		it.hopOutOfLava()
		it.merge()
	}
	drag := it.slide(0.5)
	it.FeelWater(it.Box) // for the second time, as in vanilla
	if it.health == health {
		it.rest.begin(&it.Entity, &before, drag)
	}
}

func truncated(v geom.Vec) [3]int { return [3]int{geom.Trunc(v.X), geom.Trunc(v.Y), geom.Trunc(v.Z)} }

// Suffer wears the item away. Blasts spare a nether star.
func (it *Item) Suffer(d Damage) bool {
	if !d.Cause.blast || it.stack.ID != item.NetherStar {
		it.health.suffer(&it.Entity, d.Amount)
	}
	return false
}

// joinPiles lists the item among its like for as long as it has room for more.
func (it *Item) joinPiles() {
	it.listings[byPile].leave()
	if it.stack.Size() < it.stack.Kind().StackSize {
		it.Level.piles.enter(&it.Entity, pileSort(it.stack))
	}
}

// pileSort is the same for stacks that are alike, and hardly ever for others.
func pileSort(s item.Stack) uint64 {
	digest := s.Tag.Digest()
	return binary.LittleEndian.Uint64(digest[:]) ^ (uint64(s.ID)<<16 | uint64(uint16(s.Damage)))
}

// merge joins the item and its neighbours, the smaller into the larger.
func (it *Item) merge() {
	l, pile := it.Level, it.listings[byPile]
	if pile.grid == nil {
		return
	}
	fits := func(e *Entity) bool { return it.fits(e.Actor.(*Item)) }
	for _, e := range l.gather(&l.piles, it.Box.Grow(0.5, 0, 0.5), pile.square.sort, fits) {
		if !fits(e) { // any more
			continue
		}
		from, to := it, e.Actor.(*Item)
		if to.stack.Count < from.stack.Count {
			from, to = to, from
		}
		to.stack.Count += from.stack.Count
		to.Metadata.SetItem(metadata.DroppedStack, to.stack)
		to.Delay, to.Lived, from.Removed = max(to.Delay, from.Delay), min(to.Lived, from.Lived), true
		from.listings[byPile].leave()
		to.joinPiles()
	}
}

func (it *Item) fits(other *Item) bool {
	mergeable := func(it *Item) bool { return !it.Removed && it.Delay != never && it.Lived != ageless }
	a, b := &it.stack, &other.stack
	return it != other && a.Size()+b.Size() <= a.Kind().StackSize && mergeable(it) && mergeable(other) && a.Alike(*b)
}

func (it *Item) Awaits(p *Player) bool {
	return it.Delay == 0 && p.freeSpace.takes(p, it.stack.ID) && (it.Owner == "" || it.Owner == p.Name || lifetime-it.Lived <= ownersMargin)
}

// Touch shows nothing unless the whole stack goes.
func (it *Item) Touch(p *Player) {
	if !p.MayPickUp(&it.Entity, it.stack) {
		return
	}
	// The item keeps its stack to the end: a client may be shown it before it is gone.
	left := it.stack
	if !p.Pocket(&left) {
		if left.Count != it.stack.Count {
			it.stack, *it.Metadata.Item(metadata.DroppedStack) = left, left // unsent, as in vanilla
			it.joinPiles()
		}
		return
	}
	p.countPickup(it)
	it.Level.PlaySound(Sound{Name: "random.pop", At: p.Pos, Volume: 0.2, Pitch: it.Level.PopPitch()})
	p.Collect(&it.Entity)
}

// PopPitch rolls the pitch of the sound of a pickup.
func (l *Level) PopPitch() float32 { return (l.Spread(0.7) + 1) * 2 }

var errUnknownItem = errors.New("it holds no item that 1.8 has")

func (it *Item) Load(saved nbt.Compound) error {
	stack, ok := tag.Stack(saved, "Item")
	if !ok {
		return errUnknownItem
	}
	it.stack = stack
	it.Metadata.SetItem(metadata.DroppedStack, stack)
	it.health = itemHealth(uint8(tag.Number[int16](saved, "Health")))
	it.Lived, it.Delay = int(tag.Number[int16](saved, "Age")), int(tag.Number[int16](saved, "PickupDelay"))
	it.Owner, it.thrower = tag.Text(saved, "Owner"), tag.Text(saved, "Thrower")
	return nil
}

func (it *Item) Save(c *nbt.Compound) {
	c.Set("Item", it.stack.Saved())
	c.Set("Health", nbt.Short(it.health))
	c.Set("Age", nbt.Short(it.Lived))
	c.Set("PickupDelay", nbt.Short(it.Delay))
	if it.thrower != "" {
		c.Set("Thrower", nbt.String(it.thrower))
	}
	if it.Owner != "" {
		c.Set("Owner", nbt.String(it.Owner))
	}
}

// itemHealth is the health of an item or an orb.
type itemHealth int

const fullItemHealth itemHealth = 5

func (f *itemHealth) suffer(e *Entity, amount float32) {
	e.VelocityChanged = true
	*f = itemHealth(geom.Trunc(float64(float32(*f) - amount)))
	if *f <= 0 {
		e.Removed = true
	}
}
