package carve

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

var netherCave = style{
	ceiling: 120, stopsAt: [...]block.ID{block.Lava, block.FlowingLava}, carve: carveNetherCave,
	tunnelHeight: 0.5, branchHeight: 1, gain: 0.1, pitchInertia: 0.9, yawInertia: 0.75,
}

// NetherCaves carves the Nether's caves, which are low and wide.
func (c *Chunk) NetherCaves() { c.eachSource(startNetherCaves) }

func startNetherCaves(c *Chunk, source geom.ChunkPos, r *random.Stream) {
	systems := r.Intn(r.Intn(r.Intn(10)+1) + 1)
	if !r.OneIn(5) {
		return
	}
	for range systems {
		start := startOf(source, r, func(r *random.Stream) int { return r.Intn(128) })
		for range c.startSystem(&netherCave, start, r) {
			t := newTunnel(&netherCave, start, r)
			t.width *= 2
			t.dig(c, r.Long())
		}
	}
}

func carveNetherCave(c *Chunk, x, z int, distance float64, b box) {
	for y := b.y1; y > b.y0; y-- {
		here := &c.Volume.Blocks[terrain.Index(x, y, z)]
		if here.Is(block.Netherrack) && b.inCave(y, distance) {
			*here = 0
		}
	}
}
