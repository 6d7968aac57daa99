package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// A liquid's level is its metadata: 0 at a source, and more as it thins.
const (
	dry     = -1
	falling = 8 // is added to a level
)

// A stream is the tick of one flowing liquid.
type stream struct {
	flow
	liquid block.ID // the flowing one; the still one is next
	step   int      // what a block sideways adds to its level
}

// run is a flowing liquid's tick.
func (f flow) run(pos geom.BlockPos) {
	here := f.Block(pos)
	s := stream{f, here.ID(), 1}
	if here.IsLava() && !f.inNether {
		s.step = 2
	}
	level := s.settle(pos, here.Meta())
	below := pos.Side(geom.Down)
	switch {
	case s.canEnter(below) && here.IsLava() && f.Block(below).IsWater():
		f.writeAndTell(below, block.Stone.With(0))
	case s.canEnter(below) && level < falling:
		s.enter(below, level+falling)
	case s.canEnter(below):
		s.enter(below, level)
	case level == 0 || level != dry && isBarrier(f.Block(below)):
		s.spread(pos, level)
	}
}

func (s stream) levelOf(state block.State) int {
	if state.Is(s.liquid) || state.Is(s.liquid+1) {
		return state.Meta()
	}
	return dry
}

// settle gives a cell the level that its neighbours feed, and returns that.
func (s stream) settle(pos geom.BlockPos, old int) int {
	level := 0
	if old > 0 {
		level = s.fedLevel(pos)
	}
	switch level {
	case old:
		s.write(pos, (s.liquid + 1).With(level))
	case dry:
		s.writeAndTell(pos, 0)
	default:
		s.write(pos, s.liquid.With(level))
		s.askForTick(pos, s.liquid)
		s.tellNeighbours(pos)
	}
	return level
}

func (s stream) fedLevel(pos geom.BlockPos) int {
	least, sources := falling, 0
	for _, side := range geom.Horizontals {
		level := s.levelOf(s.Block(pos.Side(side)))
		if level == 0 {
			sources++
		}
		if level >= falling {
			level = 0
		}
		if level != dry {
			least = min(least, level)
		}
	}
	above := s.levelOf(s.over(pos))
	switch {
	case s.liquid == block.FlowingWater && sources >= 2 && (isSolid(s.under(pos)) || s.levelOf(s.under(pos)) == 0):
		return 0
	case above != dry:
		return above | falling
	case least+s.step < falling:
		return least + s.step
	}
	return dry
}

func isBarrier(s block.State) bool { return s.Kind().BlocksMovement || s.Is(block.Reeds) }

func (s stream) canEnter(pos geom.BlockPos) bool {
	there := s.Block(pos)
	return pos.Y >= 0 && s.levelOf(there) == dry && !there.IsLava() && !isBarrier(there)
}

func (s stream) enter(pos geom.BlockPos, level int) {
	if s.canEnter(pos) {
		s.writeAndTell(pos, s.liquid.With(level))
	}
}

// spread goes to the sides that tie for the shortest way to a drop.
func (s stream) spread(pos geom.BlockPos, level int) {
	if level >= falling {
		level = 1
	} else {
		level += s.step
	}
	if level >= falling {
		return
	}
	var ways [geom.East + 1]int
	shortest := noDrop
	for side := geom.North; side <= geom.East; side++ {
		search := way{stream: s, origin: pos}
		ways[side] = search.toDrop(pos, side, 1)
		shortest = min(shortest, ways[side])
	}
	for side := geom.North; side <= geom.East; side++ {
		if ways[side] == shortest {
			s.enter(pos.Side(side), level)
		}
	}
}

// The lengths of ways that lead nowhere.
const (
	longestWay = 5
	noDrop     = longestWay + 1
	barred     = noDrop + 1
)

// A way is a search for a drop, from one side of a cell.
type way struct {
	stream
	origin geom.BlockPos
	// lengths has, by x and z, the shortest by which it has come to a cell, or 0. A longer one finds nothing new.
	lengths [2*longestWay + 1][2*longestWay + 1]uint8
}

func (w *way) toDrop(from geom.BlockPos, side geom.Face, length int) int {
	pos := from.Side(side)
	known := &w.lengths[longestWay+pos.X-w.origin.X][longestWay+pos.Z-w.origin.Z]
	if *known != 0 && int(*known) <= length {
		return noDrop
	}
	*known = uint8(length)
	here := w.Block(pos)
	switch {
	case isBarrier(here) || w.levelOf(here) == 0:
		return barred
	case !isBarrier(w.under(pos)):
		return length
	}
	shortest := noDrop
	for _, next := range geom.Horizontals {
		if length < longestWay && next != side.Opposite() {
			shortest = min(shortest, w.toDrop(pos, next, length+1))
		}
	}
	return shortest
}
