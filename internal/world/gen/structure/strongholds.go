package structure

import (
	"math"
	"slices"

	"mc47/internal/geom"
)

// portalRooms are the names of that piece in our plans and in vanilla's.
var portalRooms = []string{"portal room", "SHPR"}

// Places reports whether the set has a kind at all. It reads nothing.
func (s *Set) Places(kind Kind) bool {
	return slices.ContainsFunc(s.placements, func(p Placement) bool { return slices.Contains(p.Kinds, kind) })
}

// StrongholdPoints lists where eyes of ender lead: to the middle of each portal room, or
// for want of one to where the stronghold starts. It may read the save, and its error may pass.
func (s *Set) StrongholdPoints() (points []geom.BlockPos, err error) {
	const edge = math.MaxInt32 >> 4
	for _, placement := range s.placements {
		if !slices.Contains(placement.Kinds, Stronghold) {
			continue
		}
		for start := range placement.Starts(geom.ChunkPos{X: -edge, Z: -edge}, geom.ChunkPos{X: edge, Z: edge}) {
			plan, err := s.plan(start, false)
			if err != nil {
				return nil, err
			}
			points = append(points, plan.strongholdPoint())
		}
	}
	return points, nil
}

func (p *Plan) strongholdPoint() geom.BlockPos {
	for _, piece := range p.Pieces {
		if slices.Contains(portalRooms, piece.Name) {
			lo, hi := piece.Box.Min, piece.Box.Max
			return lo.Add((hi.X-lo.X+1)/2, (hi.Y-lo.Y+1)/2, (hi.Z-lo.Z+1)/2)
		}
	}
	return p.Chunk.Block(8, 64, 8)
}
