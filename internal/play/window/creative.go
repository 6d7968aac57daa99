package window

import (
	"errors"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

// Each stack thrown from the creative menu adds to a counter that falls by one a tick.
const (
	creativeDropCost = 20
	maxCreativeDrops = 200
)

var errHoldsCommands = errors.New("only an operator can make one that runs commands")

func (s *Set) handleCreativeSlot(p *packet.CreativeSlot) {
	stack := p.Item
	countValid := stack.Empty() || stack.Count >= 1 && stack.Count <= item.MaxCount
	if s.player.Mode != entity.Creative || !countValid || p.Slot == 0 || p.Slot >= inventory.OwnSlots {
		return
	}
	stack.Damage = max(stack.Damage, 0)
	stack = s.withPickedBlockEntity(stack)
	err := stack.Check()
	switch {
	case err != nil && !stack.Empty():
		s.Refuse("That item is refused: ", err)
	case stack.HoldsCommands() && !s.has(stack) && !s.player.MakesMaps():
		s.Refuse("That item is refused: ", errHoldsCommands)
	case p.Slot > 0:
		s.setCreativeSlot(int(p.Slot), stack)
	case !stack.Empty():
		s.dropFromCreativeMenu(stack)
	}
}

func (s *Set) setCreativeSlot(slot int, stack item.Stack) {
	own := s.own
	if !s.movesOwnTag(slot, stack.Tag) {
		err := s.client.AdmitToInventory(stack.Tag)
		if err != nil {
			s.Refuse("That item is refused: ", err)
			return
		}
	}
	displaced := own.Stacks()[slot]
	if displaced.Tag != nil {
		s.lifted = displaced
	}
	own.Set(slot, stack)
	own.locked = false
}

// movesOwnTag reports whether a refusal could cost the player its only item with a tag.
// A creative client keeps its cursor to itself: it moves a stack by emptying one slot
// and filling another, in either order. It has no crafting grid, whose stacks get dropped.
func (s *Set) movesOwnTag(slot int, tag *item.Tag) bool {
	if tag == nil || slot < inventory.FirstArmourSlot {
		return false
	}
	copies := s.copiesOf(tag)
	return copies == 1 || copies == 0 && s.lifted.Tag.Equal(tag)
}

// has reports whether the player only moves or copies a stack of its own. The same tag on
// another item would not be that: a draft's pages are plain text, and a written book's are not.
func (s *Set) has(stack item.Stack) bool {
	same := func(own item.Stack) bool { return own.ID == stack.ID && own.Tag.Equal(stack.Tag) }
	return same(s.lifted) || slices.ContainsFunc(s.own.Stacks(), same)
}

func (s *Set) copiesOf(tag *item.Tag) (copies int) {
	for _, stack := range s.own.Stacks() {
		if stack.Tag.Equal(tag) {
			copies++
		}
	}
	return copies
}

func (s *Set) dropFromCreativeMenu(stack item.Stack) {
	if s.creativeDrops >= maxCreativeDrops {
		return
	}
	err := s.client.AdmitNearby(stack.Tag)
	if err != nil {
		if s.lifted.Tag.Equal(stack.Tag) && s.copiesOf(stack.Tag) == 0 {
			s.player.Inventory.Add(&stack)
		}
		s.Refuse("The item is not dropped: ", err)
		return
	}
	s.creativeDrops += creativeDropCost
	if !s.player.MayThrowAway(stack) {
		s.player.Inventory.Keep(stack)
		return
	}
	s.player.Drop(stack).ExpireSoon()
}

// withPickedBlockEntity completes a block picked with Ctrl held. The client names
// the place, since it does not know what a chest holds.
func (s *Set) withPickedBlockEntity(stack item.Stack) item.Stack {
	picked := stack.Part("BlockEntityTag")
	x, hasX := nbt.Number[int32](picked, "x")
	y, hasY := nbt.Number[int32](picked, "y")
	z, hasZ := nbt.Number[int32](picked, "z")
	source := s.player.Level.World.BlockEntity(geom.BlockPos{X: int(x), Y: int(y), Z: int(z)})
	if !hasX || !hasY || !hasZ || source == nil {
		return stack
	}
	isPlace := func(f nbt.Field) bool { return f.Name == "x" || f.Name == "y" || f.Name == "z" }
	stack = stack.With(slices.DeleteFunc(slices.Clone(source.Saved()), isPlace), "BlockEntityTag")
	s.client.NoteBuilt(stack.Tag)
	return stack
}
