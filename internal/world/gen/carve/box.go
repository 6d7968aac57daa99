package carve

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/terrain"
)

// A box holds the part of one step's ball that lies in the chunk.
type box struct {
	x0, x1, y0, y1, z0, z1 int
	y, up                  float64 // the ball's centre and its radius upward
}

// rise is how far a cell lies above the centre, as a share of the radius.
// Vanilla measures the cell below.
func (b *box) rise(y int) float64 { return (float64(y) - 0.5 - b.y) / b.up }

// hollow carves one step, unless that would let a liquid in.
func (c *Chunk) hollow(t *tunnel, across, up float64) bool {
	corner := c.Pos.Block(0, 0, 0)
	b := box{
		x0: max(geom.Floor(t.pos.X-across)-corner.X-1, 0), x1: min(geom.Floor(t.pos.X+across)-corner.X+1, 16),
		z0: max(geom.Floor(t.pos.Z-across)-corner.Z-1, 0), z1: min(geom.Floor(t.pos.Z+across)-corner.Z+1, 16),
		y0: max(geom.Floor(t.pos.Y-up)-1, 1), y1: min(geom.Floor(t.pos.Y+up)+1, t.ceiling),
		y: t.pos.Y, up: up,
	}
	if b.shellHas(c.Volume, t.stopsAt) {
		return false
	}
	for x := b.x0; x < b.x1; x++ {
		dx := (float64(corner.X+x) + 0.5 - t.pos.X) / across
		for z := b.z0; z < b.z1; z++ {
			dz := (float64(corner.Z+z) + 0.5 - t.pos.Z) / across
			distance := float64(dx*dx) + float64(dz*dz)
			if distance < 1 {
				t.carve(c, x, z, distance, b)
			}
		}
	}
	return true
}

func (b *box) shellHas(v *terrain.Volume, liquid [2]block.ID) bool {
	bottom, top := b.y0-1, b.y1+1
	for x := b.x0; x < b.x1; x++ {
		for z := b.z0; z < b.z1; z++ {
			stride := max(top-bottom, 1)
			if x == b.x0 || x == b.x1-1 || z == b.z0 || z == b.z1-1 {
				stride = 1
			}
			for y := bottom; y <= top; y += stride {
				id := v.Blocks[terrain.Index(x, y, z)].ID()
				if id == liquid[0] || id == liquid[1] {
					return true
				}
			}
		}
	}
	return false
}
