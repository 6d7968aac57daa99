package fluid

import (
	"mc47/internal/behaviour"
	"mc47/internal/geom"
)

const slopeRadius = slopeScan + 1

// footing is what a cell is to a liquid that looks for a way down.
type footing uint8

const (
	unseen footing = iota
	barred
	flat
	drop
)

// slope is the cells around one of a liquid. The search comes to each many times, and looks at it once.
type slope struct {
	liquid
	set    *behaviour.Set
	origin geom.BlockPos
	cells  [2*slopeRadius + 1][2*slopeRadius + 1]footing
}

func (sl *slope) footingAt(x, z int) footing {
	cell := &sl.cells[x+slopeRadius][z+slopeRadius]
	if *cell != unseen {
		return *cell
	}
	pos := sl.origin.Add(x, 0, z)
	switch {
	case dams(sl.set.World.Block(pos)) || sl.levelAt(sl.set, pos) == source:
		*cell = barred
	case dams(sl.set.Beside(pos, geom.Down)):
		*cell = flat
	default:
		*cell = drop
	}
	return *cell
}

// distanceToDrop counts the steps beyond a cell's neighbour to one with nothing under it.
func (sl *slope) distanceToDrop(x, z int, side geom.Face, steps int) int {
	const far = 1000
	x, z = x+side.Step().X, z+side.Step().Z
	switch sl.footingAt(x, z) {
	case barred:
		return far + 1
	case drop:
		return 0
	}
	nearest := far
	for _, onward := range geom.Horizontals {
		left := min(steps, nearest-1) // a longer way is of no use
		if left > 0 && onward != side.Opposite() {
			nearest = min(nearest, 1+sl.distanceToDrop(x, z, onward, left-1))
		}
	}
	return nearest
}
