package path

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

// In nodes.
const (
	// MaxNodes is how many one search expands. A zombie's whole range on level ground has fewer.
	MaxNodes = 4096
	// TickNodes is how many all searches of a tick expand, before the rest are cut short at ShortSearch.
	TickNodes   = 4 * MaxNodes
	ShortSearch = 96
)

// maxAnswers bounds the memory of long searches.
const maxAnswers = 2048

// Terrain is the blocks that paths lead through.
type Terrain interface {
	block.Source
	// BlocksVersion changes when a block within reach of a cell does.
	BlocksVersion(cell geom.BlockPos, reach int) uint64
}

type question struct {
	walker     Walker
	start, end geom.BlockPos
}

type answer struct {
	nodes   []geom.BlockPos
	version uint64
}

// BeginTick renews the budget of nodes.
func (f *Finder) BeginTick() { f.Expanded = 0 }

// Find appends to dst the nodes from the start to the end, or to the nearest
// that it reaches. It appends none if that is the start.
//
// The long searches are those that fail, and a mob that cannot reach its target
// asks again every third tick, as do all beside it. So they share the answer until a block changes.
func (f *Finder) Find(dst []geom.BlockPos, w Walker, start, end geom.BlockPos) []geom.BlockPos {
	asked, reach := question{w, start, end}, int(min(w.Range, maxSharedRange))+w.Width+1
	known, found := f.answers[asked]
	if found && known.version == f.blocks.BlocksVersion(end, reach) {
		return append(dst, known.nodes...)
	}
	limit, before, given := MaxNodes, f.Expanded, len(dst)
	if f.Expanded >= TickNodes {
		limit = ShortSearch
	}
	dst = f.search(dst, asked, limit, patience)
	if f.Expanded-before > ShortSearch && w.Range <= maxSharedRange {
		if len(f.answers) >= maxAnswers {
			clear(f.answers)
		}
		f.answers[asked] = answer{append(known.nodes[:0], dst[given:]...), f.blocks.BlocksVersion(end, reach)}
	}
	return dst
}

// maxSharedRange keeps the chunks that an answer depends on few.
const maxSharedRange = 128
