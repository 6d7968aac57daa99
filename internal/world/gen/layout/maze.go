package layout

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/structure"
)

// A room is a design that a maze repeats. It is entered in the middle of its north side.
type room struct {
	name string
	size
	floor    int // the y under the feet of those who enter
	exits    []exit
	draw     func(sketch)
	weight   int
	limit    int  // how many a maze may have; 0 for any number
	from, to wing // of the exits that lead to it, and of its own
}

// A wing is a part of a maze with rooms of its own.
type wing int

// An exit is the cell of a room's floor under the middle of a way out.
type exit struct {
	x, y, z int
	side    geom.Face
}

// sides are exits in the middle of some sides of a room.
func sides(s size, floor int, open ...geom.Face) (exits []exit) {
	for _, side := range open {
		step := side.Step()
		exits = append(exits, exit{s.width / 2 * (1 + step.X), floor, s.length / 2 * (1 + step.Z), side})
	}
	return exits
}

// An opening is an exit of a room that has been placed.
type opening struct {
	frame // starts just outside it, at the height of its floor
	of    sketch
	wing  wing
	depth int // rooms from the first
}

// A maze grows room by room from the exits that it has. Each room is joined to
// the one before, so all can be reached, and an exit that leads nowhere stays shut.
type maze struct {
	site   structure.Site
	bounds gen.Box
	// doorway breaks through between two rooms. In both sketches, z = -1 is the
	// old room's wall and z = 0 the new one's, and (0, 0) is the middle of the floor.
	doorway func(old, next sketch)

	pieces         []*structure.Piece
	counts         map[string]int
	untried, spare []opening
}

// newMaze keeps within a radius of its start, and between two heights.
func newMaze(site structure.Site, radius, bottom, top int, doorway func(old, next sketch)) *maze {
	bounds := gen.Box{Min: site.Chunk.Block(2-radius, bottom, 2-radius), Max: site.Chunk.Block(2+radius, top, 2+radius)}
	return &maze{site: site, bounds: bounds, doorway: doorway, counts: map[string]int{}}
}

// begin places the first room, unless its ground is taken.
func (m *maze) begin(first room, y int) {
	f := cornered(m.site.Chunk.Block(2, y, 2), m.site.Random.Side(), first.size)
	if m.site.IsFree(f.box(first.size)) {
		m.place(first, f, 0)
	}
}

// grow adds rooms until the maze has a number of them, or no space.
func (m *maze) grow(rooms []room, count int) {
	for len(m.untried) > 0 && len(m.pieces) < count {
		// Taking mostly the latest exits makes long ways, where all alike would make a clump.
		i := m.site.Random.Intn(len(m.untried))
		i = max(i, m.site.Random.Intn(len(m.untried)))
		at := m.untried[i]
		m.untried = slices.Delete(m.untried, i, i+1)
		if !m.attachAny(rooms, at) {
			m.spare = append(m.spare, at)
		}
	}
}

func (m *maze) attachAny(rooms []room, at opening) bool {
	const tries = 6
	weight := func(r room) int {
		if r.from != at.wing || r.limit > 0 && m.counts[r.name] >= r.limit {
			return 0
		}
		return r.weight
	}
	for range tries {
		if m.attach(random.Weighted(m.site.Random, rooms, weight), at) {
			return true
		}
	}
	return false
}

// attachFarthest adds a room that is worth the search, as many rooms from the first as it can.
func (m *maze) attachFarthest(r room) bool {
	m.spare, m.untried = append(m.spare, m.untried...), nil
	slices.SortStableFunc(m.spare, func(a, b opening) int { return b.depth - a.depth })
	for _, at := range m.spare {
		if at.wing == r.from && m.attach(r, at) {
			return true
		}
	}
	return false
}

func (m *maze) attach(r room, at opening) bool {
	f := at.from(-r.width/2, -r.floor, 0, south)
	box := f.box(r.size)
	isInTheWay := func(p *structure.Piece) bool { return p.Box.Meets(box) }
	if box.Union(m.bounds) != m.bounds || slices.ContainsFunc(m.pieces, isInTheWay) || !m.site.IsFree(box) {
		return false
	}
	next := m.place(r, f, at.depth)
	m.doorway(at.of.in(at.frame), next.in(at.frame))
	return true
}

func (m *maze) place(r room, f frame, depth int) sketch {
	s := newSketch(r.name, f, r.size, m.site.Random)
	r.draw(s)
	m.pieces = append(m.pieces, s.piece)
	m.counts[r.name]++
	for _, e := range r.exits {
		outside := f.from(e.x, e.y, e.z, e.side).from(0, 0, 1, south)
		m.untried = append(m.untried, opening{outside, s, r.to, depth + 1})
	}
	return s
}

// archway is a doorway 3 wide and 3 high.
func archway(old, next sketch) {
	old.fill(-1, 1, -1, 1, 3, -1, air)
	next.fill(-1, 1, 0, 1, 3, 0, air)
}

// firstComplete grows mazes until one has all that it must. That fails only where ground is taken.
func firstComplete(grow func() (m *maze, isComplete bool)) []*structure.Piece {
	const tries = 50
	for range tries {
		m, isComplete := grow()
		if isComplete {
			return m.pieces
		}
	}
	return nil
}
