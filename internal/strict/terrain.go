package strict

import (
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// fenceExcess is how far a block may reach above its own cell.
const fenceExcess = 0.5

// Terrain is the blocks as far as the server knows how one client has them.
type Terrain struct {
	world    *physics.Space
	changes  *Changes
	sequence *Sequence
	holds    func(geom.ChunkPos) bool // whether the client has been sent a chunk
	arrivals []arrival                // oldest first
	ground   chunkSpan                // those around its last move, if it had them all

	foreseen []foreseen // oldest first
	clicked  int        // cells that the click in hand has changed
	ghosts   ghosts

	settled bool          // nothing near the focus is in doubt
	certain physics.Space // only the blocks that the client is sure to have
	body    physics.Body  // for the border, which lets go of one that is far outside
}

// chunkSpan is the chunks between two corners. The zero value is none.
type chunkSpan struct {
	lo, hi geom.ChunkPos
	known  bool
}

// arrival is a chunk that is on its way.
type arrival struct {
	tick  int
	chunk geom.ChunkPos
}

// NewTerrain returns one client's view of a world and its changes.
func NewTerrain(world *physics.Space, changes *Changes, sequence *Sequence, holds func(geom.ChunkPos) bool) *Terrain {
	t := &Terrain{world: world, changes: changes, sequence: sequence, holds: holds}
	t.certain = physics.Space{Source: certainBlocks{t}, Border: world.Border}
	return t
}

// SentChunks notes those that go out in a tick. Only the ones near the player can matter before they arrive.
func (t *Terrain) SentChunks(now int, chunks []geom.ChunkPos, player geom.Vec) {
	const near = 3
	t.ground = chunkSpan{}
	for _, chunk := range chunks {
		if chunk.Within(player.Chunk(), near) {
			t.arrivals = append(t.arrivals, arrival{now, chunk})
		}
	}
}

// lacks reports whether a client that has applied a tick is without a chunk.
func (t *Terrain) lacks(tick int, chunk geom.ChunkPos) bool {
	return !t.holds(chunk) || slices.ContainsFunc(t.arrivals, func(a arrival) bool { return a.chunk == chunk && a.tick > tick })
}

// EndTick forgets what the client has caught up with.
func (t *Terrain) EndTick() {
	applied := t.sequence.Applied()
	t.foreseen = slices.DeleteFunc(t.foreseen, func(f foreseen) bool { return f.until <= applied })
	t.arrivals = slices.DeleteFunc(t.arrivals, func(a arrival) bool { return a.tick <= applied })
}

// mayLack reports whether the client may be without a chunk that a region touches.
func (t *Terrain) mayLack(region geom.Box) bool {
	lo, hi := region.Min.Chunk(), region.Max.Chunk()
	for x := lo.X; x <= hi.X; x++ {
		for z := lo.Z; z <= hi.Z; z++ {
			if t.lacks(t.sequence.Applied(), geom.ChunkPos{X: x, Z: z}) {
				return true
			}
		}
	}
	return false
}

// mayLackAround is mayLack for the region of a move. Until a teleport, no client loses the chunks that it moves in.
func (t *Terrain) mayLackAround(region geom.Box) bool {
	span := chunkSpan{region.Min.Chunk(), region.Max.Chunk(), true}
	if span != t.ground {
		span.known = !t.mayLack(region)
		t.ground = span
	}
	return !span.known
}

// focus comes before questions about a region, and spares most of them a search of the changes.
func (t *Terrain) focus(region geom.Box) {
	t.settled = len(t.foreseen) == 0 && !t.changes.anyAfter(t.sequence.Applied(), region) && t.changes.lastStroke <= t.sequence.Applied()
}

// around holds all the blocks that can act on the way between two points.
func around(a, b geom.Vec) geom.Box { return playerBox(a).Sweep(b.Sub(a)).Grow(1.2, 1.1, 1.2) }

type certainBlocks struct{ *Terrain }

func (c certainBlocks) Block(pos geom.BlockPos) block.State {
	state := c.world.Block(pos)
	if state == 0 || c.unsettled(pos) {
		return 0
	}
	return state
}

// unsettled reports whether the client may have another shape in a cell.
func (t *Terrain) unsettled(pos geom.BlockPos) bool {
	if t.settled {
		return false
	}
	applied, state := t.sequence.Applied(), t.world.Block(pos)
	if state.Kind().Shape != "" || state.IsDoor() { // it follows its neighbours
		for face := range geom.Face(6) {
			if t.changes.after(applied, pos.Side(face)) {
				return true
			}
		}
	}
	return t.changes.after(applied, pos) || t.changes.strokes[pos].latest() > applied
}

// mayHold reports whether the client may have a matching block in a cell that a box touches.
func (t *Terrain) mayHold(box geom.Box, matches func(block.State) bool) bool {
	if t.world.Touches(box, matches) {
		return true
	}
	if t.settled {
		return false
	}
	for pos := range box.Cells() {
		for _, v := range t.changes.since(t.sequence.Applied(), pos) {
			if matches(v.state) {
				return true
			}
		}
		for _, f := range t.foreseen {
			if f.pos == pos && matches(f.state) {
				return true
			}
		}
	}
	return false
}

// mayHideObstacle reports whether the client may have one in a region that no outlook shows. That includes mineflayer's thicker ladder.
func (t *Terrain) mayHideObstacle(region geom.Box) bool {
	return t.world.Touches(region, isLadder) || t.mayHideShape(region)
}

// mayHideFloor is mayHideObstacle for one that ends at the top of a region. A ladder ends at the top of its cell.
func (t *Terrain) mayHideFloor(region geom.Box) bool {
	atCellTop := math.Abs(math.Remainder(region.Max.Y, 1)) < rounding
	return atCellTop && t.world.Touches(region, isLadder) || t.mayHideShape(region)
}

// mayHideShape is for those whose sides may be anywhere: a boat, a ghost whose shape depends on the click, or a border on the move.
func (t *Terrain) mayHideShape(region geom.Box) bool {
	const borderLag = 2
	if t.world.Border.Margin(region.Base()) < borderLag && region.Max.Y-region.Min.Y > 1 {
		return true
	}
	for _, f := range t.foreseen {
		cell := geom.Box{Min: f.pos.Corner(), Max: f.pos.Add(1, 1, 1).Corner().Up(fenceExcess)}
		if f.refused && !f.state.Kind().FullCube && !f.state.Kind().Liquid && cell.Overlaps(&region) {
			return true
		}
	}
	return t.mayShowBoat(region)
}

// mayTread reports whether the client may have something to stand on in a region.
func (t *Terrain) mayTread(region geom.Box) bool {
	isFloor := func(o geom.Box) bool { return o.Max.Y <= region.Max.Y+rounding }
	if slices.ContainsFunc(t.solids(region), isFloor) || t.mayHideObstacle(region) {
		return true
	}
	for pos := range region.Sweep(geom.Vec{Y: -fenceExcess}).Cells() {
		if t.unsettled(pos) || t.haunted(pos) {
			return true
		}
	}
	return false
}

// bears reports whether a power or one of the server's own blocks may keep a player from falling.
func (t *Terrain) bears(at geom.Vec, p Powers) bool {
	box := playerBox(at).Shrink(-unreported - rounding)
	soles := box
	soles.Max.Y = at.Y + unreported + rounding
	isFloor := func(o geom.Box) bool { return o.Max.Y <= soles.Max.Y }
	return p.MayFly || slices.ContainsFunc(t.solids(soles), isFloor) || t.world.Touches(box, slowsFalls) || t.mayLack(box)
}

func isCube(b block.State) bool     { return b.Kind().NormalCube }
func isLiquid(b block.State) bool   { return b.Kind().Liquid }
func isLadder(b block.State) bool   { return b.Is(block.Ladder) }
func isWeb(b block.State) bool      { return b.Is(block.Web) }
func isSlime(b block.State) bool    { return b.Is(block.Slime) }
func lifts(b block.State) bool      { return isLiquid(b) || b.Is(block.Ladder) || b.Is(block.Vine) }
func slowsFalls(b block.State) bool { return lifts(b) || isWeb(b) }

// solids lists the obstacles that the server has in a region. It is valid until the next call.
func (t *Terrain) solids(region geom.Box) []geom.Box {
	t.body.Pos = region.Base()
	return t.world.Obstacles(&t.body, region)
}

// obstacles lists what the client is sure to have in a region, but for what
// overlaps a box. It is valid until the next call.
func (t *Terrain) obstacles(region, except geom.Box) []geom.Box {
	t.body.Pos = except.Base()
	return slices.DeleteFunc(t.certain.Obstacles(&t.body, region), func(o geom.Box) bool { return o.Overlaps(&except) })
}

func playerBox(pos geom.Vec) geom.Box {
	return geom.BoxAt(pos, physics.PlayerWidth, physics.PlayerHeight)
}
