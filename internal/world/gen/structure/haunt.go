package structure

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
)

// Haunt is a part of a structure that has monsters of its own.
type Haunt struct {
	Kind Kind
	Box  gen.Box
	// Grounds is the bounds of a fortress, where only nether brick is haunted.
	Grounds bool
}

func haunted(kind Kind) bool { return kind == WitchHut || kind == Monument || kind == Fortress }

// Haunts lists those that reach into a chunk. It may read the save.
func (s *Set) Haunts(pos geom.ChunkPos) (haunts []Haunt) {
	column := gen.Box{Min: pos.Block(0, 0, 0), Max: pos.Block(15, 255, 15)}
	near := column.Grow(16*Reach, 0, 16*Reach)
	for _, placement := range s.placements {
		if !slices.ContainsFunc(placement.Kinds, haunted) {
			continue
		}
		for start := range placement.Starts(near.Min.Chunk(), near.Max.Chunk()) {
			if haunted(start.Kind) {
				plan, _ := s.plan(start, false) // one that cannot be read has the biome's monsters
				haunts = append(haunts, plan.haunts(column)...)
			}
		}
	}
	return haunts
}

func (p *Plan) haunts(column gen.Box) []Haunt {
	if len(p.Pieces) == 0 || !p.Box.Meets(column) {
		return nil
	}
	haunts := []Haunt{{Kind: p.Kind, Box: p.Box, Grounds: p.Kind == Fortress}}
	for _, piece := range p.Pieces {
		if p.Kind == Fortress && piece.Box.Meets(column) {
			haunts = append(haunts, Haunt{Kind: Fortress, Box: piece.Box})
		}
	}
	return haunts
}
