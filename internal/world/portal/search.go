package portal

import (
	"cmp"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

// searchReach is how many blocks from the goal, in x and in z, the other end can be.
const searchReach = 128

func chunksAround(pos geom.BlockPos, reach int) (lo, hi geom.ChunkPos) {
	return pos.Add(-reach, 0, -reach).Chunk(), pos.Add(reach, 0, reach).Chunk()
}

// ceiling is the height below which portals are found and built.
func ceiling(dimension world.Dimension) int {
	if dimension == world.Nether {
		return chunk.Height / 2
	}
	return chunk.Height
}

// A contest keeps the nearest of some cells. Ties go to the least x, then the least z, then the higher.
type contest struct {
	best       geom.BlockPos
	distanceSq float64
	found      bool
}

func (c *contest) wouldTake(pos geom.BlockPos, distanceSq float64) bool {
	return !c.found || cmp.Or(cmp.Compare(distanceSq, c.distanceSq), pos.X-c.best.X, pos.Z-c.best.Z, c.best.Y-pos.Y) < 0
}

func (c *contest) take(pos geom.BlockPos, distanceSq float64) { *c = contest{pos, distanceSq, true} }

// nearest runs on a worker. It goes outward, so it reads no chunk that is further than its result.
func nearest(portals world.Portals, goal geom.BlockPos, ceiling int) (pos geom.BlockPos, found bool, err error) {
	flatDistanceSq := func(pos geom.ChunkPos) float64 {
		corner := pos.Block(0, 0, 0)
		dx, dz := max(corner.X-goal.X, goal.X-corner.X-15, 0), max(corner.Z-goal.Z, goal.Z-corner.Z-15, 0)
		return float64(dx*dx + dz*dz)
	}
	byDistance := func(a, b geom.ChunkPos) int { return cmp.Compare(flatDistanceSq(a), flatDistanceSq(b)) }
	var c contest
	for _, at := range slices.SortedFunc(geom.Chunks(chunksAround(goal, searchReach)), byDistance) {
		if c.found && flatDistanceSq(at) > c.distanceSq {
			break
		}
		column, err := portals.Column(at)
		if err != nil {
			return pos, false, err
		}
		if column != nil {
			c.enterPortals(column, at, goal, ceiling)
		}
	}
	return c.best, c.found, nil
}

// enterPortals offers the lowest of each run of portal blocks in a chunk.
func (c *contest) enterPortals(column *chunk.Column, at geom.ChunkPos, goal geom.BlockPos, ceiling int) {
	for y := 0; y < ceiling; y += 16 {
		section := column.Section(y >> 4)
		if section == nil {
			continue
		}
		for i := range section.Where(block.Portal.Matches) {
			pos := at.Block(i&15, y+i>>8, i>>4&15)
			inReach := max(pos.X-goal.X, goal.X-pos.X, pos.Z-goal.Z, goal.Z-pos.Z) <= searchReach
			distanceSq := pos.Corner().DistSq(goal.Corner())
			if inReach && !column.Block(pos.X, pos.Y-1, pos.Z).Is(block.Portal) && c.wouldTake(pos, distanceSq) {
				c.take(pos, distanceSq)
			}
		}
	}
}
