package strict

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// Terrain is the blocks as far as the server knows how one client has them.
type Terrain struct {
	world    *physics.Space
	changes  *Changes
	ghosts   ghosts
	settled  bool // nothing near the focus is in doubt
	sequence *Sequence
	certain  physics.Space // only the blocks that the client is sure to have
	body     physics.Body  // for the border, which lets go of one that is far outside
}

// NewTerrain returns one client's view of a world and its changes.
func NewTerrain(world *physics.Space, changes *Changes, sequence *Sequence) *Terrain {
	t := &Terrain{world: world, changes: changes, sequence: sequence}
	t.certain = physics.Space{Source: certainBlocks{t}, Border: world.Border}
	return t
}

// focus comes before questions about the way between two points, and spares
// most of them a search of the changes.
func (t *Terrain) focus(a, b geom.Vec) {
	const margin = 3 // a player's width, and the neighbours that shape a block
	applied, region := t.sequence.Applied(), geom.Box{Min: a, Max: a}.Sweep(b.Sub(a)).Shrink(-margin)
	t.settled = t.ghosts.latest <= applied && !t.changes.anyAfter(applied, region)
}

type certainBlocks struct{ *Terrain }

func (c certainBlocks) Block(pos geom.BlockPos) block.State {
	if state := c.world.Block(pos); state != 0 && !c.unsettled(pos) {
		return state
	}
	return 0
}

// unsettled reports whether the client may have another shape in a cell.
func (t *Terrain) unsettled(pos geom.BlockPos) bool {
	if t.settled {
		return false
	}
	applied := t.sequence.Applied()
	if state := t.world.Block(pos); state.Kind().Shape != "" || state.IsDoor() { // it follows its neighbours
		for face := range geom.Face(6) {
			if t.changes.after(applied, pos.Side(face)) {
				return true
			}
		}
	}
	return t.changes.after(applied, pos)
}

// inDoubt reports whether the client may have any block at all in a cell that a box touches.
func (t *Terrain) inDoubt(box geom.Box) bool {
	if t.settled {
		return false
	}
	for pos := range box.Cells() {
		if t.unsettled(pos) || t.ghosts.after(t.sequence.Applied(), pos) {
			return true
		}
	}
	return false
}

// mayHold reports whether the client may have a matching block in a cell that a box touches.
func (t *Terrain) mayHold(box geom.Box, matches func(block.State) bool) bool {
	return t.world.Touches(box, matches) || t.inDoubt(box)
}

// mayBlock reports whether the client may have an obstacle in a region.
func (t *Terrain) mayBlock(region geom.Box) bool {
	const fenceExcess = 0.5 // above its own cell
	return len(t.solids(region)) > 0 || t.inDoubt(region.Sweep(geom.Vec{Y: -fenceExcess})) || t.nearBoat(region)
}

// nearBoat reports whether the client may have a boat in a region. It shows boats late, and moves them by itself.
func (t *Terrain) nearBoat(region geom.Box) bool {
	const sideways, upOrDown = 2, 0.5
	return t.world.MeetsBoat(region.Grow(sideways, upOrDown, sideways))
}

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
