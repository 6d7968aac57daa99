package mob

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/structure"
)

// hauntedBy has the monsters that replace a biome's.
var hauntedBy = map[structure.Kind][]biome.Herd{
	structure.WitchHut: {{Species: "Witch", Weight: 1}},
	structure.Monument: {{Species: "Guardian", Weight: 1}},
	structure.Fortress: {{Species: "Blaze", Weight: 10}, {Species: "PigZombie", Weight: 5}, {Species: "Skeleton", Weight: 10}, {Species: "LavaSlime", Weight: 3}},
}

// herdsAt lists what may spawn at a cell.
func (p *Population) herdsAt(c category, cell geom.BlockPos) []biome.Herd {
	spawns := &p.level.World.BiomeAt(cell).Spawns
	switch c {
	case creatures:
		return spawns.Creature
	case ambient:
		return spawns.Ambient
	case waterCreatures:
		return spawns.Water
	}
	haunts, known := p.hauntsOf(cell.Chunk())
	if !known {
		return nil
	}
	for _, haunt := range haunts {
		if haunt.Box.Contains(cell) && (!haunt.Grounds || p.level.World.Block(cell.Side(geom.Down)).Is(block.NetherBrick)) {
			return hauntedBy[haunt.Kind]
		}
	}
	return spawns.Monster
}

// hauntsOf has a worker look a chunk's up, since that may read the save.
func (p *Population) hauntsOf(pos geom.ChunkPos) (haunts []structure.Haunt, known bool) {
	generator, builds := p.level.World.Generator().(interface{ Structures() *structure.Set })
	plot := p.territory.plots[pos]
	if !builds || plot == nil {
		return nil, !builds
	}
	if !plot.asked {
		plot.asked = true
		p.survey(plot, generator.Structures())
	}
	return plot.haunts, plot.surveyed
}

func (p *Population) survey(plot *plot, structures *structure.Set) {
	var found []structure.Haunt
	work := func() { found = structures.Haunts(plot.pos) }
	p.level.World.Jobs.Submit(jobs.Bulk, nil, work, func() { plot.haunts, plot.surveyed = found, true })
}

// darkEnough rolls the test of light for a monster.
func (p *Population) darkEnough(cell geom.BlockPos) bool {
	w, random := p.level.World, p.level.Rand
	return int(w.SkyLight(cell)) <= random.IntN(32) && int(w.SpawningLight(cell)) <= random.IntN(8)
}

// footing is what a cell offers to a new mob.
type footing int

const (
	noFooting footing = iota
	onGround
	inLiquid
)

func (p *Population) footingAt(cell geom.BlockPos) footing {
	w := p.level.World
	below := w.Block(cell.Side(geom.Down))
	if below == 0 {
		return noFooting
	}
	here := w.Block(cell).Kind()
	switch {
	case here.NormalCube, w.Block(cell.Side(geom.Up)).Kind().NormalCube, !w.Border.Holds(cell):
	case here.Liquid && below.Kind().Liquid:
		return inLiquid
	case !here.Liquid && below.Variant().SolidTop && !below.Is(block.Bedrock) && !below.Is(block.Barrier):
		return onGround
	}
	return noFooting
}

func (m *Mob) footing() footing {
	if m.Kind == SquidKind || m.Kind == GuardianKind {
		return inLiquid
	}
	return onGround
}

// fits reports whether a new mob's box is free. Guardians ignore liquid, and squid blocks too.
func (m *Mob) fits() bool {
	space := &m.Level.Space
	switch {
	case m.Kind != SquidKind && !space.Clear(&m.Body, m.Box):
		return false
	case m.footing() == onGround && space.Touches(m.Box, func(s block.State) bool { return s.Kind().Liquid }):
		return false
	}
	return !m.Level.Obstructed(m.Box)
}
