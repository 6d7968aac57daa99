package portal

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	siteReach   = 16 // blocks from the goal
	siteMargin  = 2  // by which a portal's ground reaches beyond its site
	lowestLedge = 70
	ledgeMargin = 10 // below the ceiling
)

// directions are those that a new portal may run in from its site.
var directions = [...]geom.Face{geom.South, geom.East, geom.North, geom.West}

// ground is a snapshot of the chunks around a goal, for a worker.
type ground struct {
	first   geom.ChunkPos
	columns [4][4]*chunk.Column
}

func groundAround(w *world.World, goal geom.BlockPos) *ground {
	lo, hi := chunksAround(goal, siteReach+siteMargin)
	g := &ground{first: lo}
	for pos := range geom.Chunks(lo, hi) {
		g.columns[pos.X-lo.X][pos.Z-lo.Z] = w.Column(pos).Clone()
	}
	return g
}

func (g *ground) block(pos geom.BlockPos) block.State {
	at := pos.Chunk()
	return g.columns[at.X-g.first.X][at.Z-g.first.Z].Block(pos.X, pos.Y, pos.Z)
}

// A site is where a new portal is to stand.
type site struct {
	pos     geom.BlockPos // one of its two bottom cells
	forward geom.Face     // to the other
	inAir   bool          // it needs a ledge
}

// chooseSite prefers room to step out, then room for the frame, and else takes the goal itself.
func (g *ground) chooseSite(goal geom.Vec, forward geom.Face, ceiling int) site {
	pos, found := g.nearestSite(goal, forward, 3, ceiling)
	if found {
		return site{pos: pos, forward: forward}
	}
	if forward == geom.North || forward == geom.West {
		forward = forward.Opposite()
	}
	pos, found = g.nearestSite(goal, forward, 1, ceiling)
	if found {
		return site{pos: pos, forward: forward}
	}
	pos = goal.Block()
	pos.Y = max(lowestLedge, min(pos.Y, ceiling-ledgeMargin))
	return site{pos: pos, forward: geom.South, inAir: true}
}

func (g *ground) nearestSite(goal geom.Vec, forward geom.Face, depth, ceiling int) (pos geom.BlockPos, found bool) {
	var c contest
	centre := goal.Block()
	lo := geom.BlockPos{X: centre.X - siteReach, Y: 1, Z: centre.Z - siteReach}
	hi := geom.BlockPos{X: centre.X + siteReach, Y: min(ceiling, chunk.Height-3) - 1, Z: centre.Z + siteReach} // its top has to be in the world
	for pos := range geom.Cells(lo, hi) {
		if g.block(pos) != 0 || g.block(pos.Side(geom.Down)) == 0 {
			continue
		}
		distanceSq := pos.Centre().DistSq(goal)
		if c.wouldTake(pos, distanceSq) && g.hasRoom(pos, forward, depth) {
			c.take(pos, distanceSq)
		}
	}
	return c.best, c.found
}

// hasRoom asks for solid ground under four cells of air, for the length of a frame and some depth.
func (g *ground) hasRoom(pos geom.BlockPos, forward geom.Face, depth int) bool {
	for across := range depth {
		for along := -1; along <= minWidth; along++ {
			foot := offset(offset(pos, forward, along), forward.Left(), across)
			if !g.block(foot.Side(geom.Down)).IsSolid() {
				return false
			}
			for y := range minHeight + 1 {
				if g.block(foot.Add(0, y, 0)) != 0 {
					return false
				}
			}
		}
	}
	return true
}

func (s site) build(w *world.World) {
	if s.inAir {
		Platform(w, s.pos.Add(-1, -1, 0), s.pos.Add(1, -1, 1))
	}
	p := plane{corner: s.pos, along: s.forward}
	for column := -1; column <= minWidth; column++ {
		for row := -1; row <= minHeight; row++ {
			state := stateAlong(s.forward)
			if column < 0 || column == minWidth || row < 0 || row == minHeight {
				state = block.Obsidian.With(0)
			}
			w.SetBlockQuietly(p.cell(column, row), state)
		}
	}
	for column := -1; column <= minWidth; column++ {
		for row := -1; row <= minHeight; row++ {
			w.NotifyNeighbours(p.cell(column, row), w.Block(p.cell(column, row)).ID())
		}
	}
}

// Platform lays obsidian from lo to hi, with three cells of air above it.
func Platform(w *world.World, lo, hi geom.BlockPos) {
	for floor := range geom.Cells(lo, hi) {
		w.SetBlock(floor, block.Obsidian.With(0))
		for y := 1; y <= minHeight; y++ {
			w.SetBlock(floor.Add(0, y, 0), 0)
		}
	}
}
