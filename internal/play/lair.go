package play

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// lairRadius is that of the chunks around the End's origin over which the dragon circles.
const lairRadius = 5

// tendLair keeps those chunks active while a player is among them, so that a short view does not lose the dragon.
func (z *Zone) tendLair() {
	if z.World.Dimension != world.End {
		return
	}
	var origin geom.ChunkPos
	visited := slices.ContainsFunc(z.Level.Players(), func(p *entity.Player) bool { return p.Chunk.Within(origin, lairRadius) })
	if visited == z.lairHeld {
		return
	}
	z.lairHeld = visited
	for pos := range origin.Around(lairRadius + 1) {
		if visited {
			z.World.HoldMany(pos)
		} else {
			z.World.Release(pos)
		}
	}
}
