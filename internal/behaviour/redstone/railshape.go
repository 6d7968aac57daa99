package redstone

import (
	"math/bits"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// railEnds gives the sides that each shape leads to, in the order in which they are visited.
var railEnds = [...][2]geom.Face{
	block.NorthSouth: {geom.North, geom.South}, block.WestEast: {geom.West, geom.East},
	block.RisingEast: {geom.West, geom.East}, block.RisingWest: {geom.West, geom.East},
	block.RisingNorth: {geom.North, geom.South}, block.RisingSouth: {geom.North, geom.South},
	block.SouthEast: {geom.East, geom.South}, block.SouthWest: {geom.West, geom.South},
	block.NorthWest: {geom.West, geom.North}, block.NorthEast: {geom.East, geom.North},
}

// The curves in the order that a junction prefers them.
var (
	curvesUnpowered = [...]block.RailShape{block.SouthEast, block.SouthWest, block.NorthEast, block.NorthWest}
	curvesPowered   = [...]block.RailShape{block.NorthWest, block.NorthEast, block.SouthWest, block.SouthEast}
)

// sideSet has a bit for each face.
type sideSet uint8

func (set sideSet) with(side geom.Face) sideSet { return set | 1<<side }
func (set sideSet) has(side geom.Face) bool     { return set&(1<<side) != 0 }
func (set sideSet) size() int                   { return bits.OnesCount8(uint8(set)) }

// rail is a rail as it lay when it was found.
type rail struct {
	pos   geom.BlockPos
	state block.State
}

// findRail looks in a cell, then one up and then one down.
func findRail(s *behaviour.Set, near geom.BlockPos) (r rail, found bool) {
	for _, dy := range [...]int{0, 1, -1} {
		pos := near.Add(0, dy, 0)
		state := s.World.Block(pos)
		if state.IsRail() {
			return rail{pos, state}, true
		}
	}
	return r, false
}

func (r rail) leadsTo(side geom.Face) bool {
	return slices.Contains(railEnds[r.state.RailShape()][:], side)
}

// end is the cell on one side, which is one higher at the top of a slope.
func (r rail) end(side geom.Face) geom.BlockPos {
	uphill, _ := r.state.RailShape().Uphill()
	if side == uphill {
		return r.pos.Side(side).Side(geom.Up)
	}
	return r.pos.Side(side)
}

// joined is the ends at which another rail meets it.
func (r rail) joined(s *behaviour.Set) (ends sideSet) {
	for _, side := range railEnds[r.state.RailShape()] {
		other, found := findRail(s, r.end(side))
		if found && other.leadsTo(side.Opposite()) {
			ends = ends.with(side)
		}
	}
	return ends
}

// willing reports whether it has an end to spare for a rail on one side.
func (r rail) willing(s *behaviour.Set, side geom.Face) bool {
	ends := r.joined(s)
	return ends.size() < 2 || ends.has(side)
}

// shapedFor is the rail once it joins as many of some sides as it can.
func (r rail) shapedFor(s *behaviour.Set, sides sideSet, curves [4]block.RailShape) rail {
	for _, curve := range curves {
		if r.state.Is(block.Rail) && sides.has(railEnds[curve][0]) && sides.has(railEnds[curve][1]) {
			return r.shaped(curve)
		}
	}
	if sides == 0 {
		return r.shaped(block.NorthSouth)
	}
	level, slopes := block.NorthSouth, [...]block.RailShape{block.RisingSouth, block.RisingNorth}
	if sides.has(geom.West) || sides.has(geom.East) {
		level, slopes = block.WestEast, [...]block.RailShape{block.RisingWest, block.RisingEast}
	}
	for _, slope := range slopes {
		uphill, _ := slope.Uphill()
		if s.Beside(r.pos.Side(uphill), geom.Up).IsRail() {
			return r.shaped(slope)
		}
	}
	return r.shaped(level)
}

func (r rail) shaped(shape block.RailShape) rail {
	return rail{r.pos, r.state.WithRail(shape, r.state.RailIsOn())}
}

// chosen is the rail in the shape that suits its willing neighbours.
func (r rail) chosen(s *behaviour.Set) rail {
	var sides sideSet
	for _, side := range geom.Horizontals {
		other, found := findRail(s, r.pos.Side(side))
		if found && other.willing(s, side.Opposite()) {
			sides = sides.with(side)
		}
	}
	if s.Powered(r.pos) {
		return r.shapedFor(s, sides, curvesPowered)
	}
	return r.shapedFor(s, sides, curvesUnpowered)
}

// write lays the rail, and bends to it the willing ones at its ends.
func (r rail) write(s *behaviour.Set) {
	s.World.SetBlock(r.pos, r.state)
	for _, side := range railEnds[r.state.RailShape()] {
		other, found := findRail(s, r.end(side))
		if found && other.willing(s, side.Opposite()) {
			bent := other.shapedFor(s, other.joined(s).with(side.Opposite()), curvesUnpowered)
			s.World.SetBlock(bent.pos, bent.state)
		}
	}
}

// layRail ignores the shape that a new rail came with.
func layRail(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	rail{pos, state}.chosen(s).write(s)
}

// switchJunction lets a plain rail among three others choose again, when a source of power updates it.
func switchJunction(s *behaviour.Set, pos geom.BlockPos, state block.State, by block.ID) {
	if !s.IsSource(by) {
		return
	}
	neighbours := 0
	for _, side := range geom.Horizontals {
		_, found := findRail(s, pos.Side(side))
		if found {
			neighbours++
		}
	}
	if neighbours != 3 {
		return
	}
	switched := rail{pos, state}.chosen(s)
	if switched.state != state {
		switched.write(s)
	}
}
