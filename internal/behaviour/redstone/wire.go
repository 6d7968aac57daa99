package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// A wire's metadata is its level.
func defineWire(t *behaviour.Table) {
	t.Define(block.RedstoneWire, behaviour.Block{
		Added: addWire, Removed: removeWire, NeighbourChanged: updateWire, Weak: wirePower, Strong: wirePower,
		WaitsForChunks: true,
	})
}

func addWire(s *behaviour.Set, pos geom.BlockPos, wire block.State) {
	settle(s, pos, wire)
	s.World.NotifyNeighbours(pos.Side(geom.Up), block.RedstoneWire)
	s.World.NotifyNeighbours(pos.Side(geom.Down), block.RedstoneWire)
	stirWires(s, pos)
}

func removeWire(s *behaviour.Set, pos geom.BlockPos, wire block.State) {
	s.World.NotifyWide(pos, block.RedstoneWire)
	settle(s, pos, wire)
	stirWires(s, pos)
}

func updateWire(s *behaviour.Set, pos geom.BlockPos, wire block.State, _ block.ID) {
	if s.Loose(pos, wire) {
		s.PopOff(pos, wire)
	} else {
		settle(s, pos, wire)
	}
}

// settle gives a wire its level. Its own counts among those that it draws from, so an
// unfed line sinks step by step, and each step updates what is around it.
func settle(s *behaviour.Set, pos geom.BlockPos, wire block.State) {
	fed := min(s.PowerIgnoring(pos, block.RedstoneWire), behaviour.FullPower) // a comparator can give more
	level := max(fed, highestWire(s, pos)-1)
	if level == wire.Meta() {
		return
	}
	if s.World.Block(pos) == wire { // not one that has been removed
		s.World.SetBlockQuietly(pos, wire.WithMeta(level))
	}
	for _, cell := range inHashOrder(pos) {
		s.World.NotifyNeighbours(cell, block.RedstoneWire)
	}
}

// highestWire looks at a cell and the wires that it draws from. Power climbs
// glowstone and upper slabs, and does not descend them.
func highestWire(s *behaviour.Set, pos geom.BlockPos) int {
	level := wireLevel(s.World.Block(pos))
	for _, side := range geom.Horizontals {
		next := pos.Side(side)
		there := s.World.Block(next)
		switch {
		case !conducts(there):
			level = max(level, wireLevel(there), wireLevel(s.Beside(next, geom.Down)))
		case !conducts(s.Beside(pos, geom.Up)):
			level = max(level, wireLevel(s.Beside(next, geom.Up)))
		}
	}
	return level
}

func conducts(state block.State) bool { return state.Kind().NormalCube }

// wireLevel is 0 for any other block.
func wireLevel(state block.State) int {
	if state.Is(block.RedstoneWire) {
		return state.Meta()
	}
	return 0
}

// inHashOrder lists a cell and its neighbours as vanilla's hash set of 16 buckets
// yields them. That makes some contraptions depend on where they stand.
func inHashOrder(pos geom.BlockPos) (cells [7]geom.BlockPos) {
	var buckets [len(cells)]uint32
	for i := range cells {
		cell := pos
		if i > 0 {
			cell = pos.Side(geom.Faces[i-1])
		}
		hash := uint32(cell.X + 31*cell.Y + 961*cell.Z)
		bucket, at := (hash^hash>>16)&15, i
		for ; at > 0 && buckets[at-1] > bucket; at-- {
			cells[at], buckets[at] = cells[at-1], buckets[at-1]
		}
		cells[at], buckets[at] = cell, bucket
	}
	return cells
}

// stirWires updates around the wires whose links depend on a cell.
func stirWires(s *behaviour.Set, pos geom.BlockPos) {
	stir := func(cell geom.BlockPos) {
		if s.World.Block(cell).Is(block.RedstoneWire) {
			s.World.NotifyNeighbours(cell, block.RedstoneWire)
			s.World.NotifyWide(cell, block.RedstoneWire)
		}
	}
	for _, side := range geom.Horizontals {
		stir(pos.Side(side))
	}
	for _, side := range geom.Horizontals {
		if conducts(s.Beside(pos, side)) {
			stir(pos.Side(side).Side(geom.Up))
		} else {
			stir(pos.Side(side).Side(geom.Down))
		}
	}
}

func wirePower(s *behaviour.Set, pos geom.BlockPos, wire block.State, to geom.Face) int {
	if wire.Meta() > 0 && (to == geom.Down || to != geom.Up && pointsTo(s, pos, to)) {
		return wire.Meta()
	}
	return 0
}

// pointsTo is true of a straight line's end, and of all sides of a wire without links.
func pointsTo(s *behaviour.Set, pos geom.BlockPos, side geom.Face) bool {
	if linked(s, pos, side.Left()) || linked(s, pos, side.Right()) {
		return false
	}
	return linked(s, pos, side.Opposite()) || !linked(s, pos, side)
}

func linked(s *behaviour.Set, pos geom.BlockPos, side geom.Face) bool {
	next := pos.Side(side)
	there := s.World.Block(next)
	switch {
	case conducts(there):
		return s.Beside(next, geom.Up).Is(block.RedstoneWire) && !conducts(s.Beside(pos, geom.Up))
	case isRepeater(there):
		return rearOf(there) == side || rearOf(there) == side.Opposite()
	}
	return s.IsSource(there.ID()) || s.Beside(next, geom.Down).Is(block.RedstoneWire)
}
