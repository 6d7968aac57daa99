package physics

import "mc47/internal/geom"

// air is the cells that a body was last found to have to itself. One step of a body
// asks a dozen times about those cells, and most bodies touch nothing but their ground.
type air struct {
	cells   geom.Box // from the lowest corner of the first to the highest of the last
	version uint64   // of the blocks, when they were read
}

// Follow gives a space the blocks and the border of another, and what that has last learnt of them.
func (s *Space) Follow(o *Space) {
	s.Source, s.Border, s.Version, s.air = o.Source, o.Border, o.Version, o.air
}

// Survey reports whether all the cells that a box touches are air, and if so remembers it.
func (s *Space) Survey(box *geom.Box) (empty bool) {
	if s.inAir(box) {
		return true
	}
	lo, hi := box.Min.Block(), box.Max.Block()
	for pos := range geom.Cells(lo, hi) {
		if s.Block(pos) != 0 {
			return false
		}
	}
	if s.Version != nil {
		s.air.cells.Min, s.air.cells.Max, s.air.version = lo.Corner(), hi.Add(1, 1, 1).Corner(), *s.Version
	}
	return true
}

// inAir reports whether a region is known to touch only air.
func (s *Space) inAir(region *geom.Box) bool {
	return region.Min.Y >= s.air.cells.Min.Y && s.upToAir(region)
}

// upToAir is inAir for the part of a region that is not below the known cells.
func (s *Space) upToAir(region *geom.Box) bool {
	cells := &s.air.cells
	within := region.Min.X >= cells.Min.X && region.Min.Z >= cells.Min.Z && region.Max.Below(cells.Max)
	return within && s.Version != nil && *s.Version == s.air.version
}
