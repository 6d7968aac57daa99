package gen

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// buildMargin is how far population keeps from what somebody may have made.
const buildMargin = 2

// builds holds, by z and x, the heights of a stored chunk that population leaves
// alone. The air in a house equals the bare chunk's, and yet no tree may grow there.
type builds [16][16]struct{ from, to int }

func (b *builds) isNear(x, y, z int) bool { return y >= b[z][x].from && y < b[z][x].to }

func findBuilds(stored, bare *chunk.Column) *builds {
	b := new(builds)
	for column := range geom.Cells(geom.BlockPos{}, geom.BlockPos{X: 15, Z: 15}) {
		x, z := column.X, column.Z
		surface := bare.Top(x, z, func(block.State) bool { return true })
		underLeaves := false
		for y := chunk.Height - 1; y >= 0; y-- {
			now, was := stored.Block(x, y, z), bare.Block(x, y, z)
			underLeaves = underLeaves || now.IsLeaves()
			switch {
			case isNatural(now, was, underLeaves):
			case y >= surface-1:
				b.add(x, z, surface-1-buildMargin, chunk.Height) // from its floor, and up, or a crown would float over the roof
			default:
				b.add(x, z, y-buildMargin, y+buildMargin+1)
			}
		}
	}
	return b
}

// isNatural reports whether a neighbour's population, or time, could have made a change.
func isNatural(now, was block.State, underLeaves bool) bool {
	rank := rankOf(now)
	switch {
	case now == was || now.Kind().Liquid || now.IsLeaves() || rank == plantRank:
		return true
	case rank == trunkRank:
		return underLeaves || !now.IsLog()
	default:
		return rank < trunkRank && was != 0
	}
}

func (b *builds) add(x, z, from, to int) {
	for k := max(z-buildMargin, 0); k <= min(z+buildMargin, 15); k++ {
		for i := max(x-buildMargin, 0); i <= min(x+buildMargin, 15); i++ {
			span := &b[k][i]
			if span.to == 0 || from < span.from {
				span.from = from
			}
			span.to = max(span.to, to)
		}
	}
}
