package structure

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
)

// Box is the cells from one corner to the other, both included.
type Box struct{ Min, Max geom.BlockPos }

// Meets reports whether two boxes share a cell.
func (b Box) Meets(other Box) bool {
	return b.Min.X <= other.Max.X && b.Max.X >= other.Min.X &&
		b.Min.Y <= other.Max.Y && b.Max.Y >= other.Min.Y &&
		b.Min.Z <= other.Max.Z && b.Max.Z >= other.Min.Z
}

// Contains reports whether a cell is in the box.
func (b Box) Contains(pos geom.BlockPos) bool { return b.Meets(Box{pos, pos}) }

// Union is the least box around both.
func (b Box) Union(other Box) Box {
	return Box{
		geom.BlockPos{X: min(b.Min.X, other.Min.X), Y: min(b.Min.Y, other.Min.Y), Z: min(b.Min.Z, other.Min.Z)},
		geom.BlockPos{X: max(b.Max.X, other.Max.X), Y: max(b.Max.Y, other.Max.Y), Z: max(b.Max.Z, other.Max.Z)},
	}
}

// Canvas is one area's share of the world. It drops what is drawn elsewhere, so
// every cell of a structure is drawn by exactly one area.
type Canvas struct {
	Clip Box
	// Random is for what one cell decides alone, such as moss or loot. What must
	// agree across areas is drawn by the Layout.
	Random *random.Stream

	area *gen.Area
}

// Block reads a cell at most 8 blocks from the clip.
func (c *Canvas) Block(pos geom.BlockPos) block.State { return c.area.Block(pos) }

// Top is the y above a column's highest block that matches.
func (c *Canvas) Top(x, z int, matches func(block.State) bool) int { return c.area.Top(x, z, matches) }

// SetBlock changes a cell.
func (c *Canvas) SetBlock(pos geom.BlockPos, state block.State) {
	if c.Clip.Contains(pos) {
		c.area.SetBlock(pos, state)
	}
}

// SetBlockEntity gives the block that is now at pos a block entity with some fields.
func (c *Canvas) SetBlockEntity(pos geom.BlockPos, fields nbt.Compound) {
	if c.Clip.Contains(pos) {
		c.area.SetBlockEntity(pos, fields)
	}
}

// AddEntity adds an entity, as it is saved, that stands in a cell.
func (c *Canvas) AddEntity(pos geom.BlockPos, saved nbt.Compound) {
	if c.Clip.Contains(pos) {
		c.area.AddEntity(pos, saved)
	}
}

// Schedule gives the block that is now at pos a tick, as a liquid needs to flow.
func (c *Canvas) Schedule(pos geom.BlockPos, delay int) {
	if c.Clip.Contains(pos) {
		c.area.Schedule(pos, delay)
	}
}
