package behaviour

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
)

// Air is the state of an empty cell.
const Air block.State = 0

// IsAir reports whether a cell is empty.
func (s *Set) IsAir(pos geom.BlockPos) bool { return s.World.Block(pos) == Air }

// Beside is the block on one side of a cell.
func (s *Set) Beside(pos geom.BlockPos, side geom.Face) block.State {
	return s.World.Block(pos.Side(side))
}

// Adjoins reports whether a neighbour on one of some sides matches.
func (s *Set) Adjoins(pos geom.BlockPos, sides []geom.Face, matches func(block.State) bool) bool {
	return slices.ContainsFunc(sides, func(side geom.Face) bool { return matches(s.Beside(pos, side)) })
}

// Surrounded reports whether a cell's neighbours are all loaded. One that is not
// reads as air, and nothing may break on that account.
func (s *Set) Surrounded(pos geom.BlockPos) bool {
	return !slices.ContainsFunc(geom.Horizontals[:], func(side geom.Face) bool { return !s.World.Editable(pos.Side(side)) })
}

// FullLight is a cell's light as it would be at noon.
func (s *Set) FullLight(pos geom.BlockPos) uint8 {
	return max(s.World.SkyLight(pos), s.World.BlockLight(pos))
}

// LightOn is the light that falls on a block now. A slab or a stair above it is
// dark inside, but passes on the light around it.
func (s *Set) LightOn(pos geom.BlockPos) (light uint8) {
	above := pos.Side(geom.Up)
	if !s.World.Block(above).Kind().NeighbourLight {
		return s.World.Brightness(above)
	}
	for _, side := range geom.Faces[geom.Up:] {
		light = max(light, s.World.Brightness(above.Side(side)))
	}
	return light
}

// OneIn draws true with a chance of one in n.
func (s *Set) OneIn(n int) bool { return s.World.Rand.IntN(n) == 0 }

// Between draws a number from lo to hi inclusive.
func (s *Set) Between(lo, hi int) int { return lo + s.World.Rand.IntN(hi-lo+1) }

// PlaySound plays a sound at a cell's centre.
func (s *Set) PlaySound(pos geom.BlockPos, name string, volume, pitch float32) {
	s.Level.PlaySound(entity.Sound{Name: name, At: pos.Centre(), Volume: volume, Pitch: pitch})
}
