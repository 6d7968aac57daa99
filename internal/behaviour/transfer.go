package behaviour

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
)

// Transfer is how a hopper's try has ended. The better outcome is the greater.
type Transfer uint8

// The outcomes.
const (
	Idle  Transfer = iota // nothing will come of another until something nearby changes
	Tried                 // nothing has moved, but the try shows, or involves an entity
	Moved
)

// Store is the slots that a hopper or a dropper finds at one place: those of a block,
// of both halves of a chest, or of a cart. The zero value has none.
type Store struct {
	set    *Set
	parts  [2]storePart
	count  int
	isCart bool
	waits  bool // for room for a tag
}

type storePart struct {
	inventory.Holder
	pos geom.BlockPos
}

// StoreOf is the store of one block entity.
func (s *Set) StoreOf(holder inventory.Holder, pos geom.BlockPos) Store {
	return Store{set: s, parts: [2]storePart{{holder, pos}}, count: 1}
}

func (s *Set) cartStore(contents *inventory.Container, at geom.Vec) Store {
	return Store{set: s, parts: [2]storePart{{contents, at.Block()}}, count: 1, isCart: true}
}

// StoreAt finds the container in the cell of a point, or else any cart within half a block of it.
func (s *Set) StoreAt(point geom.Vec) Store {
	store, carts := s.blockStore(point.Block()), 0
	if store.Exists() {
		return store
	}
	for e := range s.Level.Carts(cubeAround(point)) {
		if e.Contents() == nil {
			continue
		}
		carts++
		if s.OneIn(carts) {
			store = s.cartStore(e.Contents(), e.Pos)
		}
	}
	return store
}

func cubeAround(point geom.Vec) geom.Box { return geom.Box{Min: point, Max: point}.Shrink(-0.5) }

func (s *Set) blockStore(pos geom.BlockPos) Store {
	store := Store{set: s}
	row := s.Row(s.World.Block(pos))
	if row.Revive == nil { // every container has one
		return store
	}
	first, second, opens := pos, pos, true
	if row.Halves != nil {
		first, second, opens = row.Halves(s, pos)
	}
	if opens {
		store.addBlock(first)
	}
	if opens && second != first {
		store.addBlock(second)
	}
	return store
}

func (st *Store) addBlock(pos geom.BlockPos) {
	holder, ok := st.set.World.BlockEntity(pos).(inventory.Holder)
	if ok {
		st.parts[st.count] = storePart{holder, pos}
		st.count++
	}
}

// Exists reports whether anything was found.
func (st *Store) Exists() bool { return st.count > 0 }

// Fruitless is the outcome of a try at the store that has moved nothing.
func (st *Store) Fruitless() Transfer {
	if st.isCart || st.waits { // a change to either would rouse no sleeping hopper
		return Tried
	}
	return Idle
}

// containerSignal is what a comparator reads from a container.
func (s *Set) containerSignal(pos geom.BlockPos) int {
	store := s.blockStore(pos)
	var slots [len(store.parts)][]item.Stack
	for i, part := range store.parts[:store.count] {
		slots[i] = part.Contents().Slots
	}
	return inventory.Fullness(slots[:]...)
}

// ContentsChanged tells the comparators and the hoppers around a container.
func (s *Set) ContentsChanged(pos geom.BlockPos) {
	s.World.Rouse(pos)
	s.World.NotifyComparators(pos, s.World.Block(pos).ID())
}

func (st *Store) changed() {
	for i := 0; i < st.count && !st.isCart; i++ {
		st.set.ContentsChanged(st.parts[i].pos)
	}
}

// TakeOne moves one item of a stack in through a side, and reports whether it fitted.
func (st *Store) TakeOne(from *item.Stack, side geom.Face) bool {
	return st.take(from, 1, side) > 0
}

func (st *Store) hasRoom(stack item.Stack, side geom.Face) bool {
	return slices.ContainsFunc(st.parts[:st.count], func(part storePart) bool { return inventory.HasRoom(part.Holder, stack, side) })
}

// take moves up to some items in, and returns how many went.
func (st *Store) take(from *item.Stack, most int, side geom.Face) (moved int) {
	if from.Tag != nil && st.hasRoom(*from, side) && !st.set.MayMove(*from, most, st.parts[0].pos) {
		st.waits = true
		return 0
	}
	for _, part := range st.parts[:st.count] {
		moved += inventory.Insert(part.Holder, from, most-moved, side)
	}
	if moved > 0 {
		st.changed()
	}
	return moved
}

// PullFrom is a hopper's pull into this store, from the container at a point, or else
// from the items that lie within half a block of it.
func (st *Store) PullFrom(point geom.Vec) Transfer {
	source := st.set.StoreAt(point)
	if source.Exists() {
		return st.drain(&source)
	}
	outcome := Idle
	for _, e := range st.set.Level.ItemsIn(cubeAround(point)) {
		if st.swallow(e.Actor.(*entity.Item)) {
			return Moved
		}
		outcome = Tried
	}
	return outcome
}

func (st *Store) drain(source *Store) Transfer {
	outcome := source.Fruitless()
	for _, part := range source.parts[:source.count] {
		// Vanilla takes the item out before it tries it, which a comparator may notice.
		watched := !source.isCart && part.ShowsEachChange() && st.set.World.HasComparators(part.pos)
		for _, index := range part.Reach(geom.Down) {
			slot := &part.Contents().Slots[index]
			portion := part.Portion(index)
			if portion == 0 {
				continue
			}
			if watched {
				st.set.showWithout(part.pos, slot, portion)
			}
			if st.take(slot, portion, geom.Up) > 0 {
				source.changed()
				return Moved
			}
			if watched {
				st.set.ContentsChanged(part.pos)
				outcome = Tried
			}
		}
	}
	return max(outcome, st.Fruitless())
}

// showWithout lets comparators see a container while some items of a slot are out.
func (s *Set) showWithout(pos geom.BlockPos, slot *item.Stack, count int) {
	out := slot.Take(count)
	s.ContentsChanged(pos)
	*slot = out.WithCount(out.Size() + slot.Size())
}

func (st *Store) swallow(it *entity.Item) (whole bool) {
	rest := it.Stack()
	st.take(&rest, rest.Size(), geom.Up)
	it.Leave(rest)
	return rest.Empty()
}

// PullInto is a hopper's pull for a cart. It reports whether anything has moved.
func (s *Set) PullInto(cart *inventory.Container, point geom.Vec) bool {
	store := s.cartStore(cart, point)
	return store.PullFrom(point) == Moved
}

// Swallow moves as much of a dropped item into a cart as fits, and reports whether that was all.
func (s *Set) Swallow(cart *inventory.Container, it *entity.Item) bool {
	store := s.cartStore(cart, it.Pos)
	return store.swallow(it)
}

// SlotReplaced follows a command's change to a slot. As in vanilla, comparators hear
// of it only from some containers, and from a furnace only of its input.
func (s *Set) SlotReplaced(pos geom.BlockPos) {
	s.World.Rouse(pos)
	holder, holds := s.World.BlockEntity(pos).(inventory.Holder)
	furnace, smelts := holder.(interface{ HasNewInput() bool })
	if holds && holder.ShowsEachChange() || smelts && furnace.HasNewInput() {
		s.ContentsChanged(pos)
	}
}
