package entity

import (
	"cmp"
	"iter"
	"slices"

	"mc47/internal/geom"
)

// maxSample is how many of a square's entities one merge, pickup, bump or vehicle's move looks at.
const maxSample = 128

// Overlapping lists the entities whose boxes overlap a region, spectators aside.
func (l *Level) Overlapping(region geom.Box) []*Entity {
	all := slices.AppendSeq(slices.Collect(l.Solids(region)), l.loose.overlapping(region))
	slices.SortFunc(all, vanillaOrder)
	return all
}

// Obstructed reports whether an entity keeps a block out of a box.
func (l *Level) Obstructed(box geom.Box) bool {
	for e := range l.Solids(box) {
		if e.Hanging == nil {
			return true
		}
	}
	return false
}

// Solids visits the solid entities in a region,
// spectators aside. Like vanilla, it misses a player who has come from a far
// chunk since its last update.
func (l *Level) Solids(region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		for e := range l.solid.overlapping(region) {
			if e.foundIn(&region) && !yield(e) {
				return
			}
		}
	}
}

// foundIn reports whether vanilla's search of a region finds an entity that overlaps it.
func (e *Entity) foundIn(region *geom.Box) bool {
	const reach = 2 // how far vanilla lets an entity stick out of its chunk
	if e.Player == nil {
		return true
	}
	wide := region.Grow(reach, 0, reach)
	return e.Player.Mode != Spectator && between(wide.Min.Chunk(), e.Chunk, wide.Max.Chunk())
}

func between(lo, pos, hi geom.ChunkPos) bool {
	return lo.X <= pos.X && pos.X <= hi.X && lo.Z <= pos.Z && pos.Z <= hi.Z
}

// PlayersNear visits the players who are less than a radius from a point.
func (l *Level) PlayersNear(at geom.Vec, radius float64) iter.Seq[*Player] {
	return func(yield func(*Player) bool) {
		for e := range l.playerGrid.overlapping(geom.Box{Min: at, Max: at}.Grow(radius, radius, radius)) {
			if e.Pos.DistSq(at) < radius*radius && !yield(e.Player) {
				return
			}
		}
	}
}

// vanillaOrder is the order in which vanilla's searches find entities. It decides
// which item a player picks up first, and which pile grows.
func vanillaOrder(a, b *Entity) int {
	if a.Chunk == b.Chunk && a.section == b.section {
		return cmp.Compare(a.arrival, b.arrival)
	}
	return cmp.Or(cmp.Compare(a.Chunk.X, b.Chunk.X), cmp.Compare(a.Chunk.Z, b.Chunk.Z), cmp.Compare(a.section, b.section))
}

// gather lists those of a grid's entities in a region that are wanted, in
// vanilla's order. Of a heap it finds only some. The list is valid until the next call.
func (l *Level) gather(g *grid, region geom.Box, sort uint64, wanted func(*Entity) bool) []*Entity {
	clear(l.found)
	l.found = l.found[:0]
	l.visitSample(g, region, sort, func(e *Entity) bool {
		if wanted(e) {
			l.found = append(l.found, e)
		}
		return true
	})
	slices.SortFunc(l.found, vanillaOrder)
	return l.found
}

// visitSample visits a grid's entities in a region, in no order. Of a heap it finds only some.
func (l *Level) visitSample(g *grid, region geom.Box, sort uint64, yield func(*Entity) bool) {
	if g.squares.used == 0 {
		return
	}
	lo, hi := g.squaresNear(region)
	for x := lo.x; x <= hi.x; x++ {
		for z := lo.z; z <= hi.z; z++ {
			for _, e := range l.sample(g.list(square{x, z, sort})) {
				if e.Box.Overlaps(&region) && !e.Removed && !yield(e) {
					return
				}
			}
		}
	}
}

// sample is a square's list, or of a heap another part each time. If each of a
// heap looked at all the others, ten times the heap would cost a hundred times as much.
func (l *Level) sample(list []*Entity) []*Entity {
	if len(list) <= maxSample {
		return list
	}
	start := l.Rand.IntN(len(list)/maxSample+1) * maxSample
	start = min(start, len(list)-maxSample)
	return list[start : start+maxSample]
}
