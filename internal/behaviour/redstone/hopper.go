package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	hopperSlots    = 5
	hopperCooldown = 8
	lockedBit      = 8 // while it is powered
	// hopperPatience is after how many ticks without work a hopper sleeps. One in a busy line never does.
	hopperPatience = 20
)

// hopper is the block entity.
type hopper struct {
	inventory.Container
	set      *behaviour.Set
	pos      geom.BlockPos
	cooldown int
	idle     int // ticks
}

func defineHopper(t *behaviour.Table) {
	row := behaviour.ContainerBlock(reviveHopper, openSlots("hopper"))
	row.Added, row.NeighbourChanged = lockHopper, behaviour.OnAnyUpdate(lockHopper)
	t.Define(block.Hopper, row)
}

func reviveHopper(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &hopper{
		Container: inventory.LoadContainer(saved, hopperSlots), set: s, pos: pos,
		cooldown: int(tag.Number[int32](saved, "TransferCooldown")),
	}
}

func (h *hopper) Saved() nbt.Compound {
	saved := h.Container.Saved()
	saved.Set("TransferCooldown", nbt.Int(h.cooldown))
	return saved
}

func lockHopper(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	s.World.SetBlockUnseen(pos, state.WithBit(lockedBit, s.Powered(pos)))
}

// ShowsEachChange is false: comparators hear of a hopper only once an item has moved.
func (h *hopper) ShowsEachChange() bool { return false }

// Received keeps an item from running through a line of hoppers in one tick.
func (h *hopper) Received() {
	if h.cooldown <= 1 {
		h.cooldown = hopperCooldown
	}
}

func (h *hopper) Tick() {
	h.cooldown = max(h.cooldown-1, 0)
	if h.cooldown > 0 {
		h.idle = 0
		return
	}
	outcome := behaviour.Idle
	state := h.set.World.Block(h.pos)
	if !state.HasBit(lockedBit) {
		outcome = max(h.push(spoutOf(state)), h.pull())
	}
	switch outcome {
	case behaviour.Moved:
		h.cooldown = hopperCooldown
		h.set.ContentsChanged(h.pos)
	case behaviour.Tried:
		h.idle = 0
	case behaviour.Idle:
		h.rest()
	}
}

func (h *hopper) rest() {
	h.idle++
	if h.idle == hopperPatience {
		h.idle = 0
		h.set.World.Sleep(h.pos)
	}
}

// push looks for a cart around the target's lowest corner, as vanilla does.
func (h *hopper) push(spout geom.Face) behaviour.Transfer {
	if !slices.ContainsFunc(h.Slots, func(stack item.Stack) bool { return !stack.Empty() }) {
		return behaviour.Idle
	}
	target := h.set.StoreAt(h.pos.Side(spout).Corner())
	for i := range h.Slots {
		if target.TakeOne(&h.Slots[i], spout.Opposite()) {
			return behaviour.Moved
		}
	}
	return target.Fruitless()
}

func (h *hopper) pull() behaviour.Transfer {
	if !slices.ContainsFunc(h.Slots, func(stack item.Stack) bool { return stack.Size() != stack.Kind().StackSize }) {
		return behaviour.Idle
	}
	own := h.set.StoreOf(h, h.pos)
	return own.PullFrom(h.pos.Side(geom.Up).Centre())
}
