package path

import (
	"cmp"
	"slices"
	"sync"

	"mc47/internal/geom"
)

// A mob that wanders mostly aims for a cell in the ground or the air. The search is soon as near as
// anything can stand, and would go on to flood its whole range. So it also looks outward from the end.
const (
	patience      = 16 // nodes, within which most searches arrive
	cellsPerNode  = 16
	boundedRadius = 8
)

// outward lists the offsets within a radius, the nearest first.
var outward = sync.OnceValue(func() []geom.BlockPos {
	var centre geom.BlockPos
	const r = boundedRadius
	offsets := slices.Collect(geom.Cells(centre.Add(-r, -r, -r), centre.Add(r, r, r)))
	offsets = slices.DeleteFunc(offsets, func(o geom.BlockPos) bool { return distSq(o, centre) > r*r })
	slices.SortStableFunc(offsets, func(a, b geom.BlockPos) int { return cmp.Compare(distSq(a, centre), distSq(b, centre)) })
	return offsets
})

// bound is how far the look outward from the end has come.
type bound struct {
	next    int  // in outward; no node can be in those before
	settled bool // one may be in that
}

// noneNearer looks at some more cells, and reports whether it is now known that no node lies nearer to the end than a squared distance.
func (f *Finder) noneNearer(left float32) bool {
	offsets, b := outward(), &f.bound
	for last := min(b.next+cellsPerNode, len(offsets)); b.next < last; b.next++ {
		offset := offsets[b.next]
		cell := f.end.Add(offset.X, offset.Y, offset.Z)
		if distSq(cell, f.end) >= left {
			return true
		}
		b.settled = b.settled || f.mayBeNode(cell)
		if b.settled {
			break
		}
	}
	return false
}

// mayBeNode reports whether a step could end in a cell.
func (f *Finder) mayBeNode(pos geom.BlockPos) bool {
	r := f.walker.roomAt(f.blocks, pos)
	if r != open {
		return r == afloat
	}
	below := f.walker.roomAt(f.blocks, pos.Side(geom.Down))
	return below != open && below != dangerous
}
