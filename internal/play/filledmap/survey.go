package filledmap

import (
	"maps"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

// surveysPerTick bounds what all of a realm's maps cost in reading blocks.
const surveysPerTick = 128

// ground is a column of blocks as a map sees it from above.
type ground struct {
	colour, height uint8
	depth          uint8 // of a liquid
}

// survey is the ground of a chunk. A held map looks at the same chunks in every step.
type survey struct {
	columns [256]ground // by z<<4 | x
	version uint64      // of the chunk
	usedAt  int64       // the world's age
}

type surveyKey struct {
	dimension int
	pos       geom.ChunkPos
}

// surveys are those of the chunks that maps have lately been drawn from.
type surveys struct {
	byChunk map[surveyKey]*survey
	made    int // in this tick
}

// of is nil for a chunk that is not loaded. Past a tick's share it may be out of date, or nil.
func (all *surveys) of(w *world.World, pos geom.ChunkPos) *survey {
	if !w.Editable(pos.Block(0, 0, 0)) {
		return nil
	}
	column, key := w.Column(pos), surveyKey{w.Dimension.ID, pos}
	s := all.byChunk[key]
	if (s == nil || s.version != column.Version()) && all.made < surveysPerTick {
		all.made++
		s = newSurvey(column)
		all.byChunk[key] = s
	}
	if s != nil {
		s.usedAt = w.Age
	}
	return s
}

func (all *surveys) forgetBefore(age int64) {
	maps.DeleteFunc(all.byChunk, func(_ surveyKey, s *survey) bool { return s.usedAt < age })
}

func newSurvey(column *chunk.Column) *survey {
	s := &survey{version: column.Version()}
	for i := range s.columns {
		s.columns[i] = groundOf(column, i&15, i>>4)
	}
	return s
}

func groundOf(column *chunk.Column, x, z int) ground {
	y := column.Top(x, z, func(s block.State) bool { return s.Kind().LightOpacity > 0 })
	if y == 0 {
		return ground{height: 1}
	}
	for y > 0 && column.Block(x, y, z).MapColour() == 0 {
		y--
	}
	seen := ground{colour: column.Block(x, y, z).MapColour(), height: uint8(y)}
	for ; y > 1 && column.Block(x, y, z).Kind().Liquid; y-- { // vanilla does not sound the two lowest layers
		seen.depth++
	}
	return seen
}
