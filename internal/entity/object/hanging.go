package object

import (
	"errors"
	"math"
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	thickness   = 1.0 / 16
	checkPeriod = 101 // updates between two looks at the wall
)

// hanging is what paintings and item frames share.
type hanging struct {
	entity.Entity
	width, height float64 // along the wall
	hungAt        geom.Vec
	savedAt       *geom.Vec // as it was loaded, if that is in its cell
}

func (h *hanging) init(l *entity.Level, a entity.Actor, kind *entity.Kind) {
	l.Init(a, kind, geom.Vec{})
	h.Hanging, h.Solid = &entity.Hanging{}, true
}

func (h *hanging) facing() geom.Face { return entity.Facings[h.Hanging.Facing] }

// rightward is the direction to the right, as seen from in front.
func (h *hanging) rightward() geom.Face {
	return entity.Facings[(int(h.Hanging.Facing)+3)%len(entity.Facings)]
}

func step(face geom.Face) geom.Vec { return geom.BlockPos{}.Side(face).Corner() }

// hangIn gives it the position and the box that follow from a cell, its facing and its size.
func (h *hanging) hangIn(cell geom.BlockPos) {
	out, right := step(h.facing()), step(h.rightward())
	offCentre := func(size float64) float64 { // an even number of blocks has no middle one
		if math.Mod(size, 2) == 0 {
			return 0.5
		}
		return 0
	}
	h.Hanging.Cell = cell
	h.hungAt = cell.Centre().Add(out.Scale(thickness/2 - 0.5)).Add(right.Scale(offCentre(h.width))).Up(offCentre(h.height))
	h.Place(h.hungAt)
	h.Resize(float32(h.width), float32(h.height))
	half := right.Scale(h.width / 2).Add(out.Scale(thickness / 2))
	h.Box = geom.Box{Min: h.hungAt, Max: h.hungAt}.Grow(math.Abs(half.X), h.height/2, math.Abs(half.Z))
	h.Look, h.Motion = geom.Look{Yaw: 90 * float32(h.Hanging.Facing)}, geom.Vec{}
}

// fits reports whether it has room and a wall. Above a size of 2, vanilla tests other cells than those it covers.
func (h *hanging) fits() bool {
	l := h.Level
	column := h.Hanging.Cell.Side(h.facing().Opposite())
	for range max(int(h.width), 1) {
		for up := range max(int(h.height), 1) {
			if !holdsHangings(l.World.Block(column.Add(0, up, 0))) {
				return false
			}
		}
		column = column.Side(h.rightward())
	}
	for other := range l.Solids(h.Box) {
		if other.Hanging != nil && other != &h.Entity {
			return false
		}
	}
	return l.Space.Clear(&h.Body, h.Box)
}

func holdsHangings(wall block.State) bool {
	switch wall.ID() {
	case block.UnpoweredRepeater, block.PoweredRepeater, block.UnpoweredComparator, block.PoweredComparator:
		return true
	}
	return wall.IsSolid()
}

// Shoved knocks it off, even where it has no room to move.
func (h *hanging) Shoved(d geom.Vec) { h.Pos = h.Pos.Add(d) }

// loosened reports whether it has been moved, or has lost its wall. A wall in a damaged chunk may come back.
func (h *hanging) loosened() bool {
	return h.Pos != h.hungAt || h.Age%checkPeriod == 0 && !h.fits() && !h.Level.World.StandIn(h.Box.Grow(1, 0, 1))
}

// drop spills an item, unless the rules say otherwise or a creative player is the cause, which may be nil.
func (h *hanging) drop(stack item.Stack, by *entity.Entity) {
	byCreative := by != nil && by.Player != nil && by.Player.Mode == entity.Creative
	if !byCreative && h.Level.World.Rules.On(world.DoEntityDrops) {
		h.Level.Spill(h.Pos, stack)
	}
}

// load reads where it hangs, once its size is known. Saves from before 1.8 name the wall, not the cell before it.
func (h *hanging) load(saved nbt.Compound) error {
	cell := tag.Cell(saved, "TileX", "TileY", "TileZ")
	if !saved.Has("TileX") {
		cell = h.Pos.Block()
	}
	switch {
	case saved.Has("Direction"):
		h.Hanging.Facing = tag.Number[uint8](saved, "Direction") & 3
		cell = cell.Side(h.facing())
	case saved.Has("Facing"):
		h.Hanging.Facing = tag.Number[uint8](saved, "Facing") & 3
	default:
		h.Hanging.Facing = tag.Number[uint8](saved, "Dir") & 3
	}
	if max(cell.X, -cell.X, cell.Y, -cell.Y, cell.Z, -cell.Z) > geom.WorldLimit {
		return errors.New("it hangs outside the world")
	}
	h.savedAt = nil
	if h.Pos.Block() == cell {
		h.savedAt = new(h.Pos)
	}
	h.hangIn(cell)
	return nil
}

func (h *hanging) Save(c *nbt.Compound) {
	cell := h.Hanging.Cell
	if h.savedAt != nil && h.savedAt.Block() == cell {
		c.Set("Pos", tag.Vec(*h.savedAt))
	}
	c.Set("TileX", nbt.Int(cell.X))
	c.Set("TileY", nbt.Int(cell.Y))
	c.Set("TileZ", nbt.Int(cell.Z))
	c.Set("Facing", nbt.Byte(h.Hanging.Facing))
	c.Delete("Direction")
	c.Delete("Dir")
}

// quarterOf is the Facing of what hangs on a side of a block.
func quarterOf(side geom.Face) uint8 { return uint8(slices.Index(entity.Facings[:], side)) }
