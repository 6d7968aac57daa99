package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	subtractBit     = 4
	comparatorDelay = 2
)

// comparator is the block entity. Its value is offered only while the block is lit.
type comparator struct {
	stored nbt.Compound
	value  int
}

func defineComparator(t *behaviour.Table) {
	row := diode(updateComparator, comparatorPower)
	row.TicksAs, row.ScheduledTick = block.UnpoweredComparator, tickComparator
	row.Activate, row.Placed, row.Revive = nextMode, placeComparator, reviveComparator
	t.Define(block.UnpoweredComparator, row)
	row.Broken = notifyWide
	t.Define(block.PoweredComparator, row) // only commands and old worlds have it
}

func reviveComparator(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &comparator{stored: saved, value: max(0, int(tag.Number[int32](saved, "OutputSignal")))}
}

func (c *comparator) Saved() nbt.Compound {
	saved := slices.Clone(c.stored)
	saved.Set("OutputSignal", nbt.Int(c.value))
	return saved
}

func comparatorIsLit(state block.State) bool {
	return state.HasBit(switchedOnBit) || state.Is(block.PoweredComparator)
}

func storedValue(s *behaviour.Set, pos geom.BlockPos) int {
	c, ok := s.World.BlockEntity(pos).(*comparator)
	if !ok {
		return 0
	}
	return c.value
}

func comparatorPower(s *behaviour.Set, pos geom.BlockPos, state block.State) int {
	if !comparatorIsLit(state) {
		return 0
	}
	return storedValue(s, pos)
}

// compare can give a value with the light out, and a light with the value 0.
func compare(s *behaviour.Set, pos geom.BlockPos, state block.State) (value int, lit bool) {
	rear, sides := reading(s, pos, state), 0
	for _, side := range [...]geom.Face{rearOf(state).Left(), rearOf(state).Right()} {
		sides = max(sides, wireLevel(s.Beside(pos, side)), diodePowerFrom(s, pos, side))
	}
	value = rear
	if state.HasBit(subtractBit) {
		value = max(rear-sides, 0)
	}
	return value, rear > 0 && rear >= sides
}

// reading is the level at the rear. What can be read there replaces any power, and
// what lies behind a conductor replaces all but full power.
func reading(s *behaviour.Set, pos geom.BlockPos, state block.State) int {
	rear := rearOf(state)
	behind, beyond := pos.Side(rear), pos.Toward(rear, 2)
	level, readable := s.Signal(behind)
	if readable {
		return level
	}
	power := rearPower(s, pos, state)
	if power >= behaviour.FullPower || !conducts(s.World.Block(behind)) {
		return power
	}
	level, readable = s.Signal(beyond)
	if s.IsAir(beyond) {
		level, readable = frameSignal(s, beyond, rear)
	}
	if readable {
		return level
	}
	return power
}

// frameSignal reads an item frame, if it is the only one in its cell that faces some way.
func frameSignal(s *behaviour.Set, pos geom.BlockPos, facing geom.Face) (level int, readable bool) {
	frames := 0
	for e := range s.Level.Within(pos.Box()) {
		if e.Kind != entity.FrameKind || block.Headings[e.Hanging.Facing] != facing {
			continue
		}
		frames++
		if !e.Metadata.Item(metadata.FramedStack).Empty() {
			level = int(e.Metadata.Int(metadata.FrameRotation)) + 1
		}
	}
	return level, frames == 1
}

func updateComparator(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	value, lit := compare(s, pos, state)
	if value == storedValue(s, pos) && lit == comparatorIsLit(state) || s.World.Due(pos, state.ID()) {
		return
	}
	priority := 0
	if feedsDiode(s, pos, state) {
		priority = -1
	}
	s.World.Schedule(pos, state.ID(), comparatorDelay, priority)
}

func tickComparator(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if state.Is(block.PoweredComparator) {
		s.World.SetBlockUnseen(pos, block.UnpoweredComparator.With(state.Meta()|switchedOnBit))
	}
	switchComparator(s, pos)
}

func switchComparator(s *behaviour.Set, pos geom.BlockPos) {
	state := s.World.Block(pos)
	if !isDiode(state) { // it has lost its support meanwhile
		return
	}
	value, lit := compare(s, pos, state)
	c := behaviour.BlockEntityAt[*comparator](s, pos)
	if value == c.value && state.HasBit(subtractBit) {
		return
	}
	c.value = value
	if lit != comparatorIsLit(state) {
		s.World.SetBlockQuietly(pos, state.WithBit(switchedOnBit, lit))
	}
	notifyFront(s, pos, state)
}

func placeComparator(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, _ item.Stack) {
	state := s.World.Block(pos)
	_, lit := compare(s, pos, state)
	if lit {
		s.World.Schedule(pos, state.ID(), 1, 0)
	}
}

func nextMode(s *behaviour.Set, c behaviour.Click) bool {
	if c.Player.Mode == entity.Adventure {
		return false
	}
	next := c.State.FlipBit(subtractBit)
	click(s, c.Pos.Centre(), next.HasBit(subtractBit), 0.55)
	if s.World.SetBlockQuietly(c.Pos, next) {
		switchComparator(s, c.Pos)
	}
	return true
}
