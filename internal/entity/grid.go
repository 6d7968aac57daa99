package entity

import (
	"iter"
	"slices"

	"mc47/internal/geom"
)

const (
	usualCrowd  = 8    // the room that a square's list starts with
	usualReach  = 1.25 // more than half the width of any common mob
	manySquares = 256
)

// grid finds entities by the square of the ground that they are over. Entering,
// leaving and moving take constant time, however crowded a square is.
type grid struct {
	shift   int // a square is 1<<shift blocks wide
	role    role
	reach   float64 // half the width of its widest member
	squares squareTable
	spare   [][]*Entity // the lists of squares that were pruned
	// filled has the bits of the squares with a list, so that a search seldom waits for the table
	// only to find none. It is nil while that is small enough to stay in the cache.
	filled *squareBits
}

// role is which of an entity's listings a grid uses. An entity is in at most one grid of each role.
type role int

const (
	byChunk role = iota
	bySolidity
	byTouch
	byPile
	byKind
	roles
)

// square names a list of a grid. Its sort keeps apart entities that never look for each other.
type square struct {
	x, z int32
	sort uint64
}

// key is the square's bit in a squareBits.
func (s square) key() uint16 {
	const scatterX, scatterSort = 40503, 7919
	return uint16(s.x)*scatterX + uint16(s.z) + uint16(s.sort)*scatterSort
}

// squareBits is a set of squares in which many share a bit. It is small enough to stay in the cache.
type squareBits [1 << 10]uint64

func (b *squareBits) set(key uint16)      { b[key>>6] |= 1 << (key & 63) }
func (b *squareBits) has(key uint16) bool { return b[key>>6]>>(key&63)&1 != 0 }

// listing is where an entity is listed.
type listing struct {
	grid   *grid // nil if nowhere
	square square
	index  int
}

func newGrid(shift int, r role) grid {
	return grid{shift: shift, role: r, squares: newSquareTable()}
}

func (g *grid) squareAt(pos geom.Vec, sort uint64) square {
	return square{int32(geom.Floor(pos.X) >> g.shift), int32(geom.Floor(pos.Z) >> g.shift), sort}
}

func (g *grid) enter(e *Entity, sort uint64) {
	at := g.squareAt(e.Pos, sort)
	slot := g.squares.find(at)
	if slot.members == nil {
		slot = g.squares.add(at, g.newList())
	}
	e.listings[g.role] = listing{g, at, len(slot.members)}
	slot.members = append(slot.members, e)
	g.markFilled(at)
	g.widenFor(e)
}

func (g *grid) newList() []*Entity {
	last := len(g.spare) - 1
	if last < 0 {
		return make([]*Entity, 0, usualCrowd)
	}
	list := g.spare[last]
	g.spare = g.spare[:last]
	return list
}

func (g *grid) markFilled(at square) {
	if g.filled != nil {
		g.filled.set(at.key())
	}
}

func (g *grid) list(at square) []*Entity {
	if !g.mayList(at) {
		return nil
	}
	return g.squares.find(at).members
}

func (g *grid) mayList(at square) bool { return g.filled == nil || g.filled.has(at.key()) }

func (g *grid) widenFor(e *Entity) { g.reach = max(g.reach, float64(e.Width)/2) }

func (b *listing) leave() {
	g := b.grid
	if g == nil {
		return
	}
	slot := g.squares.find(b.square)
	list := slot.members
	last := len(list) - 1
	list[b.index] = list[last]
	list[last].listings[g.role].index = b.index
	slot.members, b.grid = slices.Delete(list, last, last+1), nil
}

// prune forgets the empty squares, and wide members that have left. The lists
// are used again, so that a player who walks about allocates nothing.
func (g *grid) prune() {
	g.spare = slices.Delete(g.spare, min(len(g.spare), g.squares.used), len(g.spare))
	if g.filled != nil {
		clear(g.filled[:])
	} else if g.squares.used > manySquares {
		g.filled = new(squareBits)
	}
	wide := g.reach > usualReach // else it is not worth a look at each member
	if wide {
		g.reach = 0
	}
	g.squares.keep(func(slot squareSlot) bool {
		if len(slot.members) == 0 {
			g.spare = append(g.spare, slot.members)
			return false
		}
		for i := 0; wide && i < len(slot.members); i++ {
			g.widenFor(slot.members[i])
		}
		g.markFilled(slot.square)
		return true
	})
}

// refile lists the entity where it now is.
func (e *Entity) refile() {
	e.stir()
	for i := range e.listings {
		b := &e.listings[i]
		g := b.grid
		if g != nil && g.squareAt(e.Pos, b.square.sort) != b.square {
			b.leave()
			g.enter(e, b.square.sort)
		}
	}
}

// squaresNear gives the corners of the squares that list what may overlap a region.
func (g *grid) squaresNear(region geom.Box) (lo, hi square) {
	wide := region.Grow(g.reach, 0, g.reach)
	return g.squareAt(wide.Min, 0), g.squareAt(wide.Max, 0)
}

// overlapping visits the entities whose boxes overlap a region, in a grid without sorts.
// The visitor may not move them.
func (g *grid) overlapping(region geom.Box) iter.Seq[*Entity] { return g.overlappingOf(0, region) }

func (g *grid) overlappingOf(sort uint64, region geom.Box) iter.Seq[*Entity] {
	return func(yield func(*Entity) bool) {
		lo, hi := g.squaresNear(region)
		for x := lo.x; x <= hi.x && g.squares.used > 0; x++ {
			for z := lo.z; z <= hi.z; z++ {
				for _, e := range g.list(square{x, z, sort}) {
					if e.Box.Overlaps(&region) && !e.Removed && !yield(e) {
						return
					}
				}
			}
		}
	}
}
