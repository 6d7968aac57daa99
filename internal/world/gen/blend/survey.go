// Package blend slopes new ground to meet stored chunks that the world's seed did not make.
package blend

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

// reach is how many chunks from foreign ground its slope ends.
const reach = 3

// Stored reads a chunk that another generator may have made, and gives nil for
// any other. Workers call it. Its error is one that may pass.
type Stored func(geom.ChunkPos) (*chunk.Column, error)

// Blender is safe for concurrent use.
type Blender struct {
	stored   Stored
	shape    func(geom.ChunkPos) *chunk.Column
	sea      block.State
	seaLevel int
	// anchors is nil where new ground is free. Storing what we make changes no entry.
	anchors *lru.Cache[geom.ChunkPos, *anchor]
}

// An anchor is a stored chunk, which new ground has to meet.
type anchor struct {
	// tops is the y of its ground, by z<<4 | x. It is nil if the seed made the
	// chunk, so that the ground beside it must stay as it is.
	tops *[256]uint8
}

// rimColumns are the x and z of a chunk's outermost columns.
var rimColumns = func() (columns [60][2]int) {
	for i := range 15 {
		copy(columns[4*i:], [][2]int{{i, 0}, {15, i}, {15 - i, 15}, {0, 15 - i}})
	}
	return columns
}()

// New takes how the seed shapes a chunk, and what its sea is.
func New(stored Stored, shape func(geom.ChunkPos) *chunk.Column, sea block.State, seaLevel int) *Blender {
	const remembered = 1 << 14
	anchors, _ := lru.New[geom.ChunkPos, *anchor](remembered) // fails only for a size below 1
	return &Blender{stored, shape, sea, seaLevel, anchors}
}

// Survey reads what Blend needs for a chunk and its neighbours, so that it cannot fail.
func (b *Blender) Survey(centre geom.ChunkPos) error {
	for pos := range centre.Around(reach + 1) {
		_, err := b.anchorAt(pos)
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *Blender) anchorAt(pos geom.ChunkPos) (*anchor, error) {
	a, known := b.anchors.Get(pos)
	if known {
		return a, nil
	}
	column, err := b.stored(pos)
	if err != nil {
		return nil, err
	}
	if column != nil {
		a = b.measure(pos, column)
	}
	b.anchors.Add(pos, a)
	return a, nil
}

func (b *Blender) measure(pos geom.ChunkPos, column *chunk.Column) *anchor {
	if gen.SameGround(column, b.shape(pos)) {
		return &anchor{}
	}
	tops := new([256]uint8)
	for i := range tops {
		top := groundOf(column, i&15, i>>4)
		above := column.Block(i&15, top+1, i>>4)
		if !above.Kind().Liquid && !above.Is(block.Ice) {
			top = max(top, b.seaLevel-1) // the sea must not be led into a dry pit
		}
		tops[i] = uint8(top)
	}
	return &anchor{tops}
}

// groundOf is the y of a column's highest block of land, under any trees and most buildings.
func groundOf(column *chunk.Column, x, z int) int {
	return max(column.Top(x, z, isLand)-1, 0)
}

func isLand(s block.State) bool {
	switch s.ID() {
	case block.Stone, block.Grass, block.Dirt, block.Mycelium, block.Sand, block.Gravel, block.Clay, block.Snow,
		block.Sandstone, block.RedSandstone, block.HardenedClay, block.StainedHardenedClay, block.Bedrock:
		return true
	}
	return false
}
