package random

import "mc47/internal/geom"

// GridSeed is the seed of a chunk's surface, and the start of a region's.
func GridSeed(x, z int32) int64 { return int64(x)*341873128712 + int64(z)*132897987541 }

// Seeds derives each chunk's seeds from the world's.
type Seeds struct{ world, perX, perZ int64 }

// SeedsOf takes the world's seed.
func SeedsOf(world int64) Seeds {
	r := New(world)
	return Seeds{world, r.Long(), r.Long()}
}

// Caves seeds the caves, ravines and mineshaft that start in a chunk.
func (s Seeds) Caves(pos geom.ChunkPos) int64 {
	return (int64(pos.X) * s.perX) ^ (int64(pos.Z) * s.perZ) ^ s.world
}

// Population seeds a chunk's area.
func (s Seeds) Population(pos geom.ChunkPos) int64 {
	return (int64(pos.X)*(s.perX/2*2+1) + int64(pos.Z)*(s.perZ/2*2+1)) ^ s.world
}
