package world

import (
	"iter"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// TagHolder is a block entity whose tags change while it is in the world.
type TagHolder interface{ TagMemory() int }

// TagMemory is about how many bytes the block entities of a chunk hold in tags.
func (w *World) TagMemory(pos geom.ChunkPos) (bytes int) {
	c := w.find(pos)
	if c == nil {
		return 0
	}
	for _, be := range c.blockEntities {
		bytes += be.tagMemory()
	}
	return bytes
}

func (be *blockEntity) tagMemory() int {
	holder, changes := be.BlockEntity.(TagHolder)
	if changes {
		return holder.TagMemory()
	}
	if be.memory == 0 {
		be.memory = nbt.Measure(be.Saved()).Memory()
	}
	return be.memory
}

// Arrived visits the chunks in memory, in no order.
func (w *World) Arrived() iter.Seq[geom.ChunkPos] {
	return func(yield func(geom.ChunkPos) bool) {
		for pos, c := range w.chunks {
			if c.Column != nil && !yield(pos) {
				return
			}
		}
	}
}

// LightWork rises with each cell that is lit anew, and with each block that changes.
func (w *World) LightWork() int { return w.lighting.Work() }
