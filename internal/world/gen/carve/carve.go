// Package carve digs caves and ravines into a bare chunk.
package carve

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/terrain"
)

// reach is how many chunks from its start a tunnel can come.
const reach = 8

// Chunk is what is carved.
type Chunk struct {
	Pos    geom.ChunkPos
	Seeds  random.Seeds
	Volume *terrain.Volume
	// Tops is what grows on bared dirt, by z<<4 | x. The Nether needs none.
	Tops *[256]block.State

	roughness roughness // of the ravine that is being dug
}

// eachSource asks every chunk in reach for the tunnels that start in it.
func (c *Chunk) eachSource(start func(*Chunk, geom.ChunkPos, *random.Stream)) {
	r := new(random.Stream)
	for source := range c.Pos.Around(reach) {
		*r = *random.New(c.Seeds.Caves(source))
		start(c, source, r)
	}
}

// A style is what tunnels of one kind share.
type style struct {
	ceiling  int         // nothing is carved above it
	stopsAt  [2]block.ID // the liquid that a tunnel must not break into, still and flowing
	carve    func(c *Chunk, x, z int, across float64, b box)
	isRavine bool

	// Heights as shares of the width.
	tunnelHeight, branchHeight float64
	// How the direction changes: by a share of its rates, which keep a share of themselves.
	gain, pitchInertia, yawInertia float32
}

func startOf(source geom.ChunkPos, r *random.Stream, height func(*random.Stream) int) geom.Vec {
	x := r.Intn(16)
	y := height(r)
	return source.Block(x, y, r.Intn(16)).Corner()
}

// newTunnel draws a tunnel's direction and its plain width.
func newTunnel(s *style, start geom.Vec, r *random.Stream) tunnel {
	t := tunnel{style: s, pos: start, height: s.tunnelHeight}
	t.yaw = float32(r.Float() * math.Pi * 2)
	t.pitch = float32((r.Float() - 0.5) * 2 / 8)
	t.width = float32(r.Float()*2) + r.Float()
	return t
}
