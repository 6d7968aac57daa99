package carve

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

var ravine = style{
	ceiling: 248, stopsAt: cave.stopsAt, carve: carveRavine, isRavine: true,
	tunnelHeight: 3, gain: 0.05, pitchInertia: 0.8, yawInertia: 0.5,
}

// Ravines carves the overworld's ravines.
func (c *Chunk) Ravines() { c.eachSource(startRavine) }

func startRavine(c *Chunk, source geom.ChunkPos, r *random.Stream) {
	if !r.OneIn(50) {
		return
	}
	start := startOf(source, r, func(r *random.Stream) int { return r.Intn(r.Intn(40)+8) + 20 })
	t := newTunnel(&ravine, start, r)
	t.width *= 2
	t.dig(c, r.Long())
}

// roughness is that of a ravine's walls, by height.
type roughness [256]float32

func (walls *roughness) draw(r *random.Stream) {
	var ledge float32
	for y := range walls {
		if y == 0 || r.OneIn(3) {
			ledge = 1 + float32(r.Float()*r.Float())
		}
		walls[y] = ledge * ledge
	}
}

func carveRavine(c *Chunk, x, z int, distance float64, b box) {
	blocks, brokeTurf := &c.Volume.Blocks, false
	for y := b.y1; y > b.y0; y-- {
		cell := terrain.Index(x, y, z)
		here := blocks[cell]
		if !here.Is(block.Stone) && !here.Is(block.Dirt) && !here.Is(block.Grass) {
			continue
		}
		rise := b.rise(y)
		if float64(distance*float64(c.roughness[y-1]))+rise*rise/6 >= 1 {
			continue
		}
		brokeTurf = brokeTurf || here.Is(block.Grass)
		if y <= lavaLevel {
			blocks[cell] = block.FlowingLava.With(0)
			continue
		}
		blocks[cell] = 0
		if brokeTurf && blocks[cell-terrain.Layer].Is(block.Dirt) {
			blocks[cell-terrain.Layer] = c.Tops[z<<4|x]
		}
	}
}
