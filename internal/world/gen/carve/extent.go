package carve

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/geom"
)

// cachedExtents is enough for the new ground around a dozen travellers.
const cachedExtents = 8192

// extent is the box that a tunnel and its branches stay in.
type extent geom.Box

// course is all that a tunnel's way depends on, in any world.
type course struct {
	start tunnel
	seed  int64
}

// extents spares following a tunnel for each of the 289 chunks around its start, most of which it misses.
var extents, _ = lru.New[course, extent](cachedExtents) // fails only for a size below 1

func (t *tunnel) extent(seed int64) extent {
	key := course{*t, seed}
	known, found := extents.Get(key)
	if found {
		return known
	}
	all, trial := geom.Box{Min: t.pos, Max: t.pos}, *t
	trial.follow(seed, new(roughness), func(s tunnelStep) bool {
		all = all.Union(geom.Box{Min: s.pos, Max: s.pos}.Grow(s.across, s.up, s.across))
		return true
	})
	extents.Add(key, extent(all))
	return extent(all)
}

func (e extent) meets(pos geom.ChunkPos) bool {
	lo, hi := e.Min.Chunk(), e.Max.Chunk()
	return lo.X <= pos.X && pos.X <= hi.X && lo.Z <= pos.Z && pos.Z <= hi.Z
}
