package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// railEnds gives the two sides that a rail joins, by its shape. Shapes 2 to 5
// rise toward their first side, and only plain rails have the curves from 6 on.
var railEnds = [...][2]geom.Face{
	{geom.North, geom.South}, {geom.West, geom.East},
	{geom.East, geom.West}, {geom.West, geom.East}, {geom.North, geom.South}, {geom.South, geom.North},
	{geom.South, geom.East}, {geom.South, geom.West}, {geom.North, geom.West}, {geom.North, geom.East},
}

const (
	northSouth = iota
	westEast
	firstSlope
	firstCurve = 6
)

func defineRails(t *behaviour.Table) {
	for _, id := range block.Where(block.State.IsRail) {
		t.Define(id, behaviour.Block{Fits: railFits, Stays: railStays, Added: addRail})
	}
}

func railFits(s *behaviour.Set, pl *behaviour.Placing) bool { return s.Anchored(pl.Pos, pl.State) }

func railStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	shape := railShape(state)
	flat := shape < firstSlope || shape >= firstCurve
	return s.Anchored(pos, state) && (flat || s.Beside(pos, railEnds[shape][0]).Variant().SolidTop)
}

func railShape(state block.State) int {
	if state.Is(block.Rail) {
		return state.Valid().Meta()
	}
	return state.Valid().Meta() &^ switchedOnBit
}

// addRail lets only a plain rail go without support until its next update.
func addRail(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	layRail(s, pos)
	laid := s.World.Block(pos)
	if laid.Is(state.ID()) && !laid.Is(block.Rail) {
		s.CheckSupport(pos, laid)
	}
}

// layRail turns a new rail toward the rails around it that have an end to spare,
// and turns those toward it.
func layRail(s *behaviour.Set, pos geom.BlockPos) {
	welcomes := func(side geom.Face) bool {
		other, ok := railBeside(s, pos, side)
		if !ok {
			return false
		}
		links := railLinks(s, other)
		return len(links) < 2 || slices.Contains(links, side.Opposite())
	}
	open := slices.DeleteFunc(slices.Clone(geom.Horizontals[:]), func(side geom.Face) bool { return !welcomes(side) })
	for _, side := range railEnds[shapeRail(s, pos, open)] {
		other, _ := railBeside(s, pos, side)
		if welcomes(side) {
			shapeRail(s, other, append(railLinks(s, other), side.Opposite()))
		}
	}
}

// railBeside finds a rail on one side: level, a step up or a step down.
func railBeside(s *behaviour.Set, pos geom.BlockPos, side geom.Face) (geom.BlockPos, bool) {
	for _, dy := range [...]int{0, 1, -1} {
		other := pos.Side(side).Add(0, dy, 0)
		if s.World.Block(other).IsRail() {
			return other, true
		}
	}
	return pos, false
}

// railLinks lists the ends of a rail at which another rail meets it.
func railLinks(s *behaviour.Set, pos geom.BlockPos) (links []geom.Face) {
	for _, side := range railEnds[railShape(s.World.Block(pos))] {
		other, ok := railBeside(s, pos, side)
		if ok && slices.Contains(railEnds[railShape(s.World.Block(other))][:], side.Opposite()) {
			links = append(links, side)
		}
	}
	return links
}

// shapeRail joins a rail to as many of some sides as it can, and returns its shape.
func shapeRail(s *behaviour.Set, pos geom.BlockPos, sides []geom.Face) (shape int) {
	state := s.World.Block(pos)
	if !state.IsRail() { // it has lost its support meanwhile
		return northSouth
	}
	wanted := func(side geom.Face) bool { return slices.Contains(sides, side) }
	if wanted(geom.West) || wanted(geom.East) {
		shape = westEast
	}
	for slope, flat := firstSlope, railEnds[shape]; slope < firstCurve; slope++ {
		up := railEnds[slope][0]
		if slices.Contains(flat[:], up) && s.Beside(pos.Side(up), geom.Up).IsRail() {
			shape = slope
		}
	}
	if state.Is(block.Rail) {
		// At a junction, south goes before north, and east before west.
		for _, curve := range [...]int{8, 9, 7, 6} {
			if wanted(railEnds[curve][0]) && wanted(railEnds[curve][1]) {
				shape = curve
			}
		}
	}
	s.World.SetBlock(pos, state.Valid().WithMeta(state.Valid().Meta()-railShape(state)+shape))
	return shape
}
