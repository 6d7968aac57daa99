package gen

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
)

// Additions is what population gives a chunk besides blocks, as it is saved.
type Additions struct {
	Entities, BlockEntities, Ticks []nbt.Compound
}

// Merge writes into a bare column the patches of the four areas that reach it,
// which must always come in the same order. It leaves the light as it was.
func Merge(column *chunk.Column, patches ...*Patch) Additions {
	m := merger{column: column}
	for _, patch := range patches {
		for _, c := range patch.changes {
			m.write(c)
		}
	}
	m.end(patches)
	return additions(column, patches, new(builds))
}

// Finish is Merge for a stored column, which others may have populated in part
// and built on. It writes only cells that still equal the bare column's, and
// keeps away from all that nature does not make.
func Finish(stored, bare *chunk.Column, patches ...*Patch) Additions {
	built := findBuilds(stored, bare)
	m := merger{column: stored}
	for _, patch := range patches {
		for _, c := range patch.changes {
			x, y, z := int(c.cell&15), int(c.cell>>8), int(c.cell>>4&15)
			if !built.isNear(x, y, z) && stored.Block(x, y, z) == bare.Block(x, y, z) {
				m.write(c)
			}
		}
	}
	m.end(patches)
	return additions(stored, patches, built)
}

// A merger collects changes to a column, and makes them at its end.
type merger struct {
	column   *chunk.Column
	sections [chunk.Sections]*unpacked
}

func (m *merger) locate(cell uint16) (d *unpacked, index int) {
	if m.sections[cell>>12] == nil {
		m.sections[cell>>12] = newUnpacked(m.column.Section(int(cell >> 12)))
	}
	return m.sections[cell>>12], int(cell) % chunk.SectionCells
}

func (m *merger) write(c change) {
	d, index := m.locate(c.cell)
	if !d.isWritten(index) || rankOf(c.state) > rankOf(d.cells[index]) {
		d.set(index, c.state)
	}
}

func (m *merger) end(patches []*Patch) {
	for _, patch := range patches {
		for _, c := range patch.changes {
			if rankOf(c.state) == plantRank {
				m.uprootIfLoose(c)
			}
		}
	}
	for y, d := range m.sections {
		if d != nil && d.written != [len(d.written)]uint64{} {
			m.column.Edit(y).SetBlocks(&d.cells)
		}
	}
	release(&m.sections)
}

// uprootIfLoose removes a plant or snow whose ground another area has taken away.
func (m *merger) uprootIfLoose(c change) {
	const layer = 256
	d, index := m.locate(c.cell)
	if c.cell < layer || !d.isWritten(index) || d.cells[index] != c.state || c.state.Is(block.Vine) {
		return
	}
	under, underIndex := m.locate(c.cell - layer)
	ground := under.cells[underIndex]
	isUpperHalf := c.state.Is(block.DoublePlant) && c.state.Meta() >= 8
	if ground == 0 || ground.Kind().Liquid && !c.state.Is(block.LilyPad) || isUpperHalf && !ground.Is(block.DoublePlant) {
		d.set(index, 0)
	}
}

// Where two areas write one cell, the block of the higher rank stays, or else
// the first. So a trunk grows through another tree's leaves, and no vein blocks
// a dungeon.
const (
	plantRank = iota
	leafRank
	groundRank
	trunkRank
	builtRank // also what is dug out or flooded
)

func rankOf(state block.State) int {
	switch state.ID() {
	case block.SnowLayer, block.TallGrass, block.DeadBush, block.YellowFlower, block.RedFlower, block.DoublePlant,
		block.BrownMushroom, block.RedMushroom, block.Vine, block.LilyPad, block.Reeds, block.Cactus,
		block.Pumpkin, block.MelonBlock, block.Fire:
		return plantRank
	case block.Leaves, block.Leaves2, block.Cocoa, block.Stone:
		return leafRank
	case block.Dirt, block.Grass, block.Mycelium, block.Sand, block.Gravel, block.Clay, block.Ice, block.PackedIce,
		block.CoalOre, block.IronOre, block.GoldOre, block.RedstoneOre, block.DiamondOre, block.LapisOre,
		block.EmeraldOre, block.QuartzOre, block.MonsterEgg, block.Glowstone:
		return groundRank
	case block.Log, block.Log2, block.BrownMushroomBlock, block.RedMushroomBlock:
		return trunkRank
	}
	return builtRank
}

// additions leaves out what lies near a build, or belongs to a block that is not there.
func additions(column *chunk.Column, patches []*Patch, built *builds) (all Additions) {
	isSpared := func(p placed) bool { return built.isNear(p.pos.X&15, p.pos.Y, p.pos.Z&15) }
	isKept := func(p placed) bool { return !isSpared(p) && column.Block(p.pos.X, p.pos.Y, p.pos.Z).Is(p.state.ID()) }
	var blockEntities []placed
	for _, patch := range patches {
		for _, p := range patch.entities {
			if !isSpared(p) {
				all.Entities = append(all.Entities, p.tag.Clone())
			}
		}
		for _, p := range patch.ticks {
			if isKept(p) {
				all.Ticks = append(all.Ticks, p.tag.Clone())
			}
		}
		for _, p := range patch.blockEntities {
			if isKept(p) && !slices.ContainsFunc(blockEntities, func(other placed) bool { return other.pos == p.pos }) {
				blockEntities = append(blockEntities, p)
				all.BlockEntities = append(all.BlockEntities, p.tag.Clone())
			}
		}
	}
	return all
}
