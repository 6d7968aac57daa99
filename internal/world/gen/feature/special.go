package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
)

// specials are what only some biomes have, by the names in their tables.
var specials = map[string]func(*Population){
	"meadow":     (*Population).meadow,
	"sunflowers": func(p *Population) { p.tallPatches(10, sunflower) },
	"tallGrass":  func(p *Population) { p.tallPatches(7, tallGrass) },
	"tallFerns":  func(p *Population) { p.tallPatches(7, tallFern) },
	"canopy":     (*Population).canopy,
	"shrubs":     func(p *Population) { p.shrubs(p.Intn(5) - 3) },
	"moreShrubs": func(p *Population) { p.shrubs(p.Intn(5) - 1) },
	"boulders":   (*Population).boulders,
	"ice":        (*Population).ice,
	"emeralds":   (*Population).emeralds,
	"melons":     (*Population).melons,
	"well":       (*Population).rareWell,
}

func (p *Population) addSpecials(names []string) {
	for _, name := range names {
		specials[name](p)
	}
}

func (p *Population) tallPatches(count, kind int) {
	for range count {
		p.tallPatch(kind)
	}
}

func (p *Population) meadow() {
	if hasTulips(p.Corner().Add(8, 0, 8)) {
		p.biome.Flowers, p.biome.Grass = 15, 5
		return
	}
	p.tallPatches(7, tallGrass)
}

// canopy plants a roofed forest in a grid.
func (p *Population) canopy() {
	for i := range 4 {
		for k := range 4 {
			foot := p.surface(p.Corner().Add(4*i+9+p.Intn(3), 0, 4*k+9+p.Intn(3)))
			if p.OneIn(20) {
				p.trees.GrowMushroom(p.trees.TossMushroom(), foot)
			} else {
				p.trees.Grow(p.drawTree(p.biome.TreeMix), foot)
			}
		}
	}
}

func (p *Population) shrubs(count int) {
	for range count {
		kind := random.Pick(p.Stream, lilac, roseBush, peony)
		for range 5 {
			if p.tallPatch(kind) {
				break
			}
		}
	}
}

func (p *Population) boulders() {
	for range p.Intn(3) {
		p.boulder(p.surface(p.spot()))
	}
}

func (p *Population) boulder(pos geom.BlockPos) {
	const lowest = 4
	for pos.Y >= lowest && !isEarth(p.under(pos)) && !isStone(p.under(pos)) {
		pos.Y--
	}
	if pos.Y < lowest {
		return
	}
	for range 3 {
		half := geom.BlockPos{X: p.Intn(2), Y: p.Intn(2), Z: p.Intn(2)}
		radius := float32(float32(half.X+half.Y+half.Z)*0.333) + 0.5
		for at := range geom.Cells(geom.BlockPos{X: -half.X, Y: -half.Y, Z: -half.Z}, half) {
			if float32(at.X*at.X+at.Y*at.Y+at.Z*at.Z) <= radius*radius {
				p.SetBlock(pos.Add(at.X, at.Y, at.Z), block.MossyCobblestone.With(0))
			}
		}
		pos = pos.Add(p.Intn(2)-1, -p.Intn(2), p.Intn(2)-1)
	}
}

func (p *Population) emeralds() {
	for range 3 + p.Intn(6) {
		pos := p.inChunk(p.between(4, 32))
		if isStone(p.Block(pos)) {
			p.SetBlock(pos, block.EmeraldOre.With(0))
		}
	}
	for range 7 {
		p.vein(p.inChunk(p.between(0, 64)), 9, block.MonsterEgg.With(0), block.Stone)
	}
}

func (p *Population) melons() {
	p.atAnyHeight(1, p.melonPatch)
	p.Skip(100, 16) // vanilla tries vines, at a height where none can grow
}

func (p *Population) rareWell() {
	if p.OneIn(1000) {
		p.well(p.surface(p.spot()).Side(geom.Up))
	}
}

func (p *Population) well(pos geom.BlockPos) {
	pos = p.fall(pos, 2)
	if p.Block(pos) != block.Sand.With(0) {
		return
	}
	for under := range geom.Cells(pos.Add(-2, -1, -2), pos.Add(2, -1, 2)) {
		if p.Block(under) == 0 && p.under(under) == 0 {
			return
		}
	}
	for at := range geom.Cells(geom.BlockPos{X: -2, Y: -1, Z: -2}, geom.BlockPos{X: 2, Y: 4, Z: 2}) {
		state := wellBlock(abs(at.X), at.Y, abs(at.Z))
		if state != 0 {
			p.flow().write(pos.Add(at.X, at.Y, at.Z), state)
		}
	}
}

// wellBlock is air where a well leaves the land as it is.
func wellBlock(x, y, z int) block.State {
	isRim, isPost := max(x, z) == 2, x == 1 && z == 1
	switch {
	case y == 0 && x+z <= 1:
		return block.FlowingWater.With(0)
	case y == 1 && isRim && min(x, z) == 0, y == 4 && max(x, z) == 1:
		return block.StoneSlab.With(1)
	case y <= 0, y == 1 && isRim, y <= 3 && isPost, y == 4 && x+z == 0:
		return block.Sandstone.With(0)
	}
	return 0
}
