package carve

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

// lavaLevel is the height up to which the overworld's tunnels are full of lava.
const lavaLevel = 10

var cave = style{
	ceiling: 248, stopsAt: [...]block.ID{block.Water, block.FlowingWater}, carve: carveCave,
	tunnelHeight: 1, branchHeight: 1, gain: 0.1, pitchInertia: 0.9, yawInertia: 0.75,
}

// Caves carves the overworld's caves.
func (c *Chunk) Caves() { c.eachSource(startCaves) }

func startCaves(c *Chunk, source geom.ChunkPos, r *random.Stream) {
	systems := r.Intn(r.Intn(r.Intn(15)+1) + 1)
	if !r.OneIn(7) {
		return
	}
	for range systems {
		start := startOf(source, r, func(r *random.Stream) int { return r.Intn(r.Intn(120) + 8) })
		for range c.startSystem(&cave, start, r) {
			t := newTunnel(&cave, start, r)
			if r.OneIn(10) {
				t.width *= float32(r.Float()*r.Float()*3) + 1
			}
			t.dig(c, r.Long())
		}
	}
}

// startSystem may dig a room, and draws how many tunnels lead from there.
func (c *Chunk) startSystem(s *style, start geom.Vec, r *random.Stream) (tunnels int) {
	if !r.OneIn(4) {
		return 1
	}
	seed := r.Long()
	room := tunnel{style: s, pos: start, width: 1 + float32(r.Float()*6), height: 0.5, isRoom: true}
	room.dig(c, seed)
	return 1 + r.Intn(4)
}

// inCave cuts the ball off below, which gives caves their flat floors.
func (b *box) inCave(y int, distance float64) bool {
	rise := b.rise(y)
	return rise > -0.7 && distance+float64(rise*rise) < 1
}

func carveCave(c *Chunk, x, z int, distance float64, b box) {
	blocks, brokeTurf := &c.Volume.Blocks, false
	for y := b.y1; y > b.y0; y-- {
		cell := terrain.Index(x, y, z)
		here, above := blocks[cell], blocks[cell+terrain.Layer]
		if here == 0 || !b.inCave(y, distance) {
			continue
		}
		brokeTurf = brokeTurf || here.Is(block.Grass) || here.Is(block.Mycelium)
		if !yieldsToCave(here, above) {
			continue
		}
		if y <= lavaLevel {
			blocks[cell] = block.Lava.With(0)
			continue
		}
		blocks[cell] = 0
		if above.Is(block.Sand) {
			blocks[cell+terrain.Layer] = terrain.SandstoneOf(above)
		}
		if brokeTurf && blocks[cell-terrain.Layer].Is(block.Dirt) {
			blocks[cell-terrain.Layer] = c.Tops[z<<4|x].ID().With(0)
		}
	}
}

func yieldsToCave(here, above block.State) bool {
	switch here.ID() {
	case block.Stone, block.Dirt, block.Grass, block.Mycelium, block.Sandstone, block.RedSandstone,
		block.HardenedClay, block.StainedHardenedClay, block.SnowLayer:
		return true
	case block.Sand, block.Gravel:
		return !above.IsWater()
	}
	return false
}
