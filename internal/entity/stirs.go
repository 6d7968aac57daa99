package entity

import "mc47/internal/geom"

// stirs is where something that can be pushed has moved or appeared, in this tick and the last.
// A mob that stands alone has no need to look for others until there is a stir beside it.
type stirs struct {
	tick  uint32
	marks *[2]squareBits // by the tick's lowest bit; nil until some mob is alone
}

// stirSquares gives the corners of the squares of 2 by 2 blocks that a box touches.
func stirSquares(box *geom.Box) (lo, hi square) {
	return square{x: int32(geom.Floor(box.Min.X) >> 1), z: int32(geom.Floor(box.Min.Z) >> 1)},
		square{x: int32(geom.Floor(box.Max.X) >> 1), z: int32(geom.Floor(box.Max.Z) >> 1)}
}

func (s *stirs) beginTick() {
	s.tick++
	if s.marks != nil {
		clear(s.marks[s.tick&1][:])
	}
}

// stir marks where an entity is, if it is in a level.
func (e *Entity) stir() {
	if e.listings[bySolidity].grid == nil || e.Level.stirs.marks == nil || !e.pushable() {
		return
	}
	s := &e.Level.stirs
	lo, hi := stirSquares(&e.Box)
	for x := lo.x; x <= hi.x; x++ {
		for z := lo.z; z <= hi.z; z++ {
			s.marks[s.tick&1].set(square{x: x, z: z}.key())
		}
	}
}

// solitude is 1 more than the last tick in which a mob was known to be alone, or else 0.
type solitude uint32

func (s *stirs) alone() solitude {
	if s.marks == nil {
		s.marks = new([2]squareBits)
	}
	return solitude(s.tick + 1)
}

// leaves reports whether a region that was found empty in the last tick is known to be so still.
func (s *stirs) leaves(since solitude, region *geom.Box) bool {
	if since == 0 || uint32(since) != s.tick {
		return false
	}
	lo, hi := stirSquares(region)
	for x := lo.x; x <= hi.x; x++ {
		for z := lo.z; z <= hi.z; z++ {
			key := square{x: x, z: z}.key()
			if s.marks[0].has(key) || s.marks[1].has(key) {
				return false
			}
		}
	}
	return true
}
