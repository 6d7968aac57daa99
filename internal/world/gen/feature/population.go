// Package feature populates an area: with lakes, dungeons, ores, plants, springs,
// animals and snow, and with what the Nether has.
package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/tree"
)

// Population is the work on one area.
type Population struct {
	*gen.Area
	*random.Stream
	biome      biome.Biome // a copy, since some of its features change its counts
	trees      tree.Grower
	hasVillage bool
	inNether   bool
}

// A Step is a part of a population. Each draws on from where the last left off,
// so their order is part of what a seed means.
type Step struct {
	Name string
	Run  func(*Population)
}

// NewPopulation starts on an area, all of which the biome at its middle rules.
func NewPopulation(area *gen.Area, r *random.Stream, hasVillage bool) *Population {
	middle := area.Corner().Add(16, 0, 16)
	return &Population{
		Area: area, Stream: r, biome: *biome.ID(area.Biome(middle.X, middle.Z)).Biome(),
		trees: tree.Grower{World: unreserved{area}, Stream: r}, hasVillage: hasVillage,
	}
}

// unreserved is an area as trees see it: structures are in their way, rooms and all.
type unreserved struct{ *gen.Area }

func (u unreserved) Block(pos geom.BlockPos) block.State {
	if u.IsReserved(gen.Box{Min: pos, Max: pos}) {
		return block.Cobblestone.With(0)
	}
	return u.Area.Block(pos)
}

func (u unreserved) SetBlock(pos geom.BlockPos, state block.State) {
	if !u.IsReserved(gen.Box{Min: pos, Max: pos}) {
		u.Area.SetBlock(pos, state)
	}
}

// Run takes the steps in order.
func (p *Population) Run(steps []Step) {
	for _, step := range steps {
		step.Run(p)
	}
}

// spot draws one of the area's middle 16 by 16 columns, where features start.
func (p *Population) spot() geom.BlockPos { return p.Corner().Add(p.Intn(16)+8, 0, p.Intn(16)+8) }

// inChunk draws a cell over the area's first chunk: x, then y, then z.
func (p *Population) inChunk(height func() int) geom.BlockPos {
	return p.Corner().Add(p.Intn(16), height(), p.Intn(16))
}

// inMiddle is inChunk for the columns where features start.
func (p *Population) inMiddle(height func() int) geom.BlockPos { return p.inChunk(height).Add(8, 0, 8) }

// between draws heights from one up to another.
func (p *Population) between(least, limit int) func() int {
	return func() int { return least + p.Intn(limit-least) }
}

func (p *Population) above(column geom.BlockPos, matches func(block.State) bool) geom.BlockPos {
	column.Y = p.Top(column.X, column.Z, matches)
	return column
}

// surface is the lowest cell of a column in full daylight.
func (p *Population) surface(column geom.BlockPos) geom.BlockPos {
	return p.above(column, func(s block.State) bool { return s.Kind().LightOpacity > 0 })
}

// floor is the cell above a column's ground, under any water or leaves.
func (p *Population) floor(column geom.BlockPos) geom.BlockPos {
	return p.above(column, func(s block.State) bool { return s.Kind().BlocksMovement && !s.IsLeaves() })
}

// FloorOfSpot draws a column, and gives the cell above its ground.
func (p *Population) FloorOfSpot() geom.BlockPos { return p.floor(p.spot()) }

// nearSurface draws a cell up to 32 above the surface.
func (p *Population) nearSurface() geom.BlockPos {
	pos := p.surface(p.spot())
	pos.Y = p.Intn(pos.Y + 32)
	return pos
}

// atAnyHeight makes a feature at up to twice the height of a spot's surface, if it has one.
func (p *Population) atAnyHeight(times int, feature func(geom.BlockPos)) {
	for range times {
		pos := p.surface(p.spot())
		if pos.Y > 0 {
			pos.Y = p.Intn(2 * pos.Y)
			feature(pos)
		}
	}
}

// skyLight falls straight down, since vanilla spreads no light while it populates.
func (p *Population) skyLight(pos geom.BlockPos) int {
	if p.inNether {
		return 0
	}
	light := chunk.MaxLight
	for at := p.surface(pos).Side(geom.Down); at.Y >= pos.Y && light > 0; at.Y-- {
		light -= max(1, int(p.Block(at).Kind().LightOpacity))
	}
	return max(light, 0)
}

// countSides counts the blocks that match, of the four beside a cell.
func (p *Population) countSides(pos geom.BlockPos, matches func(block.State) bool) (count int) {
	for _, side := range geom.Horizontals {
		if matches(p.Block(pos.Side(side))) {
			count++
		}
	}
	return count
}

func (p *Population) under(pos geom.BlockPos) block.State { return p.Block(pos.Add(0, -1, 0)) }
func (p *Population) over(pos geom.BlockPos) block.State  { return p.Block(pos.Add(0, 1, 0)) }

// fall moves down through air, to a height at the lowest.
func (p *Population) fall(pos geom.BlockPos, lowest int) geom.BlockPos {
	for pos.Y > lowest && p.Block(pos) == 0 {
		pos.Y--
	}
	return pos
}

func isAir(s block.State) bool        { return s == 0 }
func isSolid(s block.State) bool      { return s.Kind().Solid }
func isStone(s block.State) bool      { return s.Is(block.Stone) }
func isNetherrack(s block.State) bool { return s.Is(block.Netherrack) }
func isDirt(s block.State) bool       { return s.Is(block.Dirt) }
func isEarth(s block.State) bool      { return s.Is(block.Dirt) || s.Is(block.Grass) }

func abs(n int) int { return max(n, -n) }
