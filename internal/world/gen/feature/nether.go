package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/random"
)

// NewNetherPopulation starts on an area without a sky.
func NewNetherPopulation(area *gen.Area, r *random.Stream) *Population {
	return &Population{Area: area, Stream: r, inNether: true}
}

// Nether is the steps of the Nether.
var Nether = []Step{
	{"springs", (*Population).openSprings},
	{"fire", (*Population).fires},
	{"glowstone", (*Population).glowstone},
	{"moreGlowstone", (*Population).moreGlowstone},
	{"mushrooms", (*Population).netherMushrooms},
	{"quartz", (*Population).quartz},
	{"hiddenSprings", (*Population).hiddenSprings},
}

func (p *Population) insideBedrock() geom.BlockPos { return p.inMiddle(p.between(4, 124)) }
func (p *Population) anywhere() geom.BlockPos      { return p.inMiddle(p.between(0, 128)) }
func (p *Population) deepInside() geom.BlockPos    { return p.inChunk(p.between(10, 118)) }

func (p *Population) openSprings() {
	for range 8 {
		p.netherSpring(p.insideBedrock(), 1)
	}
}

func (p *Population) hiddenSprings() {
	for range 16 {
		p.netherSpring(p.deepInside(), 0)
	}
}

func (p *Population) netherSpring(pos geom.BlockPos, mostOpenings int) {
	here := p.Block(pos)
	if !isNetherrack(p.over(pos)) || here != 0 && !isNetherrack(here) {
		return
	}
	if p.IsReserved(gen.Between(pos, pos.Add(0, -pos.Y, 0)).Grow(2, 1, 2)) {
		return // it would flood a bridge, and cut the only way to some rooms
	}
	openings := 0
	// The last two may need a chunk outside the area made.
	for _, side := range [...]geom.Face{geom.Down, geom.East, geom.South, geom.West, geom.North} {
		there := p.Block(pos.Side(side))
		if there == 0 {
			openings++
		}
		if openings > mostOpenings || there != 0 && !isNetherrack(there) {
			return
		}
	}
	p.pour(pos, block.FlowingLava)
}

// fires draws its count anew each time round, as vanilla does.
func (p *Population) fires() {
	const fireDelay = 30
	for made := 0; made < p.Intn(p.Intn(10)+1)+1; made++ {
		for pos := range p.airNear(p.insideBedrock(), 64) {
			if isNetherrack(p.under(pos)) {
				p.SetBlock(pos, block.Fire.With(0))
				p.Schedule(pos, fireDelay)
			}
		}
	}
}

func (p *Population) glowstone() {
	for made := 0; made < p.Intn(p.Intn(10)+1); made++ {
		p.glowstoneCluster(p.insideBedrock())
	}
}

func (p *Population) moreGlowstone() {
	for range 10 {
		p.glowstoneCluster(p.anywhere())
	}
}

func (p *Population) glowstoneCluster(root geom.BlockPos) {
	if p.Block(root) != 0 || !isNetherrack(p.over(root)) {
		return
	}
	p.SetBlock(root, block.Glowstone.With(0))
	for range 1500 {
		pos := root.Add(p.Spread(8), -p.Intn(12), p.Spread(8))
		if p.Block(pos) != 0 {
			continue
		}
		touching := 0
		for face := geom.Down; face <= geom.East; face++ {
			if p.Block(pos.Side(face)).Is(block.Glowstone) {
				touching++
			}
		}
		if touching == 1 {
			p.SetBlock(pos, block.Glowstone.With(0))
		}
	}
}

func (p *Population) netherMushrooms() {
	for _, mushroom := range [...]block.ID{block.BrownMushroom, block.RedMushroom} {
		if p.Heads() {
			p.mushroomPatch(p.anywhere(), mushroom)
		}
	}
}

func (p *Population) quartz() {
	for range 16 {
		p.vein(p.deepInside(), 14, block.QuartzOre.With(0), block.Netherrack)
	}
}
